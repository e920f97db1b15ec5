"""What people write round a table: the rules that it is played by, and a closing question."""

import re
from dataclasses import dataclass, field, replace

from solitaire.engine.deals import names_a_deal
from solitaire.engine.errors import NotationError, quoted
from solitaire.engine.records import is_move, words_of_line
from solitaire.engine.rules import Scoring
from solitaire.engine.shuffles import is_numbered
from solitaire.formats import piles
from solitaire.formats.layout import is_slot
from solitaire.formats.reading import Reading, note, refusal

_FLAGS = re.IGNORECASE | re.ASCII
_NUMBERS = {"no": 0, "zero": 0, "single": 1, "once": 1, "twice": 2} | {
    word: number
    for number, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine"), start=1
    )
}
_NUMBER = rf"(\d{{1,4}}|{'|'.join(_NUMBERS)})"
_DRAW = re.compile(
    r"\b(?:draw(?: ?count)?|turn(?![ :=-]*[024-9]))[ :=-]*(\d|one|three)\b"
    r"|\b(\d|one|three)[ -]cards? (?:draw|turn)\b",
    _FLAGS,
)
_NO_LIMIT = re.compile(
    r"\b(?:unlimited|infinite|no limit on) (?:pass|re-?deal|recycle)\w*"
    r"|\bno (?:pass|re-?deal|recycle) limit"
    r"|\b(?:pass|re-?deal|recycle)\w*(?: limit)?[ :=]+(?:unlimited|infinite|no limit)",
    _FLAGS,
)
# Each way to give a limit, and how many passes there are beside those that it counts.
_LIMITS = (
    (re.compile(rf"\b(?:passes|pass limit)[ :=]+{_NUMBER}\b", _FLAGS), 0),
    (re.compile(rf"\b(?:re-?deals|recycles)[ :=]+{_NUMBER}\b", _FLAGS), 1),
    (re.compile(rf"\b{_NUMBER}[ -]?(?:pass(?:es)?|(?:times? )?through)\b", _FLAGS), 0),
    (re.compile(rf"\b{_NUMBER}[ -]?(?:re-?deal|recycle)s?\b", _FLAGS), 1),
)
_OF_PASSES = re.compile(r"\b(?:pass|re-?deal|recycle)", _FLAGS)
# "Stuck after 2 passes" tells how far a game has come, and not what its limit is.
_SO_FAR = re.compile(
    r"\b(?:after|left|remain\w*|used|done|did|made|already|so far|of \d)\b", _FLAGS
)
# Only Vegas is plain without the word: "standard Klondike" says nothing of scoring.
_SCORING = re.compile(
    r"\b(?:not|non|no|without)[ -](?:las )?(?:vegas|classic|standard)\b"
    r"|\bscoring(?: is)?[ :=-]+(classic|standard|vegas|none)\b"
    r"|\b(classic|standard|no)[ -]scoring\b"
    r"|\b(?:las )?(vegas)(?:[ -](?:scoring|rules))?\b",
    _FLAGS,
)
_QUESTION = re.compile(r"[^\s?] ?\?(?![\w=])")
# A numbered move in what `solve` prints, Klondike-Solver's digits, or a line of JSON or XML.
_OF_A_FORM = re.compile(r"""^\s*\d+\. |[0-9]{60}|" ?:|=["']""")
_LINK = re.compile(r"(?:https?://)?(?:www\.)?greenfelt\.net/[^\s<>()\[\]\"]*\w", _FLAGS)


