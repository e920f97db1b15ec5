"""Where players' ratings settle, and how soon the next puzzle comes.

`python -m bench.ratings [--puzzles N] [--device]`. Each player sees only a puzzle's `table`.
"""

import argparse
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from statistics import fmean, median, pstdev

from bench.device.speed import Timer
from bench.figures import percentile
from solitaire.advisor import Effort, advising
from solitaire.coach.careless import careless_moves
from solitaire.coach.puzzles.grading import until_shown
from solitaire.coach.puzzles.puzzle import sight_of
from tests.driver import DESKTOP, chromium
from tests.harness import Player, Server
from tests.hosts import FileHost, export, visit


def careless(sight, rng):
    return until_shown(sight, careless_moves(sight.position, rng))


def thoughtful(sight, rng):
    """Takes the advisor's best plan, once each chance is blurred."""
    plans = [plan for plan in advising.options_for(sight, Effort.WIDE) if plan.line]
    return until_shown(sight, max(plans, key=lambda plan: rng.gauss(plan.chance, BLUR)).line)


def patchy(sight, rng):
    return rng.choice([careless, thoughtful])(sight, rng)


BLUR = 0.1
PLAYERS = {play.__name__: play for play in (careless, patchy, thoughtful)}


def on_a_server(count):
    rng, waits, cpu, refused = Random(1), [], 0.0, 0
    ratings, solved = ({name: [] for name in PLAYERS} for _ in range(2))
    with Server() as server, ExitStack() as stack:
        seats = {name: stack.enter_context(closing(Player(server))) for name in PLAYERS}
        for number in range(count):
            draw = (1, 3)[number % 2]
            for name, seat in seats.items():
                used, started = server.cpu_seconds(), time.perf_counter()
                reply = seat.post("/api/puzzles", {"draw": draw}).expect(201, 409)
                waits.append(1000 * (time.perf_counter() - started))
                cpu += server.cpu_seconds() - used
                if reply.status == 409:
                    refused += 1
                    continue
                puzzle = reply.json()
                moves = list(map(str, PLAYERS[name](sight_of(puzzle["table"], draw), rng)))
                path = f"/api/puzzles/{puzzle['id']}/try"
                marked = seat.post(path, {"moves": moves}).expect(200).json()
                ratings[name].append(marked["player_rating"])
                solved[name].append(marked["mark"] == "good")
    for name, each in ratings.items():
        late = each[len(each) // 2 :]
        print(f"{name}: solved {fmean(solved[name]):.0%} of {len(each)}; over the second half, "
              f"rated {fmean(late):.0f} with a spread of {pstdev(late):.0f}")  # fmt: skip
    report("a server", waits)
    print(f"It took {1000 * cpu / len(waits):.0f} ms of the server's CPU on average")
    print(f"No puzzle was ready {refused} times")


def on_a_device(count):
    """As the page does, it asks for puzzles to be made in the background."""
    with tempfile.TemporaryDirectory() as folder, FileHost(Path(folder, "site")) as host:
        export(host.site)
        with chromium() as browser:
            page = visit(browser.new_context(**DESKTOP).new_page(), host.url)
            device, waits = Timer(page), []
            for number in range(count):
                order = {"draw": (1, 3)[number % 2]}
                waits.append(device.ask("POST", "/api/puzzles", order))
                device.ask("POST", f"/api/puzzles/{device.view['id']}/try", {"moves": []})
                page.evaluate(PREPARE, order)
            page.wait_for_function("() => !window.preparing", timeout=60_000)
            report("a device", waits)
            print(f"Made in each spell in the background: {page.evaluate('window.spells')}")


PREPARE = """(order) => {
  window.spells ??= [];
  window.preparing ??= fetch("api/puzzles/prepare", { method: "POST", body: JSON.stringify(order) })
    .then((response) => response.json())
    .then(({ made }) => {
      if (made !== 0) window.spells.push(made);
      window.preparing = null;
    });
}"""


def report(place, waits):
    print(f"The next puzzle on {place}, of {len(waits)}: median {median(waits):.0f} ms, "
          f"p95 {percentile(waits, 95):.0f} ms, at worst {max(waits):.0f} ms")  # fmt: skip


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=100, help="for each player")
    parser.add_argument("--device", action="store_true", help="time an export in Chromium instead")
    options = parser.parse_args()
    (on_a_device if options.device else on_a_server)(options.puzzles)
