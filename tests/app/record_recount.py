"""What a player's games add up to, counted afresh each time and with none of the product's code."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

A_DAY = timedelta(days=1)


@dataclass(eq=False)
class Played:
    """What happened in one game."""

    id: str
    cards: str
    rules: str
    way: str
    """How it came: secret, daily, challenge, chosen, restart or mid-game."""
    dealt: date
    signed_in: bool
    offline: bool
    day: date | None = None
    """Whose deal it is, for a daily deal and its Restarts."""
    challenge: "Challenge | None" = None
    met_before: bool = False
    given_away: bool = False
    """Its cards became known while they still mattered: by its link, or by another game."""
    moved: bool = False
    hints: int = 0
    ended: datetime | None = None
    in_history: bool = False
    before_a_reset: bool = False
    won: bool = False
    score: int = 0
    seconds: int = 0
    moves: int = 0

    @property
    def practice(self):
        is_known = self.way in ("chosen", "restart", "mid-game")
        return is_known or self.met_before or self.given_away

    @property
    def touched(self):
        return self.moved or self.hints > 0

    @property
    def has_shown_cards(self):
        """An ended game's cards are in the download, but for a challenge that is still open."""
        is_over = self.in_history or (bool(self.ended) and self.way != "challenge")
        return self.touched or self.practice or is_over

    def end(self, now):
        self.ended = now
        self.in_history = self.moved or (self.rules == "vegas" and not self.practice)

    @property
    def for_day_streak(self):
        return self.day == self.dealt and (self.way == "restart" or not self.practice)

    @property
    def board(self):
        if self.practice or not self.signed_in or self.rules != "easy":
            return None
        if self.way == "daily" and self.day == self.dealt:
            return "daily"
        return "main" if self.way == "secret" else None

    @property
    def rank(self):
        return not self.won, -self.score, self.seconds


@dataclass(eq=False)
class Record:
    """An account's, a guest's or a device's games, in the order in which its store met them."""

    name: str
    is_account: bool = False
    games: list[Played] = field(default_factory=list)
    last_reset: datetime | None = None

    def has_met(self, cards):
        return any(game.has_shown_cards for game in self.games if game.cards == cards)

    def learn(self, *games):
        """Games that come together are judged by those that were here before them."""
        met = [self.has_met(game.cards) for game in games]
        shown = {game.cards for game in games if game.has_shown_cards}
        for held in self.unfinished():
            held.given_away |= held.cards in shown
        for game, is_met in zip(games, met, strict=True):
            game.met_before |= is_met
        self.games += games
        if self.last_reset:
            self.reset_vegas(self.last_reset)

    def reset_vegas(self, moment):
        self.last_reset = moment
        for game in self.history("vegas"):
            game.before_a_reset |= game.ended < moment

    def unfinished(self):
        return [game for game in self.games if not game.ended]

    def attempts(self, day):
        return [game for game in self.games if game.way == "daily" and game.day == day]

    def history(self, *rules):
        """Oldest first."""
        games = (game for game in self.games if game.in_history and game.rules in rules)
        return sorted(games, key=lambda game: game.ended)

    def counted(self, *rules):
        return [game for game in self.history(*rules) if not game.practice]

    def figures(self, *rules):
        games = self.counted(*rules)
        wins = [game for game in games if game.won]
        runs = "".join("w" if game.won else " " for game in games).split(" ")
        return {
            "played": len(games),
            "won": len(wins),
            "win_rate": _mean([100 * game.won for game in games]),
            "streak": len(runs[-1]),
            "longest_streak": max(map(len, runs)),
            "fastest_win": min((game.seconds for game in wins), default=None),
            "average_seconds": _mean([game.seconds for game in wins]),
            "fewest_moves": min((game.moves for game in wins), default=None),
            "average_moves": _mean([game.moves for game in wins]),
            "best_score": max((game.score for game in games), default=None),
            "average_score": _mean([game.score for game in games]),
        }

    def is_personal_best(self, game):
        wins = [each for each in self.counted(game.rules) if each.won and not each.hints]
        return game in wins and all(game.rank < each.rank for each in wins if each != game)

    def vegas_total(self):
        return sum(game.score for game in self.counted("vegas") if not game.before_a_reset)

    def day_streak(self, today):
        """A day that is still being played breaks nothing, and nor does today until it is tried."""
        is_tried = any(game.day == today for game in self.games)
        streak, day = 0, today if is_tried else today - A_DAY
        while True:
            tries = [game for game in self.games if game.day == day and game.for_day_streak]
            if any(game.won for game in tries):
                streak += 1
            elif all(game.ended for game in tries):
                return streak
            day -= A_DAY


def _mean(values):
    return round(sum(values) / len(values)) if values else None


def board(accounts, period, day, hints=False, by="score"):
    """The rows, in order. Players whose best games are equal share a place."""

    def competes(game):
        if period == "daily":
            return game.board == "daily" and game.day == day >= game.ended.date() - 3 * A_DAY
        first = {"all": date.min, "week": day - day.weekday() * A_DAY, "today": day}[period]
        return game.board == "main" and game.ended.date() >= first

    def rank(game):
        by_wins = {"time": (game.seconds, game.moves), "moves": (game.moves, game.seconds)}
        return by_wins.get(by, game.rank)

    best = {}
    for account in accounts:
        games = [game for game in account.history("easy") if competes(game)]
        games = [g for g in games if (g.hints > 0) == hints and (g.won or by == "score")]
        if games:
            best[account.name] = min(games, key=rank)
    return [
        {"place": 1 + sum(rank(other) < rank(game) for other in best.values())} | _row(name, game)
        for name, game in sorted(best.items(), key=lambda pair: (rank(pair[1]), pair[1].ended))
    ]


def _row(name, game):
    figures = ("won", "score", "seconds", "hints")
    return {"player": name} | {figure: getattr(game, figure) for figure in figures}


@dataclass(eq=False)
class Challenge:
    id: str
    sender: Record
    game: Played
    entries: dict[Record, Played] = field(default_factory=dict)

    def enter(self, record):
        """With their first game here on its cards and rules. One given up unmoved is none."""
        tries = (
            game
            for game in filter(None, (self.entries.get(record), *record.games))
            if (game.cards, game.rules) == (self.game.cards, self.game.rules)
            and (game.moved or not game.ended)
            and not game.offline
        )
        if record is not self.sender:
            self.entries[record] = next(tries)

    def hand_over(self, guest, account):
        """The account's entry stays, unless only the guest has moved."""
        both = [self.entries.pop(each) for each in (account, guest) if each in self.entries]
        if self.sender is guest:
            self.sender = account
        if both and self.sender is not account:
            self.entries[account] = min(both, key=lambda game: not game.moved)

    def table(self):
        ended = [
            (record, game) for record, game in self.entries.items() if game.moved and game.ended
        ]
        return [
            _row(record.name, game) | {"practice": game.practice, "guest": not record.is_account}
            for record, game in sorted([(self.sender, self.game), *ended], key=lambda e: e[1].rank)
        ]
