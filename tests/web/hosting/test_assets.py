import gzip

import brotli
import pytest
import tree_sitter_javascript
from tree_sitter import Language, Parser
from werkzeug.test import Client

from solitaire.web import assets

STYLE = "css/site.css"


def not_found(environ, start_response):
    start_response("404 Not Found", [])
    return []


def test_files_are_compressed_and_cached_for_good(tmp_path, monkeypatch):
    source = tmp_path / "source"
    (source / "js").mkdir(parents=True)
    text = b"rank=1;" * 50
    (source / "js/card.js").write_bytes(text)
    monkeypatch.setattr(assets, "SOURCE", source)
    client = Client(assets.with_assets(not_found, "/static/x/", tmp_path / "cache"))
    for encoding, unpack in ("br", brotli.decompress), ("gzip", gzip.decompress):
        with client.get("/static/x/js/card.js", headers={"Accept-Encoding": encoding}) as response:
            assert unpack(response.data) == text
            assert "immutable" in response.headers["Cache-Control"]
            assert "ETag" not in response.headers
            assert response.mimetype == "text/javascript"


def meaning(script):
    """A script's syntax tree, without its comments and spacing."""

    def read(node):
        parts = [read(child) for child in node.children if child.type != "comment"]
        return node.type, parts or node.text

    tree = Parser(Language(tree_sitter_javascript.language())).parse(script)
    assert not tree.root_node.has_error
    return [read(node) for node in tree.root_node.children if node.type != "comment"]


def test_comments_are_left_out(tmp_path):
    source = tmp_path / "source"
    source.mkdir()
    (source / "a.js").write_text('// c\nconst a = "http://x /* y */"; /** @type {A} */ (a).go();')
    (source / "a.css").write_text("/* c */\na { top: 0; }")
    served = assets.compressed_copy(source, tmp_path / "cache")
    assert (served / "a.js").read_text() == 'const a="http://x /* y */";(a).go();'
    assert (served / "a.css").read_text() == "a{top:0}"


@pytest.mark.parametrize(
    "literal",
    [
        "`one\n// two\n  /* three */\n`",
        "`${count}  moves , http://x`",
        "`a ${many ? `b ,  c // d ${e}  f` : ''}  g`",
        "`a ${list({ short: true }, `b ,  c`)} d`",
    ],
)
def test_a_template_literal_is_served_as_written(tmp_path, literal):
    (tmp_path / "a.js").write_text(f"export const text = {literal};\n")
    assert literal.encode() in assets.minified(tmp_path / "a.js")


def test_every_script_means_the_same_as_served():
    scripts = list(assets.SOURCE.rglob("*.js"))
    changed = [
        path.name
        for path in scripts
        if meaning(assets.minified(path)) != meaning(path.read_bytes())
    ]
    assert scripts
    assert changed == []


def test_an_edit_moves_every_file_to_a_new_address(tmp_path):
    (tmp_path / "a.js").write_text("1")
    before = assets.fingerprint(tmp_path)
    assert assets.fingerprint(tmp_path) == before
    (tmp_path / "a.js").write_text("2")
    assert assets.fingerprint(tmp_path) != before


def test_files_are_served_even_with_nowhere_to_keep_compressed_copies(tmp_path):
    (tmp_path / "in the way").touch()
    client = Client(assets.with_assets(not_found, "/static/x/", tmp_path / "in the way"))
    with client.get(f"/static/x/{STYLE}") as response:
        assert response.data == (assets.SOURCE / STYLE).read_bytes()
