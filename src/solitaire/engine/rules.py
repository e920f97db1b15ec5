"""What a game allows and how it is scored: the four levels, and any house rules."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, NoReturn, TypeAlias, TypedDict

from solitaire.engine.errors import NotationError, quoted
from solitaire.text import Message

DRAWS = (1, 3)
PASSES = range(1, 10)
UNDOS = range(100)


class Scoring(StrEnum):
    CLASSIC = "classic"
    STANDARD = "standard"
    VEGAS = "vegas"
    NONE = "none"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise NotationError(Message("rules.bad_scoring"))


class RulesData(TypedDict):
    draw: int
    passes: int | None
    undos: int | None
    hints: bool
    scoring: Scoring


@dataclass(frozen=True, slots=True)
class Rules:
    """What is left out is as on Easy. A bad value raises `NotationError`, which names it."""

    draw: int = 1
    """Cards turned by one draw."""
    passes: int | None = None
    """Passes through the stock, or None for no limit."""
    undos: int | None = None
    """Undos a game, or None for no limit."""
    hints: bool = True
    scoring: Scoring = Scoring.CLASSIC

    def __post_init__(self) -> None:
        if not _is_among(self.draw, DRAWS):
            raise NotationError(Message("rules.bad_draw"))
        if self.passes is not None and not _is_among(self.passes, PASSES):
            raise NotationError(Message("rules.bad_passes", least=PASSES[0], most=PASSES[-1]))
        if self.undos is not None and not _is_among(self.undos, UNDOS):
            raise NotationError(Message("rules.bad_undos", least=UNDOS[0], most=UNDOS[-1]))
        if not isinstance(self.hints, bool):
            raise NotationError(Message("rules.bad_hints"))
        object.__setattr__(self, "scoring", Scoring(self.scoring))

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> "Rules":
        """Read what `as_dict` gives. A misspelt field is refused, or Easy's would stand in."""
        for name in data:
            if name not in (field.name for field in fields(Rules)):
                raise NotationError(Message("rules.unknown", name=quoted(str(name))))
        return Rules(**data)

    def as_dict(self) -> RulesData:
        return {
            "draw": self.draw,
            "passes": self.passes,
            "undos": self.undos,
            "hints": self.hints,
            "scoring": self.scoring,
        }

    @property
    def level(self) -> "AnyLevel":
        """The level with just these rules, or else `"custom"`."""
        return _LEVEL_WITH.get(self) or CustomLevel(self)


def _is_among(value: object, allowed: tuple[int, ...] | range) -> bool:
    # True and 3.0 compare equal to whole numbers.
    return type(value) is int and value in allowed


class _NamedRules:
    @property
    def rules(self) -> Rules:
        raise NotImplementedError

    @property
    def draw(self) -> int:
        return self.rules.draw

    @property
    def passes(self) -> int | None:
        return self.rules.passes

    @property
    def hints(self) -> bool:
        return self.rules.hints

    @property
    def undos(self) -> int | None:
        return self.rules.undos


class Level(_NamedRules, StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    PATIENCE = "patience"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        levels = ", ".join(cls)
        raise NotationError(Message("rules.bad_level", name=quoted(str(value)), levels=levels))

    @property
    def rules(self) -> Rules:
        return _RULES_OF[self]


CUSTOM = "custom"


class CustomLevel(_NamedRules, str):
    """The word `custom`. It carries its rules, so code that is given a level can take it too."""

    _rules: Rules

    def __new__(cls, rules: Rules) -> "CustomLevel":
        level = super().__new__(cls, CUSTOM)
        level._rules = rules
        return level

    def __reduce__(self) -> tuple[type["CustomLevel"], tuple[Rules]]:
        return CustomLevel, (self._rules,)

    @property
    def rules(self) -> Rules:
        return self._rules


AnyLevel: TypeAlias = Level | CustomLevel

_RULES_OF = {
    Level.EASY: Rules(),
    Level.MEDIUM: Rules(undos=5),
    Level.HARD: Rules(draw=3, undos=0, hints=False),
    Level.PATIENCE: Rules(draw=3, passes=3, undos=0, hints=False),
}
_LEVEL_WITH = {rules: level for level, rules in _RULES_OF.items()}


def rules_of(level: Rules | Level | str) -> Rules:
    if isinstance(level, Rules):
        return level
    return level.rules if isinstance(level, _NamedRules) else Level(level).rules


def level_name(level: str) -> Message:
    return Message(f"rules.level_{level}")
