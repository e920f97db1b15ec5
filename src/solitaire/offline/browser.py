"""What the service worker calls. The other side is js/offline/worker/python.js."""

import binascii
import importlib.util
import io
import json
import marshal
import zipfile
from collections.abc import Callable
from datetime import UTC, datetime, tzinfo
from typing import Any
from urllib.parse import parse_qsl

from solitaire.app.answers import Answer
from solitaire.coach import Coach, InProcess, Possible, Review
from solitaire.kernels import shared
from solitaire.offline.mount import DeviceRequest, respond
from solitaire.offline.store import GAME, REVIEW, DeviceStore
from solitaire.text import catalogue, languages

__all__ = ["Device", "as_bytecode", "shared"]

# A phone is a few times slower than the server that the coach's budgets were set for.
PATIENCE = 2.0
# The header of bytecode that is never checked against a source.
_UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


class _LongSearchError(Exception):
    pass


class _HurriedCoach(Coach[InProcess]):
    """Moves wait for its answers, so it leaves reviews and making puzzles to another Python."""

    def review(self, *_: Any, **__: Any) -> Review:
        raise _LongSearchError

    def possible(self, *_: Any, **__: Any) -> Possible:
        raise _LongSearchError

    def own_puzzle(self, *_: Any, **__: Any) -> None:
        raise _LongSearchError

    def make_puzzle(self, *_: Any, **__: Any) -> None:
        raise _LongSearchError


class Device:
    def __init__(
        self,
        has_server: bool,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        zone: tzinfo | None = None,
    ) -> None:
        """With no `zone`, days follow local time, which Pyodide takes from the browser."""
        self._has_server, self._clock, self._zone = has_server, clock, zone
        self._language = languages.ENGLISH
        self._coach, self._hurried = Coach(InProcess(PATIENCE)), _HurriedCoach(InProcess(PATIENCE))
        self._store = DeviceStore({})

    def load(self, entries: str) -> None:
        """Take a player's entries, as a JSON list, in place of those held."""
        self._store = DeviceStore({entry["key"]: entry["value"] for entry in json.loads(entries)})

    def speak(self, code: str, compiled: str) -> None:
        """Answer in this language from now on. `compiled` is its catalogue, in Base64."""
        self._language = languages.find(code) or languages.ENGLISH
        catalogue.use(self._language, binascii.a2b_base64(compiled))

    def answer(self, method: str, root: str, url: str, body: str, is_hurried: bool) -> str:
        """As JSON. If the caller cannot store its `writes`, it must `load` again.

        A hurried request that would need a long search gets 202, and the keys that it `needs`.
        """
        path, _, query = url.partition("?")
        request = DeviceRequest(
            self._store,
            self._hurried if is_hurried else self._coach,
            dict(parse_qsl(query, keep_blank_values=True)),
            body.encode(errors="replace"),
            self._clock(),
            root,
            self._has_server,
            self._zone,
        )
        try:
            with languages.speaking(self._language):
                found, page = respond(method, path, request)
        except _LongSearchError:
            found, page = Answer({"needs": self._needs(path)}, 202), None
        return json.dumps(
            {
                "status": found.status,
                "headers": found.headers,
                "body": json.dumps(found.data),
                "shell": page,
                "writes": self._store.take_writes(),
                "table": _table_in(found.data or {}),
            }
        )

    def _needs(self, path: str) -> list[str]:
        _, subject, *rest = path.split("/")
        if subject != "puzzles":
            return [GAME + rest[0]] + ([REVIEW + rest[0]] if self._store.review(rest[0]) else [])
        puzzles = self._store.puzzles
        game_id, _moves = puzzles.noted_mistakes() or ("", [])
        return puzzles.keys() + ([GAME + game_id] if self._store.find(game_id) else [])


def _table_in(data: dict[str, Any]) -> dict[str, Any] | None:
    """The view that a table would now open with, if the answer holds one."""
    view = data.get("game") or data
    return view | {"played": [], "hint": None, "previous": None} if "version" in view else None


def as_bytecode(archive: str) -> bytes:
    """The archive with its modules compiled, which saves doing so at every start."""
    content = io.BytesIO()
    with zipfile.ZipFile(archive) as source, zipfile.ZipFile(content, "w") as compiled:
        for name in source.namelist():
            if name.endswith(".py"):
                code = compile(source.read(name), name, "exec", dont_inherit=True)
                compiled.writestr(zipfile.ZipInfo(f"{name}c"), _UNCHECKED + marshal.dumps(code))
            else:
                compiled.writestr(zipfile.ZipInfo(name), source.read(name))
    return content.getvalue()
