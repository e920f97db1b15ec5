"""Programs written against a release keep working, and what it stored opens whole."""

import os
import subprocess
import sys
from pathlib import Path

from tests.released import library, pins, routes
from tests.web.conftest import store_env  # noqa: F401


def test_the_python_interface_answers_as_released():
    pins.assert_kept("library", library.answers())


def test_the_routes_answer_as_released(db):
    pins.assert_kept("routes", routes.answers())


def test_a_released_store_migrates_whole_and_plays_on(store_env):  # noqa: F811
    env = os.environ | {
        "DJANGO_SETTINGS_MODULE": "tests.settings",
        "SOLITAIRE_TEST_DATABASE_URL": store_env["SOLITAIRE_DATABASE_URL"],
    }
    command = [sys.executable, "-m", "tests.released.store"]
    root = Path(__file__).parents[2]
    done = subprocess.run(command, env=env, cwd=root, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "kept\n"), done.stderr


def test_a_changed_or_missing_answer_is_noticed_and_an_added_one_is_not():
    then = {"a": [{"b": 1}], "c": 2}
    assert pins.cut_to(then, {"a": [{"b": 1, "new": 0}], "c": 2, "new": 0}) == then
    assert pins.cut_to(then, {"a": [{"b": 3}], "c": 2}) != then
    assert pins.cut_to(then, {"a": [{"b": 1}]}) != then
