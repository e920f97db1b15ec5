"""rcssmin drops the space in `a :is(b)` in nested rules and @container, so Chromium checks it."""

from solitaire.web import assets

# Values that hold var() are kept as text, so their spacing is set aside, and selectors' is not.
READ_RULES = """(text) => {
  const read = (rule) => [
    rule.selectorText ?? (rule.conditionText ?? rule.keyText ?? "").replace(/\\s/g, ""),
    rule.style?.cssText.replace(/\\/\\*.*?\\*\\/|\\s/gs, ""),
    ...[...(rule.cssRules ?? [])].map(read),
  ];
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return [...sheet.cssRules].map(read);
}"""


def test_every_style_sheet_means_the_same_as_served(page):
    sheets = list(assets.SOURCE.rglob("*.css"))
    assert sheets
    for path in sheets:
        written = page.evaluate(READ_RULES, path.read_text(encoding="utf-8"))
        assert page.evaluate(READ_RULES, assets.minified(path).decode()) == written, path.name
