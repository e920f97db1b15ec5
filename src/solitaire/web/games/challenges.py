"""Challenges: one deal, sent by a link, with everyone's first attempt at it side by side."""

import unicodedata
from typing import NamedTuple, TypedDict

from django.db.models import Count, QuerySet
from django.http import HttpRequest

from solitaire.engine.rules import RulesData
from solitaire.play import ConflictError, NoSuchGameError, RefusedError
from solitaire.text import Message
from solitaire.web import throttle
from solitaire.web.games import secrecy
from solitaire.web.games.models import Attempt, Challenge, Player, StoredGame
from solitaire.web.games.queries import GAME_ID

LONGEST_NICKNAME = 24
MOST_ENTRIES = 100
# Emoji sequences and some scripts need these; no other unseen character belongs in a name.
_JOINERS = "\u200c\u200d"


class ChallengeEntry(TypedDict):
    player: str
    guest: bool
    sender: bool
    you: bool
    score: int
    seconds: int
    moves: int
    won: bool
    hints: int
    undos: int
    practice: bool


class ChallengeView(TypedDict):
    id: str
    level: str
    rules: RulesData
    sender: str
    entries: list[ChallengeEntry]
    playing: int
    your_game: str | None
    your_game_ended: bool
    daily_at_stake: bool


class News(NamedTuple):
    challenge: str
    level: str
    results: int


def find(challenge_id: str) -> Challenge:
    sent = Challenge.objects.select_related("game", "sender__user")
    if GAME_ID.fullmatch(challenge_id) and (challenge := sent.filter(pk=challenge_id).first()):
        return challenge
    raise NoSuchGameError(Message("challenge.not_found"))


def send(request: HttpRequest, game: StoredGame, nickname: str | None) -> Challenge:
    """A game has one challenge, however often it is asked for."""
    if game.ended is None:
        raise ConflictError(Message("challenge.not_ended"))
    nickname = clean_nickname(nickname)
    throttle.check(request, "new_game")
    set_nickname(game.player, nickname)
    return Challenge.objects.get_or_create(game=game, defaults={"sender": game.player})[0]


def clean_nickname(text: str | None) -> str:
    name = " ".join(unicodedata.normalize("NFC", text or "").split())
    is_legible = (
        all(c.isprintable() or c in _JOINERS for c in name) and name.strip(_JOINERS) == name
    )
    if len(name) > LONGEST_NICKNAME or not is_legible:
        raise RefusedError(Message("challenge.bad_nickname", most=LONGEST_NICKNAME))
    return name


def set_nickname(player: Player, nickname: str) -> None:
    if nickname and player.user_id is None:
        Player.objects.filter(pk=player.pk).update(nickname=nickname)


def first_game(challenge: Challenge, player: Player) -> StoredGame | None:
    """The game in which the player first met this deal and rules, be it as the daily deal.

    One that ended with no move has no result to show, so it leaves the attempt open.
    """
    if player.pk == challenge.sender_id:
        return challenge.game
    games = _games_on(challenge, player).order_by("created")
    alike = (game for game in games if game.rules == challenge.game.rules)
    return next((game for game in alike if game.started or game.ended is None), None)


def has_scouted(challenge: Challenge, player: Player) -> bool:
    """Whether the player has played the deal under any rules, seen it, or had a hint on it."""
    return any(game.started or game.practice or game.hints for game in _games_on(challenge, player))


def _games_on(challenge: Challenge, player: Player) -> QuerySet[StoredGame]:
    return player.games.filter(deal=challenge.game.deal, start=challenge.game.start)


def enter(challenge: Challenge, game: StoredGame) -> None:
    if game.player_id != challenge.sender_id:
        Attempt.objects.update_or_create(
            challenge=challenge, player_id=game.player_id, defaults={"game": game}
        )


def view_of(challenge: Challenge, viewer: Player | None) -> ChallengeView:
    """It names no card. Reading it marks its results as seen, if the viewer sent it."""
    viewer_id = viewer.pk if viewer else None
    # The challenge of a daily deal sends its friends to play that, and here they come back.
    if viewer and challenge.game.daily and (game := first_game(challenge, viewer)):
        enter(challenge, game)
    attempts = challenge.attempts.select_related("game", "player__user")
    best_first = ("-game__score", "-game__status", "game__seconds", "game__ended")
    shown = list(_finished(attempts).order_by(*best_first)[:MOST_ENTRIES])
    own = attempts.filter(player_id=viewer_id).first() if viewer_id else None
    if own and own.game.recorded and own not in shown:
        shown.append(own)
    if viewer_id == challenge.sender_id:
        _finished(challenge.attempts.filter(seen=False)).update(seen=True)
    games = [(challenge.sender, challenge.game), *((each.player, each.game) for each in shown)]
    entries = [_entry(player, game, challenge, viewer_id) for player, game in games]
    own_game = challenge.game if viewer_id == challenge.sender_id else own.game if own else None
    return {
        "id": challenge.pk,
        "level": challenge.game.level,
        "rules": challenge.game.rules.as_dict(),
        "sender": name_of(challenge.sender),
        "entries": sorted(entries, key=lambda e: (not e["won"], -e["score"], e["seconds"])),
        "playing": challenge.attempts.filter(game__ended=None).count(),
        "your_game": own_game.pk if own_game else None,
        "your_game_ended": own_game is not None and own_game.ended is not None,
        "daily_at_stake": secrecy.is_at_stake(viewer_id, challenge.game.deal),
    }


def news_for(player: Player) -> list[News]:
    """The player's challenges that have results they have not seen."""
    unseen = _finished(Attempt.objects.filter(challenge__sender=player, seen=False))
    counted = unseen.values_list("challenge", "challenge__game__level").annotate(Count("pk"))
    return [News(*row) for row in counted.order_by("-challenge__created")]


def hand_over(guest: Player, account: Player) -> None:
    """Where both tried one challenge, the earlier attempt stays."""
    Challenge.objects.filter(sender=guest).update(sender=account)
    tried = Attempt.objects.filter(player__in=(guest, account)).select_related("challenge")
    kept: set[str] = set()
    for attempt in tried.order_by("game__created"):
        if attempt.challenge_id in kept or attempt.challenge.sender_id == account.pk:
            attempt.delete()
        kept.add(attempt.challenge_id)
    Attempt.objects.filter(player=guest).update(player=account)


def name_of(player: Player) -> str:
    if player.user and player.user.is_active:
        return player.user.get_username()
    return player.nickname or str(Message("challenge.guest"))


def _finished(attempts: QuerySet[Attempt]) -> QuerySet[Attempt]:
    return attempts.filter(game__recorded=True)


def _entry(
    player: Player, game: StoredGame, challenge: Challenge, viewer_id: int | None
) -> ChallengeEntry:
    return {
        "player": name_of(player),
        "guest": player.user_id is None,
        "sender": player.pk == challenge.sender_id,
        "you": player.pk == viewer_id,
        "score": game.score,
        "seconds": game.seconds,
        "moves": game.move_count,
        "won": game.won,
        "hints": game.hints,
        "undos": game.undos,
        "practice": game.practice,
    }
