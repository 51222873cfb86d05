"""A bank of puzzles, and the operations on it."""

from __future__ import annotations

import os
import sys
from collections.abc import Generator, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, cast

from ._keepers import call, records
from .generating import run
from .selection import Selection, natural, spelt
from .values import Filled, Imported, Record, Retired, as_text

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Bank:
    """A bank's file, which `fill` or an import makes if it is missing.

    Each call has its own connection, in a child process, so threads and processes may share one,
    and may open the file with `sqlite3` too.
    """

    def __init__(self, path: str | os.PathLike[str] = "bank.sqlite") -> None:
        self.path = Path(path).absolute()

    def __repr__(self) -> str:
        return f"Bank({str(self.path)!r})"

    def fill(
        self,
        config: str | os.PathLike[str] = "gridsmith.toml",
        *,
        seed: int | None = None,
        threads: int | None = None,
        time_limit: float | None = None,
        rate_se: bool = True,
    ) -> Filled:
        """Brings every target up to its amount. Ctrl-C keeps what has been made."""
        how = run(seed, threads, time_limit, rate_se)
        return cast(Filled, call("fill", self.path, Path(config), how))

    def stock(self, **keys: Unpack[Selection]) -> int:
        """How many unpublished puzzles match."""
        return cast(int, call("stock", self.path, spelt(keys)))

    def records(
        self, *, unpublished: bool = False, **keys: Unpack[Selection]
    ) -> Generator[Record, None, None]:
        """Yields the matching puzzles, oldest first, and takes none."""
        yield from records("records", self.path, spelt(keys), unpublished)

    def take(self, batch: str, count: int = 1, **keys: Unpack[Selection]) -> list[Record]:
        """Takes the next puzzles into a running batch. No two calls get the same one."""
        taken = call("take", self.path, batch, natural("count", count), spelt(keys))
        return cast(list[Record], taken)

    def read(self, name: str, start: int = 1, count: int | None = None) -> list[Record]:
        """A publication's records from the number `start` on: `count` of them at most, or else all.

        The first is number 1. Nothing is written, so the bank may be a read-only snapshot.
        """
        most = sys.maxsize if count is None else natural("count", count)
        return cast(list[Record], call("read", self.path, name, natural("start", start), most))

    def get(self, id: str) -> Record:
        """The record with this id, as it was first published if it has been. Nothing is written."""
        return cast(Record, call("get", self.path, id))

    def retire(self, ids: str | Iterable[str], reason: str | None = None) -> Retired:
        """Never offers these puzzles again. If an id is unknown, none is retired."""
        listed = [ids] if isinstance(ids, str) else list(ids)
        return cast(Retired, call("retire", self.path, listed, reason))

    def import_file(
        self,
        path: str | os.PathLike[str],
        *,
        variant: str | None = None,
        published: str | None = None,
        threads: int | None = None,
        rate_se: bool = True,
    ) -> Imported:
        """Checks and grades a file's puzzles, and adds those that are new.

        `variant` is for those that state none. `published` names a back catalogue, whose puzzles
        are never issued.
        """
        how = run(None, threads, None, rate_se)
        return cast(Imported, call("import_", self.path, (Path(path), ""), variant, published, how))

    def import_puzzles(
        self,
        puzzles: str | Iterable[object],
        *,
        variant: str | None = None,
        published: str | None = None,
        threads: int | None = None,
        rate_se: bool = True,
    ) -> Imported:
        """As `import_file`, for a file's text or for several things that `Puzzle` takes."""
        text = puzzles if isinstance(puzzles, str) else "\n".join(map(as_text, puzzles))
        how = run(None, threads, None, rate_se)
        return cast(Imported, call("import_", self.path, (None, text), variant, published, how))
