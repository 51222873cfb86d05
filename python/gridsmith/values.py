"""Plain values. The native half passes their fields in the order in which they stand here."""

import json
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, Literal, TypedDict

from ._native import Puzzle


class Cage(TypedDict):
    sum: int | None
    cells: list[int]


class _MarkWithoutSum(TypedDict):
    kind: str
    cells: list[int]


class Mark(_MarkWithoutSum, total=False):
    """A dot, a letter, a sign, a line or a sandwich, which alone has a `sum`."""

    sum: int


class Practice(TypedDict):
    """The first position that needs a technique, and the step there, as `explain` writes it."""

    entries: str
    notes: list[str]
    step: dict[str, Any]


@dataclass(slots=True)
class Record:
    """A graded puzzle, with the fields of `--format jsonl`. One that does not apply is None."""

    id: str
    puzzle: str
    solution: str
    canonical: str
    variant: str
    regions: str | None
    cages: list[Cage] | None
    clues: int
    symmetry: str
    level: str
    hardest: str
    techniques: dict[str, int]
    effort: int
    se: float | None
    se_exact: bool | None
    number: int | None = field(default=None, compare=False)
    """Its place in the publication that it was read from or taken into, counted from 1."""
    date: str | None = field(default=None, compare=False)
    """This and `slot` are a schedule's."""
    slot: str | None = field(default=None, compare=False)
    marks: list[Mark] | None = None
    practice: Practice | None = field(default=None, compare=False)
    """If it was ordered or selected by `teaches`."""

    def to_dict(self) -> dict[str, Any]:
        """The object that `--format jsonl` writes."""
        return {name: value for name in _FIELDS if (value := getattr(self, name)) is not None}


_FIELDS = [one.name for one in fields(Record)]
fields_of = attrgetter(*_FIELDS)


@dataclass(frozen=True)
class Clash:
    """Givens that cannot all stand: a digit that repeats where it may not, or a broken mark."""

    house: str
    digit: int
    cells: list[int]


@dataclass(frozen=True)
class Check:
    solutions: Literal["none", "unique", "multiple", "unknown"]
    """It is unknown if the search reached its bound."""
    clashes: list[Clash]


@dataclass(frozen=True)
class Step:
    """A deduction. A candidate is a cell, counted from 0, and a digit."""

    technique: str
    text: str
    place: list[tuple[int, int]]
    remove: list[tuple[int, int]]
    cells: list[int]
    """The cells that prove it."""
    name: str = ""
    """The exact technique, such as `skyscraper`, where `technique` is its rung if it has one."""


@dataclass(frozen=True)
class Mistake:
    """A `wrong` entry, or a true digit that is `missing` from a cell's notes."""

    cell: int
    digit: int
    kind: Literal["wrong", "missing"]


@dataclass(frozen=True)
class Hint:
    """If there are any mistakes, there are no steps."""

    steps: list[Step]
    mistakes: list[Mistake]


@dataclass(frozen=True)
class Filled:
    added: int
    short: int
    ending: Literal["complete", "time_limit", "gave_up"]
    shortfalls: list[str]
    """For each target that is short, by how much and what stood in the way."""
    seed: int


@dataclass(frozen=True)
class Replacement:
    """An unreleased place whose puzzle gave way. `new` is None if stock had no like one."""

    publication: str
    old: str
    new: str | None


@dataclass(frozen=True)
class Imported:
    added: int
    duplicate: int
    rejected: int
    errors: list[tuple[int, str]]
    """The line and the cause of each of the first 1,000 that were rejected."""
    notes: list[str]
    """What was passed over, such as solutions."""
    published_twice: int
    replacements: list[Replacement]


@dataclass(frozen=True)
class Retired:
    count: int
    replacements: list[Replacement]
    kept: list[tuple[str, str]]
    """The ids that a released publication keeps, each with that publication's name."""


def as_text(source: object) -> str:
    """A puzzle, in a format that gridsmith reads."""
    if isinstance(source, str | Puzzle):
        return str(source)
    return json.dumps(source, default=_as_json)


def _as_json(value: object) -> object:
    if isinstance(value, Record):
        return value.to_dict()
    # NumPy's arrays and numbers.
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"expected a puzzle as text, a record or rows, found {type(value).__name__}")
