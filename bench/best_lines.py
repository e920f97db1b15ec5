"""The fewest moves: beside MinimalKlondike, or checked against a plain search on endgames."""

import argparse
import os
import re
import shlex
import subprocess
import time
from itertools import count, islice
from statistics import mean

from solitaire.engine import DRAW, FOUNDATION, Deal, Game, Move, Rules
from solitaire.engine.cards import SUIT_INDEX
from solitaire.engine.foundations import top_cards
from solitaire.solver import best, solve, warm_up
from tests.yardsticks.plain_shortest import RULES, beats_one_move_more, solved_endgames

# The peer's piles are the waste, the foundations of these suits (by our index), and the columns.
PEER_WASTE, PEER_HOMES, PEER_COLUMNS = "A", {"B": 0, "C": 1, "D": 3, "E": 2}, "FGHIJKL"


def peer_move(position, source, target):
    """The peer names two piles, and one legal move lies between them."""
    if source == PEER_WASTE:
        cards = position.waste[-1:]
    elif source in PEER_HOMES:
        tops = top_cards(position.foundations)
        cards = [card for card in tops if SUIT_INDEX[card.suit] == PEER_HOMES[source]]
    else:
        cards = position.tableau[PEER_COLUMNS.index(source)].cards
    to = FOUNDATION if target in PEER_HOMES else PEER_COLUMNS.index(target)
    (move,) = {Move(card, to) for card in cards} & {*position.legal_moves}
    return move


def peer_length(position, line):
    """Play its line, with the recycles that it leaves out. None if it does not win."""
    length = 0
    for word in re.findall("@|[A-L]{2}", line):
        if word == "@":
            moves = [DRAW] if position.stock else [DRAW, DRAW]
        else:
            moves = [peer_move(position, *word)]
        for move in moves:
            position, length = position.play(move), length + 1
    return length if position.is_won else None


def ask_peer(command, game):
    """Its length, whether it calls that minimal, and the CPU of its whole process."""
    cards = "".join(f"{card.rank:02}{SUIT_INDEX[card.suit] + 1}" for card in game.deal.cards)
    words = shlex.split(command.format(draw=game.rules.draw, deal=cards))
    before = os.times()
    output = subprocess.run(words, capture_output=True, text=True, check=True).stdout
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user
    line = re.search("^Moves:(.*)", output, re.MULTILINE)[1]
    length = peer_length(game.position, line)
    return length, "Result: Minimal" in output, cpu - before.children_system


def ask_best(game, time_limit):
    started = time.process_time()
    found = best(game, time_limit=time_limit)
    return found.value, found.is_optimal, time.process_time() - started


def winnable(draw):
    games = (Game.new(Deal.from_number(number), Rules(draw=draw)) for number in count(1))
    return (game for game in games if solve(game.position, verdict_only=True).verdict == "win")


def summary(answers):
    lengths, proofs, cpu = zip(*answers, strict=True)
    won = [length for length in lengths if length]
    return (
        f"{len(won)} won, mean {mean(won or [0]):.1f} moves, {sum(proofs)} called shortest, "
        f"mean CPU {mean(cpu):.3f} s"
    )


def report_deals(draw, deals, command, time_limit):
    ours, theirs = [], []
    for game in islice(winnable(draw), deals):
        ours.append(ask_best(game, time_limit))
        theirs += [ask_peer(command, game)] if command else []
        print(f"  {game.deal.code} {ours[-1]} {theirs[-1:]}", flush=True)
    print(f"draw {draw}, ours: {summary(ours)}")
    if command:
        both = [(we[0], they[0]) for we, they in zip(ours, theirs, strict=True) if they[0]]
        print(f"draw {draw}, peer: {summary(theirs)}")
        print(
            f"of the {len(both)} that it won, ours is shorter on {sum(a < b for a, b in both)} "
            f"and longer on {sum(a > b for a, b in both)}; "
            f"CPU 1/{sum(row[2] for row in theirs) / sum(row[2] for row in ours):.0f}",
            flush=True,
        )


def report_endgames(each):
    faults = 0
    for seed, rules in enumerate(RULES, 100):
        cases = list(islice(solved_endgames(seed, rules, most_cards=18, most_states=1500), each))
        found = [(best(game), fewest) for game, fewest in cases]
        wrong = sum(answer.value != fewest for answer, fewest in found)
        wrong += sum(not beats_one_move_more(*case) for case in cases)
        faults += wrong
        print(
            f"draw {rules.draw}, passes {rules.passes or 'unlimited'}: {len(found)} endgames, "
            f"{sum(fewest is None for _, fewest in found)} lost, "
            f"{sum(answer.is_optimal for answer, _ in found)} proven, {wrong} differ",
            flush=True,
        )
    raise SystemExit(1 if faults else 0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", help="a command, with {draw} and {deal}")
    parser.add_argument("--deals", type=int, default=25, help="winnable deals at each draw")
    parser.add_argument("--time-limit", type=float, help="ours, in seconds")
    parser.add_argument("--endgames", type=int, help="so many under each of six rules, instead")
    options = parser.parse_args()
    warm_up()
    if options.endgames:
        report_endgames(options.endgames)
    for draw in (1, 3):
        report_deals(draw, options.deals, options.peer, options.time_limit)


if __name__ == "__main__":
    main()
