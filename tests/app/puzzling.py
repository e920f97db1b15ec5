"""Playing puzzles through the routes, with the answers from the starter stock."""

from solitaire.coach.puzzles import starter_stock


def puzzle_in(view):
    stock = starter_stock(view["rules"]["draw"])
    return next(puzzle for puzzle in stock if puzzle.table == view["table"])


def ask(player, **kind):
    status, view = player.ask("POST", "/api/puzzles", {"draw": 3} | kind)
    assert status == 201, view
    return view


def send(player, view, moves):
    return player.ok("POST", f"/api/puzzles/{view['id']}/try", {"moves": list(map(str, moves))})


def solve(player, view=None):
    view = view or ask(player)
    return send(player, view, puzzle_in(view).answer)


def give_up(player, view=None):
    return send(player, view or ask(player), [])


def record(player):
    return player.get("/api/puzzles")
