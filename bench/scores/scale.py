"""The calendar, a challenge and the boards at 1,000,000 games, against an empty store.

`python -m bench.scores.scale [FOLDER]` needs 1 GB of disk. FOLDER keeps the stores between runs.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from bench.harness import Player, Server, verdict
from bench.server.scale import SAMPLES, compare

PATHS = (
    "/api/daily/calendar?level=easy",
    "/calendar/?level=easy",
    "/api/challenges/sent",
    "/c/sent",
    "/api/leaderboard?level=easy&by=time",
    "/api/leaderboard?level=easy&by=moves",
    "/leaderboard/?level=easy&by=time",
    "/leaderboard/?level=easy&by=moves",
)


def seeded(folder, count):
    data_dir = folder / str(count)
    if not data_dir.exists():
        env = {**os.environ, "SOLITAIRE_DATA_DIR": str(data_dir), "SOLITAIRE_DATABASE_URL": ""}
        subprocess.run([sys.executable, "-m", "bench.scores.seed", str(count)], env=env, check=True)
    return Server(data_dir)


def costs(servers, players, path):
    """For each player's server, the CPU and the median wait of a request, in milliseconds."""

    def request(player):
        player.get(path).expect(200)

    for player in players:
        request(player)
    before = [server.cpu_seconds() for server in servers]
    waits = compare(players, request)
    spent = [each.cpu_seconds() - start for each, start in zip(servers, before, strict=True)]
    return {"CPU": [1000 * seconds / SAMPLES for seconds in spent], "wait": waits}


def main(folder):
    with seeded(folder, 0) as empty, seeded(folder, 1_000_000) as large:
        players = [Player(empty), Player(large)]
        for player in players:
            player.sign_in("viewer")
        print("The viewer's place:", players[1].get(PATHS[4]).json()["you"]["place"])
        for path in PATHS:
            for name, (few, many) in costs((empty, large), players, path).items():
                told = f"{few:.2f} ms, then {many:.2f} ms: {verdict(many / few, 2)}"
                print(f"{path}, {name}: {told}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
