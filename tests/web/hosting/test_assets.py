import errno
import gzip
import shutil

import brotli
import pytest
from werkzeug.test import Client

from solitaire.site import assets, files
from solitaire.site.pages import context_for
from solitaire.text.languages import ENGLISH, find
from solitaire.web.static_files import StaticFiles
from tests.hosts import fetch_runtime

ENTRY, STYLE, DEEP_MODULE = "js/common/entry.js", "css/site.css", "js/table/sounds.js"
EDIT = 'console.log("An edit");'


def not_found(environ, start_response):
    start_response("404 Not Found", [])
    return []


@pytest.fixture(scope="module", autouse=True)
def with_esbuild():
    fetch_runtime()


def restart():
    assets.sources.cache_clear()
    assets.fingerprint.cache_clear()


@pytest.fixture
def edit(tmp_path, monkeypatch):
    """Changes a copy of the sources, as if before a restart."""
    source = shutil.copytree(assets.SOURCE, tmp_path / "source")
    monkeypatch.setattr(assets, "SOURCE", source)

    def append(text):
        with (source / DEEP_MODULE).open("a") as module:
            module.write(text)
        restart()

    yield append
    restart()


def get(cache, name, **headers):
    client = Client(StaticFiles(not_found, "/static/x/", cache))
    return client.get(f"/static/x/{name}", headers=headers, buffered=True)


def test_files_are_compressed_and_cached_for_good(tmp_path):
    script = assets.served(ENGLISH)[ENTRY]
    for encoding, unpack in ("br", brotli.decompress), ("gzip", gzip.decompress):
        response = get(tmp_path, ENTRY, **{"Accept-Encoding": encoding})
        assert unpack(response.data) == script
        assert "immutable" in response.headers["Cache-Control"]
        assert "ETag" not in response.headers
        assert response.mimetype == "text/javascript"


def test_one_script_holds_every_page_in_one_language_with_no_comments():
    served = assets.served(find("de"))
    script = served["js-de/common/entry.js"].decode()
    pages = [path.parent.name for path in assets.SOURCE.glob("js/*/main.js")]
    assert "table" in pages
    assert [page for page in pages if f'"../{page}/main.js"' not in script] == []
    assert ("Herz" in script, "of hearts" in script, "@type" in script) == (True, False, False)
    assert "js-de/table/main.js" not in served


def test_a_page_with_an_entry_is_a_bundle_of_its_own():
    served = assets.served(ENGLISH)
    assert b"/review/try" in served["js/review/entry.js"]
    assert b"/review/try" not in served[ENTRY]
    assert b"solitaire_language" in served["js/learn/entry.js"]
    assert context_for("review")["script"] == "js/review/entry.js"
    assert context_for("table")["script"] is None


def test_an_edit_is_served_after_a_restart_and_from_a_new_address(tmp_path, edit):
    before = assets.fingerprint()
    assert "An edit" not in get(tmp_path / "cache", ENTRY).text
    edit("")
    assert assets.fingerprint() == before
    edit(EDIT)
    assert assets.fingerprint() != before
    assert "An edit" in get(tmp_path / "cache", ENTRY).text


def test_an_edit_with_no_restart_does_not_reach_the_old_address(edit):
    edit("")
    assets.fingerprint()
    (assets.SOURCE / DEEP_MODULE).write_text(EDIT)
    assert b"An edit" not in assets.served(find("de"))["js-de/common/entry.js"]


def test_a_script_that_cannot_be_bundled_is_named(edit):
    edit("const = ;")
    with pytest.raises(files.BuildError, match=DEEP_MODULE):
        assets.served(ENGLISH)


def test_a_wheels_bundles_are_used_only_with_their_own_sources(tmp_path, monkeypatch, edit):
    monkeypatch.setattr(assets, "OFFERED", [ENGLISH])
    bundled = assets.served(ENGLISH)
    [text] = assets.for_wheel().values()
    monkeypatch.setattr(assets, "RUNTIME", runtime := tmp_path / "runtime")
    edit("")
    files.write(runtime, {f"bundles-{assets.fingerprint()}/en.json": text.encode()})
    assert assets.served(ENGLISH) == bundled
    edit(EDIT)
    assert assets.served(ENGLISH)[DEEP_MODULE].endswith(EDIT.encode())
    assert assets.served(ENGLISH)[ENTRY] == (assets.SOURCE / ENTRY).read_bytes()


def test_files_are_served_even_with_nowhere_to_keep_compressed_copies(tmp_path):
    (tmp_path / "in the way").touch()
    assert get(tmp_path / "in the way", STYLE).data == assets.served(ENGLISH)[STYLE]


def test_a_full_disk_leaves_nothing_in_browsers_and_french_comes_once_there_is_room(
    tmp_path, monkeypatch
):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    client, name = Client(StaticFiles(not_found, "/static/x/", tmp_path)), "js-fr/common/entry.js"
    with monkeypatch.context() as full:
        full.setattr(files, "write", fail)
        refusal = client.get(f"/static/x/{name}", buffered=True)
    assert (refusal.status_code, refusal.headers["Cache-Control"]) == (503, "no-store")
    assert client.get(f"/static/x/{name}", buffered=True).data == assets.served(find("fr"))[name]


def test_what_macos_leaves_among_the_sources_is_not_part_of_the_site(edit):
    edit("")
    before = assets.fingerprint()
    files.write(assets.SOURCE, {".DS_Store": b"\0\xff", "js/._main.js": b"\0\xff"})
    restart()
    assert assets.fingerprint() == before
    assert [name for name in assets.served(ENGLISH) if "/." in f"/{name}"] == []