@dataclass
class Remarks:
    draw: int | None = None
    passes: int | None = None
    scorings: list[Scoring] = field(default_factory=list)
    skipped: list[int] = field(default_factory=list)
    fault: NotationError | None = None

    def take_rules(self, number: int, line: str) -> bool:
        """Whether the line states a rule."""
        line = " ".join(line.partition("#")[0].split())
        for stated in _DRAW.finditer(line):
            draw = _number(stated[1] or stated[2])
            if draw not in (1, 3) or self.draw not in (None, draw):
                self.fault = refusal("bad_draw", text=quoted(stated[0]))
            self.draw = draw
        rest = _NO_LIMIT.sub(";", _DRAW.sub(";", line))
        for way, more in () if _SO_FAR.search(rest) else _LIMITS:
            for stated in way.finditer(rest):
                passes = _number(stated[1]) + more
                if not passes or self.passes not in (None, passes):
                    self.fault = refusal("bad_passes", text=quoted(stated[0]))
                self.passes = passes
            rest = way.sub(";", rest)
        if rest != line and _OF_PASSES.search(rest):
            self.skipped.append(number)
        names = ["".join(groups).lower() for groups in _SCORING.findall(line)]
        self.scorings += [Scoring.NONE if name == "no" else Scoring(name) for name in names if name]
        return rest != line or (any(names) and not _SCORING.sub("", line).strip(" .,;"))

    def on(self, reading: Reading) -> Reading:
        """Raises `NotationError` if the rules cannot hold, or the form gives another draw."""
        if self.fault:
            raise self.fault
        if self.draw and reading.draw is None:
            reading = replace(reading, draw=self.draw).noting(note("draw_stated", draw=self.draw))
        elif self.draw not in (None, reading.draw):
            raise refusal("other_draw", stated=reading.draw or 0, asked=self.draw or 0)
        if self.passes:
            stated = note("passes_stated", passes=self.passes)
            reading = replace(reading, passes=self.passes).noting(stated)
        reading = replace(reading, scorings=tuple(dict.fromkeys(self.scorings)))
        return reading.skipping(sorted(set(self.skipped)))


def apart(text: str) -> tuple[str, Remarks]:
    """The text with an empty line in place of each remark, and what the remarks say."""
    remarks, lines = Remarks(), text.split("\n")
    kept = [_link_in(line) or ("" if is_wordy(line) else line) for line in lines]
    filled = [index for index, line in enumerate(kept) if words_of_line(line)]
    if not filled:
        return text, remarks
    # The other forms pass over their own titles.
    drops_title = any(map(is_numbered, words_of_line(kept[filled[0]])[:1]))
    is_closing = False
    for index, line in enumerate(lines):
        if kept[index] == line:
            continue
        is_closing |= index > filled[-1] and bool(_QUESTION.search(line.partition("#")[0]))
        if not remarks.take_rules(index + 1, _LINK.sub(" ", line)) and not kept[index]:
            if is_closing or (drops_title and index < filled[0]):
                remarks.skipped.append(index + 1)
            else:
                continue
        lines[index] = kept[index]
    return "\n".join(lines), remarks


def is_wordy(line: str) -> bool:
    """Whether a line is a title or a sentence, which may mention a card, and no part of a table."""
    words = words_of_line(line)
    if not words or _OF_A_FORM.search(line) or is_numbered(words[0]):
        return False
    if names_a_deal(words[0]) and all(map(is_move, words[1:2])):
        return False
    said = next(piles.lines_of(line), None)
    if said is None or said.label or (said.is_headed and said.size()):
        return False
    if _QUESTION.search(said.text):
        asked = [word.rstrip("?") for word in words]
        of_play = said.size() + sum(is_move(word) for word in asked)
        return 2 * (of_play + (asked[-1] != words[-1] and is_slot(asked[-1]))) < len(words)
    return said.is_prose() and not all(map(is_move, words)) and not _has_card_move(said.text)


def has_remark(lines: list[str]) -> bool:
    return any(_link_in(line) or is_wordy(line) for line in lines)


def _has_card_move(text: str) -> bool:
    return any(move[0].lower() != "draw" for move in piles.MOVE.finditer(text))


def _link_in(line: str) -> str:
    """A Green Felt link that has words beside it."""
    links = _LINK.findall(line.partition("#")[0])
    if len(links) != 1:
        return ""
    before, _, after = line.partition(links[0])
    is_record = any(map(is_move, words_of_line(_DRAW.sub(" ", after.removeprefix(">")))[:1]))
    return links[0] if words_of_line(before + after) and not is_record else ""


def _number(word: str) -> int:
    return int(word) if word.isdecimal() else _NUMBERS[word.lower()]
