"""The keys that choose puzzles."""

import os
from collections.abc import Mapping, Sequence
from typing import TypedDict

from .errors import SelectionError

Range = float | str | range | Sequence[float | None]
"""`24`, `(22, 26)`, `(22, None)`, `"22..26"` or `range(22, 27)`; for `clues`, also `"minimal"`."""


class Selection(TypedDict, total=False):
    """The keys of a target. None is the same as leaving one out."""

    variant: str | None
    level: str | None
    hardest: str | None
    teaches: str | None
    symmetry: str | None
    clues: Range | None
    effort: Range | None
    se: Range | None
    pattern: str | os.PathLike[str] | None
    balanced: bool | None


def spelt(keys: Mapping[str, object]) -> list[tuple[str, str]]:
    """The keys as the command line writes them, to be checked as it checks them."""
    return [(key, _text(value)) for key, value in keys.items() if value is not None]


def _text(value: object) -> str:
    match value:
        case range(step=1):
            return f"{value.start}..{value.stop - 1}"
        case tuple([low, high]) | list([low, high]):
            return "..".join("" if end is None else str(end) for end in (low, high))
        case os.PathLike():
            return str(os.fspath(value))
        case _:
            return str(value)


def natural(name: str, number: int) -> int:
    if not 0 <= number < 2**64:
        raise SelectionError(f"{name}: expected a whole number from 0 to 2**64 - 1, found {number}")
    return number
