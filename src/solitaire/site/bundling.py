"""Joining and minifying scripts and styles, with esbuild."""

import subprocess
import tempfile
from pathlib import Path

from solitaire.site.files import BuildError, Files, paths_under, write

# What a page or a browser asks for by name. A bundle takes its entry's path, so pages are the
# same with bundles as without. Scripts find other files from `import.meta.url`, two folders up.
ENTRIES = (
    "css/*.css",
    "js/offline/unreachable.js",
    "js/offline/installing.js",
    "js/offline/retired.js",
    "js/offline/error.js",
    "js/offline/pick-language.js",
    "js/offline/worker/fallback.js",
    "js/offline/worker/serve.js",
    "js/offline/worker/review.js",
)
# So is every script of this name: the common bundle, and each page that is a bundle of its own.
PAGE_ENTRY = "/entry.js"
# It must run in browsers too old for what a minifier writes, to tell them so.
AS_WRITTEN = "js/cloth.js"
OPTIONS = (
    "--bundle",
    "--minify",
    "--format=esm",
    "--charset=utf8",
    "--target=chrome108,firefox121,safari15.5",
    "--loader:.svg=dataurl",
    "--outbase=.",
    "--outdir=bundles",
)


def bundle(sources: Files, esbuild: Path) -> Files:
    """All the scripts and styles that are needed in place of those in `sources`."""
    with tempfile.TemporaryDirectory() as scratch:
        write(Path(scratch), sources)
        pages = [name for name in sources if name.endswith(PAGE_ENTRY)]
        command = [str(esbuild), *ENTRIES, *pages, *OPTIONS]
        done = subprocess.run(command, cwd=scratch, capture_output=True, check=False)
        if done.returncode:
            raise BuildError(f"Bundling failed:\n{done.stderr.decode(errors='replace')}")
        made = paths_under(Path(scratch, "bundles"))
        bundles = {name: path.read_bytes() for name, path in made.items()}
    return bundles | {AS_WRITTEN: sources[AS_WRITTEN]}
