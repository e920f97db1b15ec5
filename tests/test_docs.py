import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

from solitaire.web.api import openapi
from solitaire.web.api.urls import ALL_ROUTES

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("*.md"), *DOCS.rglob("*.md")])


def text_of(page):
    return page.read_text(encoding="utf-8")


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    """Each as the file that it leads to, and its anchor."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


@pytest.mark.parametrize("page", [p for p in PAGES if ">>> " in text_of(p)], ids=name_of)
def test_the_examples_run_as_shown(page):
    text = text_of(page).replace("```\n", "\n")
    example = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example)
    assert (failed, attempted > 0) == (0, True)


def test_every_link_between_pages_leads_somewhere():
    broken = [
        f"{name_of(page)}: {target}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_index_lists_every_page():
    index = DOCS / "README.md"
    listed = {target for target, _ in links(index)}
    assert {page.resolve() for page in DOCS.rglob("*.md") if page != index} - listed == set()


def test_every_page_that_the_source_names_exists():
    named = {
        (name_of(file), page)
        for folder in ("src", "tests", "bench")
        for kind in ("py", "js", "css", "html", "po")
        for file in (ROOT / folder).rglob(f"*.{kind}")
        for page in re.findall(r"\bdocs/[\w/-]+\.md", text_of(file))
    }
    assert named
    assert [(file, page) for file, page in named if not (ROOT / page).exists()] == []


@pytest.mark.parametrize("package", ["engine", "solver", "advisor", "arena", "formats"])
def test_every_exported_name_is_on_its_package_s_page(package):
    code = " ".join(re.findall(r"`([^`\n]+)`", text_of(DOCS / "programmers" / f"{package}.md")))
    exported = import_module(f"solitaire.{package}").__all__
    assert set(exported) - set(re.findall(r"\w+", code)) == set()


def test_every_route_and_field_is_on_the_http_page():
    page = text_of(DOCS / "programmers" / "http.md")
    described = openapi.schema(ALL_ROUTES)
    shapes = described["components"]["schemas"].values()
    fields = {field for shape in shapes for field in shape.get("properties", ())}
    assert [path for path in described["paths"] if path not in page] == []
    assert fields - set(re.findall(r"\w+", page)) == set()
