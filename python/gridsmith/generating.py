"""Making puzzles, with no bank."""

from __future__ import annotations

import os
from collections.abc import Generator
from typing import TYPE_CHECKING

from . import _native
from .errors import GaveUpError
from .selection import Selection, natural, spelt
from .values import Record

if TYPE_CHECKING:
    from typing_extensions import Unpack


def generate(
    count: int = 1,
    *,
    seed: int | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
    rate_se: bool = True,
    config: str | os.PathLike[str] | None = None,
    **keys: Unpack[Selection],
) -> list[Record]:
    """Makes puzzles as `gridsmith generate` does, none a disguise of another.

    There are fewer than `count` only if `time_limit` seconds pass first. The levels are those of
    the file `config`, or else the default ones.
    """
    made = stream(
        count,
        seed=seed,
        threads=threads,
        time_limit=time_limit,
        rate_se=rate_se,
        config=config,
        **keys,
    )
    records: list[Record] = []
    try:
        records.extend(made)
    except GaveUpError as error:
        error.records = records
        raise
    finally:
        made.close()
    return records


def stream(
    count: int,
    *,
    seed: int | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
    rate_se: bool = True,
    config: str | os.PathLike[str] | None = None,
    **keys: Unpack[Selection],
) -> Generator[Record, None, None]:
    """As `generate`, but yields each record as it comes. Closing it stops the work."""
    how = run(seed, threads, time_limit, rate_se)
    yield from drained(_native.generate(natural("count", count), spelt(keys), how, config))


def run(
    seed: int | None, threads: int | None, time_limit: float | None, rate_se: bool
) -> tuple[int | None, int, float | None, bool]:
    checked_seed = None if seed is None else natural("seed", seed)
    return checked_seed, natural("threads", threads or 0), time_limit, rate_se


def drained(records: _native.Records) -> Generator[Record, None, None]:
    try:
        while record := records.next():
            yield record
    finally:
        records.close()
