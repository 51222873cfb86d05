import os
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias, final

from .values import Cage, Check, Filled, Hint, Imported, Mark, Record, Retired, Step

__all__ = [
    "VERSION",
    "Puzzle",
    "Records",
    "close_bank",
    "fill",
    "generate",
    "get",
    "import_",
    "read",
    "records",
    "retire",
    "run_command",
    "stock",
    "stop",
    "take",
]

_Keys: TypeAlias = list[tuple[str, str]]
_Run: TypeAlias = tuple[int | None, int, float | None, bool]

VERSION: str

@final
class Puzzle:
    """A board of any variant. It may have no solution, or several."""

    def __new__(cls, source: object, variant: str | None = None) -> Puzzle:
        """Reads text in any format, a `Record`, a record's dict, or rows as lists or an array.

        `variant` is for a source that states none.
        """

    @property
    def puzzle(self) -> str: ...
    @property
    def variant(self) -> str: ...
    @property
    def regions(self) -> str | None: ...
    @property
    def cages(self) -> list[Cage] | None: ...
    @property
    def marks(self) -> list[Mark] | None: ...
    @property
    def clues(self) -> int: ...
    @property
    def canonical(self) -> str:
        """The one spelling that it shares with all of its disguises."""

    @property
    def id(self) -> str:
        """A short name for its canonical form, the same in every bank and release."""

    def check(self) -> Check:
        """Finds any repeated digits, and whether there is one solution."""

    def count_solutions(self, limit: int) -> int:
        """Counts solutions, stopping at `limit`."""

    def solve(self) -> str:
        """The cells of its only solution."""

    def grade(self, config: str | os.PathLike[str] | None = None) -> Record:
        """Grades and rates it, with the levels of a configuration file or else the default ones."""

    def explain(self) -> list[Step]:
        """The steps to its solution, simplest first."""

    def hint(
        self,
        entries: str | None = None,
        notes: Sequence[str] | None = None,
        language: str = "en",
        technique: str | None = None,
    ) -> Hint:
        """The steps to the next digit on a player's board, or every step of one `technique`.

        `entries` is spelt like `puzzle`. `notes` has a string for each cell with all of its
        candidates, where an empty one says nothing.
        """

    def __eq__(self, value: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Records:
    def next(self) -> Record | None: ...
    def close(self) -> None: ...

def generate(
    count: int, keys: _Keys, how: _Run, config: str | os.PathLike[str] | None
) -> Records: ...
def records(path: Path, keys: _Keys, unpublished: bool) -> Records: ...
def stock(path: Path, keys: _Keys) -> int: ...
def fill(path: Path, config: Path, how: _Run) -> Filled: ...
def take(path: Path, batch: str, count: int, keys: _Keys) -> list[Record]: ...
def read(path: Path, name: str, start: int, count: int) -> list[Record]: ...
def get(path: Path, id: str) -> Record: ...
def retire(path: Path, ids: list[str], reason: str | None) -> Retired: ...
def import_(
    path: Path,
    source: tuple[Path | None, str],
    variant: str | None,
    published: str | None,
    how: _Run,
) -> Imported: ...
def stop() -> None: ...
def close_bank() -> None: ...
def run_command(arguments: list[str]) -> int: ...
