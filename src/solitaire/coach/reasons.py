"""Why one line is better than the move that was played, in cards that the player had seen.

Only a line's last move can show a new card, and nothing here looks at the table after it.
"""

from solitaire.coach.lines import Line, positions_along
from solitaire.engine import FOUNDATION, Card, Move, Position
from solitaire.engine.cards import PARENTS
from solitaire.engine.position import source_of, turns_up
from solitaire.engine.progress import drawable_cards
from solitaire.engine.wording import card_name, explain, move_action
from solitaire.text import Message

MOST_CARDS_NAMED = 3

# A move, and the table before it.
Step = tuple[Position, Move]


def why_better(position: Position, played: Move, better: Line) -> Message:
    """The better line moves a card."""
    return why_not(position, played, steps_of(position, better))


def why_not(position: Position, played: Move, steps: list[Step]) -> Message:
    """`played` is a move from `position`, and the steps may begin earlier."""
    contrast = _contrast(position, played, steps)
    return _joined(_opening(steps), _goal(steps), contrast, _shallower(position, played, steps))


def plan_in_words(position: Position, line: Line, unseen: frozenset[Card]) -> Message:
    """It names no card among `unseen`, and knows nothing of where they lie."""
    steps = steps_of(position, line)
    search = None if line[-1].card else _search(steps[-1][0], unseen)
    if search and not any(move.card for move in line):
        return search
    return _joined(_opening(steps), search or _goal(steps))


def steps_of(position: Position, line: Line) -> list[Step]:
    return list(zip(positions_along(position, line[:-1]), line, strict=False))


def _joined(text: Message, *sentences: Message | None) -> Message:
    for sentence in filter(None, sentences):
        text = Message("coach.sentences", first=text, second=sentence)
    return text


def _search(position: Position, unseen: frozenset[Card]) -> Message:
    """What new cards from the stock could do: best, free the column with the most face down."""
    movable = {move.card for move in position.legal_moves}
    for hidden, cards in sorted(position.tableau, key=lambda column: -len(column.hidden)):
        if hidden and cards[0] not in movable and unseen.intersection(PARENTS[cards[0]]):
            return Message("reason.draw_for_place", card=card_name(cards[0]))
    return Message("reason.draw_for_new")


def _opening(steps: list[Step]) -> Message:
    for draws, (position, move) in enumerate(steps):
        if move.card and draws:
            return _draw_for(position, move.card, move.target, draws)
        if move.card and uncovered_column(*steps[-1]) is not None:
            return Message("reason.begin", action=move_action(position, move))
        if move.card:
            break
    return explain(*steps[0])


def _draw_for(position: Position, card: Card, target: int, draws: int) -> Message:
    name = card_name(card)
    if target == FOUNDATION:
        return Message("reason.draw_for_home", count=draws, card=name)
    if parent := _end(position, target):
        return Message("reason.draw_for_onto", count=draws, card=name, onto=card_name(parent))
    return Message("reason.draw_for_into", count=draws, card=name, column=target + 1)


def _goal(steps: list[Step]) -> Message | None:
    position, last = steps[-1]
    column = uncovered_column(position, last)
    if column is None or last.card is None:
        return Message("reason.wins") if len(steps) > 1 and position.play(last).is_won else None
    count, card = len(position.tableau[column].hidden), card_name(last.card)
    if len(steps) == 1:
        return Message("reason.turns_up", count=count, column=column + 1)
    drawn = [c for c in _from_stock(steps) if c != next(m.card for _, m in steps if m.card)]
    if 0 < len(drawn) <= MOST_CARDS_NAMED:
        cards = tuple(Message("reason.the", card=card_name(c)) for c in drawn)
        return Message("reason.frees_with", count=count, column=column + 1, card=card, cards=cards)
    return Message("reason.frees", count=count, column=column + 1, card=card)


def lost_to_draws(position: Position, played: Move) -> set[Card]:
    """The stock's cards that draws reached before the move, and no longer do."""
    before, after = drawable_cards(position), drawable_cards(position.play(played))
    return {card for card in before - after if card != played.card}


def put_out_of_reach(position: Position, played: Move, steps: list[Step]) -> list[Card]:
    """The better line's cards from the stock that draws no longer reach after the move played."""
    lost = lost_to_draws(position, played)
    return [card for card in _from_stock(steps) if card in lost]


def _contrast(position: Position, played: Move, steps: list[Step]) -> Message | None:
    """What the move played gave up."""
    if played.card and (taken := _place_taken(position, played.card, played.target, steps)):
        return taken
    if lost := put_out_of_reach(position, played, steps):
        if played.card is None:
            return Message("reason.drew_past", card=card_name(lost[0]))
        return Message("reason.out_of_reach", card=card_name(played.card), other=card_name(lost[0]))
    if played.card is None:
        if not position.stock and position.recycles_left is not None:
            return Message("reason.pass_spent")
        return Message("reason.drew_on") if position.stock else None
    card = card_name(played.card)
    is_from_waste = position.waste[-1:] == (played.card,)
    if is_from_waste and position.draw > 1 and position.recycles_left != 0:
        return Message("reason.regrouped", card=card)
    if any(move.card == played.card for _, move in steps):
        is_same = any(move == played for _, move in steps)
        return Message("reason.too_soon" if is_same else "reason.wrong_place", card=card)
    if played.target == FOUNDATION:
        return Message("reason.keeps_in_play", card=card)
    return _kept_open(position, played)


def _kept_open(position: Position, played: Move) -> Message:
    if parent := _end(position, played.target):
        feet = (cards[0] for hidden, cards in position.tableau if hidden)
        if rival := next((c for c in feet if c != played.card and parent in PARENTS[c]), None):
            return Message("reason.keeps_for", card=card_name(parent), other=card_name(rival))
        return Message("reason.keeps_open", card=card_name(parent))
    return Message("reason.keeps_empty", column=played.target + 1)


def _shallower(position: Position, played: Move, steps: list[Step]) -> Message | None:
    own, other = uncovered_column(position, played), uncovered_column(*steps[-1])
    if played.card is None or own is None or other is None:
        return None
    is_less = len(position.tableau[own].hidden) < len(position.tableau[other].hidden)
    return Message("reason.shallower", card=card_name(played.card)) if is_less else None


def _place_taken(position: Position, card: Card, target: int, steps: list[Step]) -> Message | None:
    """The card of the better line that the move played covered, or left with nowhere to go."""
    for before, move in steps:
        if move.card is None or move.card == card:
            continue
        names = card_name(card), card_name(move.card)
        if move.target == FOUNDATION:
            if target != FOUNDATION and move.card == _end(position, target):
                return Message("reason.covered", card=names[0], other=names[1])
            continue
        parent = _end(before, move.target)
        if target == FOUNDATION and move.card == (card.rank - 1, card.suit):
            return Message("reason.covered_at_home", card=names[0], other=names[1])
        if target == FOUNDATION and parent == card:
            return Message("reason.still_needed", card=names[0], other=names[1])
        if target == move.target and parent == _end(position, target):
            return Message("reason.place_taken", card=names[0], other=names[1])
    return None


def _end(position: Position, column: int) -> Card | None:
    cards = position.tableau[column].cards
    return cards[-1] if cards else None


def _from_stock(steps: list[Step]) -> list[Card]:
    return [move.card for at, move in steps if move.card and at.waste[-1:] == (move.card,)]


def uncovered_column(position: Position, move: Move) -> int | None:
    source = source_of(position, move.card) if move.card else None
    return (
        source
        if move.card and source is not None and turns_up(position, move.card, source)
        else None
    )
