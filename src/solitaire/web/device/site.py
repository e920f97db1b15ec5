"""The game as a folder of static files, which work from any folder of any host.

    index.html, worker.js   the way in: a page that installs the service worker, and the worker
    app-DIGEST/             our scripts, pages, Python and kernels
    python-DIGEST/          Pyodide

A folder is named after its content, so no two builds can be mixed.
"""

import hashlib
import json
import re
from typing import Any, Literal

from django.conf import settings
from django.template.loader import render_to_string
from django.test.utils import override_script_prefix

from solitaire.web import assets
from solitaire.web.device import core
from solitaire.web.middleware import CONTENT_SECURITY_POLICY
from solitaire.web.pages import shells

Files = dict[str, bytes]
Kind = Literal["export", "installed"]

INSTALLED_ROOT = "/device/"
WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'"
# The service worker puts the site's own path in place of this.
ROOT_MARK = "/@root/"
RETIRED_WORKER = assets.SOURCE / "js" / "device" / "worker" / "retired.js"
# A template rendered with no player leaves these empty. The device supplies its own.
EMBEDDED = re.compile(r'<script id="(?:page|view)" type="application/json">[^<]*</script>')

STARTER = """\
import {{ loadPyodide }} from "{python}pyodide.js";
import createPyodideModule from "{python}pyodide.asm.js";
import {{ {function} }} from "{app}js/device/worker/{module}.js";
{function}({{ loadPyodide, createPyodideModule }}, {argument});
"""


def build(kind: Kind) -> Files:
    """Each file by its path, with the way in last. Raises `core.BuildError`."""
    runtime = core.runtime()
    python = f"python-{core.digest(runtime.values())}/"
    pages = {name: _shell(name, kind) for name in shells.SHELLS}
    pages |= {name: _own_page(name, kind) for name in ("gate", "trouble")}
    own = _static() | {"core.zip": core.archive(), "kernels.wasm": core.kernels()}
    own["thinker.js"] = _thinker(python)
    away = _own_page("away", kind)
    app = f"app-{core.digest([*own.values(), json.dumps([pages, away]).encode()])}/"

    shown = {name: _placed(page, ROOT_MARK, app) for name, page in pages.items()}
    own["pages.json"] = json.dumps(shown).encode()
    files = _inside(python, runtime) | _inside(app, own)
    files["manifest.webmanifest"] = _manifest(kind, app)
    if kind == "installed":
        files["away.html"] = _placed(away, INSTALLED_ROOT, app).encode()
    root = INSTALLED_ROOT if kind == "installed" else "./"
    return files | {
        "worker.js": _worker(files, app, python, kind),
        "index.html": _placed(pages["gate"], root, app).encode(),
    }


def retired() -> Files:
    """What takes an export's place, to remove it from the browsers that have it."""
    static = _static()
    app = f"app-{core.digest(static.values())}/"
    return _inside(app, static) | {
        "manifest.webmanifest": _manifest("export", app),
        "worker.js": assets.minified(RETIRED_WORKER),
        "index.html": _placed(_own_page("retired", "export"), "./", app).encode(),
    }


def _static() -> Files:
    return {name: assets.minified(path) for name, path in core.files_under(assets.SOURCE)}


def _inside(folder: str, files: Files) -> Files:
    return {folder + name: content for name, content in files.items()}


def _shell(name: str, kind: Kind) -> str:
    return _render(shells.SHELLS[name].template, shells.context_for(name), kind)


def _own_page(name: str, kind: Kind) -> str:
    context = shells.scripts(f"js/device/{name}.js") | {"is_gate": True}
    return _render(f"device/{name}.html", context, kind)


def _render(template: str, context: dict[str, Any], kind: Kind) -> str:
    with override_script_prefix(ROOT_MARK):
        page = render_to_string(
            template, context | {"view": {"id": "SHIM"}, "serverless": True, "device": kind}
        )
    return EMBEDDED.sub("", page)


def _placed(page: str, root: str, app: str) -> str:
    return page.replace(settings.STATIC_URL, ROOT_MARK + app).replace(ROOT_MARK, root)


def _manifest(kind: Kind, app: str) -> bytes:
    description = shells.manifest("/" if kind == "installed" else "./", lambda name: app + name)
    if kind == "export":
        # An id is read against the origin, so it would be the same for every folder.
        del description["id"]
    return json.dumps(description).encode()


def _worker(files: Files, app: str, python: str, kind: Kind) -> bytes:
    listed = {
        name: {"size": len(content), "sha256": hashlib.sha256(content).hexdigest()}
        for name, content in files.items()
    }
    description = {
        "version": core.digest([*files.values(), CONTENT_SECURITY_POLICY.encode()]),
        "app": app,
        "python": python,
        "hasDaily": kind == "export",
        "policy": CONTENT_SECURITY_POLICY,
        "workerPolicy": WORKER_POLICY,
        "files": listed,
    }
    places = {"python": f"./{python}", "app": f"./{app}", "argument": json.dumps(description)}
    return STARTER.format(module="serve", function="serve", **places).encode()


def _thinker(python: str) -> bytes:
    here = "new URL('{}', import.meta.url).href".format
    folders = f"{{ app: {here('./')}, python: {here(f'../{python}')} }}"
    places = {"python": f"../{python}", "app": "./", "argument": folders}
    return STARTER.format(module="thinker", function="think", **places).encode()
