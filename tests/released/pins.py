"""What a release answered, kept in `data/`, and how a later answer is held to it.

To pin a new release, run `python -m tests.released.NAME record` for each of `library`, `routes`
and `store`, and keep the files of the earlier ones beside the new.
"""

import json
from pathlib import Path

DATA = Path(__file__).parent / "data"
RELEASE = "1.0"


def read(name):
    lines = (DATA / f"{name}-{RELEASE}.jsonl").read_text(encoding="utf-8").splitlines()
    return dict(map(json.loads, lines))


def write(name, answers):
    lines = (json.dumps(item, separators=(",", ":")) + "\n" for item in answers.items())
    (DATA / f"{name}-{RELEASE}.jsonl").write_text("".join(lines), encoding="utf-8")


def cut_to(then, now):
    """`now` without the fields that have been added since `then`, at any depth."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: cut_to(then[key], now[key]) for key in then if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(cut_to, then, now))
    return now


def assert_kept(name, answers):
    answers = json.loads(json.dumps(answers))
    for question, then in read(name).items():
        now = cut_to(then, answers[question])
        assert now == then, f"{question}: was {then}, is {now}"
