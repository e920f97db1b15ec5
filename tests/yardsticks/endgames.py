"""Games so near their end that a plain search can try every line."""

from solitaire.engine import DECK, Game, Position
from solitaire.engine.cards import CHILDREN, SUIT_INDEX
from solitaire.engine.position import COLUMNS, Column


def random_endgame(rng, rules, cards):
    """A game with so many cards not home, from 1 to about 20. It need not be winnable.

    The cards lie at random in a few columns, the waste and the stock.
    """
    heights = [13] * 4
    # With uneven suits, low cards are out and high ones can come down.
    weights = [rng.choice((1, 1, 4)) for _ in heights]
    for _ in range(cards):
        odds = [weight * bool(height) for weight, height in zip(weights, heights, strict=True)]
        heights[rng.choices(range(4), odds)[0]] -= 1
    out = [card for card in DECK if card.rank > heights[SUIT_INDEX[card.suit]]]
    rng.shuffle(out)
    talon = [out.pop() for _ in range(rng.randint(0, cards * 2 // 3))]
    drawn = rng.randint(0, len(talon))
    piles = [[] for _ in range(COLUMNS)]
    used = rng.randint(2, COLUMNS)
    while out:
        _place(rng, out, piles, used)
    tableau = tuple(Column(tuple(pile[:-1]), pile[-1] if pile else ()) for pile in piles)
    position = Position(tableau, tuple(talon[drawn:]), tuple(talon[:drawn]), tuple(heights))
    return Game.at(position, rules)


def _place(rng, out, piles, used):
    """A pile is its face-down cards and then its run. None hides more than a deal's column does."""
    card = out.pop()
    roomy = [pile for index, pile in enumerate(piles) if len(pile) <= index]
    pile = rng.choice(roomy[-used:])
    if pile:
        first, *rest = pile.pop()
        pile.append(first)
        out += rest
    run = [card]
    while (children := [c for c in CHILDREN[run[-1]] if c in out]) and rng.random() < 0.5:
        run.append(rng.choice(children))
        out.remove(run[-1])
    pile.append(tuple(run))
