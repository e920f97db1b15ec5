"""Each language has its own copy of the scripts, so a page loads no words but its own."""

import logging
import threading
from collections.abc import Iterable
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.contrib.staticfiles.storage import StaticFilesStorage

from solitaire.text import languages
from solitaire.text.languages import ENGLISH, LANGUAGES, PSEUDO, Language
from solitaire.web import assets
from solitaire.web.languages import scripts

SCRIPTS = assets.SOURCE / "js"

logger = logging.getLogger(__name__)


def folder_of(language: Language) -> str:
    """As deep as `js`, so that a script finds the styles and pictures from either."""
    return "js" if language is ENGLISH else f"js-{language.code}"


def script_in(language: Language, path: Path) -> bytes:
    return scripts.translated(assets.minified(path).decode(), language).encode()


class TranslatedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        if name and name.startswith("js/"):
            name = folder_of(languages.spoken()) + name.removeprefix("js")
        return super().url(name)


class TranslatedScripts:
    """Makes a language's copy when it is first asked for, since most hosts need only a few."""

    def __init__(self, application: WSGIApplication, cache: Path) -> None:
        self._application, self._cache = application, cache
        others = (language for language in (*LANGUAGES, PSEUDO) if language is not ENGLISH)
        self._languages = {folder_of(language): language for language in others}
        self._servers: dict[str, WSGIApplication] = {}
        self._making = threading.Lock()

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        folder = environ.get("PATH_INFO", "").removeprefix(settings.STATIC_URL).partition("/")[0]
        if folder not in self._languages:
            return self._application(environ, start)
        if folder not in self._servers:
            with self._making:
                self._servers[folder] = self._servers.get(folder) or self._server(folder)
        return self._servers[folder](environ, start)

    def _server(self, folder: str) -> WSGIApplication:
        language = self._languages[folder]
        target = self._cache / f"{assets.fingerprint()}-{language.code}"
        try:
            assets.compress_once(SCRIPTS, target, lambda path: script_in(language, path))
        except OSError as error:
            logger.warning("Scripts go out in English: cannot write to %s (%s).", target, error)
            target = SCRIPTS
        return assets.serving(self._application, f"{settings.STATIC_URL}{folder}/", target)
