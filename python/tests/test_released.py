"""The calls that the second release documented, as a program written for it makes them.

Only add to this file.
"""

import shutil
from pathlib import Path
from typing import Any

import gridsmith
import pytest
from conftest import LINE

RELEASED = Path(__file__).parents[2] / "tests" / "data" / "released" / "second"


def test_making_and_examining_puzzles() -> None:
    records = gridsmith.generate(2, level="hard", seed=7, threads=1, time_limit=60, rate_se=False)
    assert list(gridsmith.stream(2, level="hard", seed=7, rate_se=False)) == records
    ranges: list[Any] = [24, (22, 26), (22, None), "22..26", range(22, 27)]
    for clues in ranges:
        assert gridsmith.generate(1, clues=clues, symmetry="rot180")[0].clues >= 22
    fields = "id puzzle solution canonical variant clues symmetry level hardest techniques effort"
    assert set(records[0].to_dict()) >= set(fields.split())

    rows = [list(LINE[at : at + 9]) for at in range(0, 81, 9)]
    puzzle = gridsmith.Puzzle(LINE, variant=None)
    graded = puzzle.grade()
    assert all(gridsmith.Puzzle(it) == puzzle for it in [rows, graded, graded.to_dict()])
    assert (puzzle.check().solutions, puzzle.count_solutions(5)) == ("unique", 1)
    assert (puzzle.solve(), puzzle.id) == (graded.solution, graded.id)
    assert puzzle.canonical == graded.canonical and puzzle.explain()[0].text


def test_working_on_the_released_bank() -> None:
    shutil.copy(RELEASED / "bank.sqlite", "bank.sqlite")
    bank = gridsmith.Bank("bank.sqlite")
    stock = list(bank.records(unpublished=True))
    assert bank.stock() == len(stock) > 0
    (taken,) = bank.take("app", 1)
    assert taken in stock and bank.retire([taken.id], "dull").count == 1
    Path("old.sdm").write_text(LINE)
    assert bank.import_file("old.sdm").added == 1
    done = bank.import_puzzles([LINE, "123"], published="old")
    assert (done.added, done.duplicate, done.rejected, len(done.errors)) == (0, 1, 1, 1)

    Path("gridsmith.toml").write_text("[[target]]\nstock = 3\n")
    filled = gridsmith.Bank("new.sqlite").fill("gridsmith.toml")
    assert (filled.added, filled.short) == (3, 0)
    with pytest.raises(gridsmith.OutOfStockError):
        bank.take("app", 1000)


def test_the_errors_keep_their_names_and_kinship() -> None:
    of_bank = ["OutOfStock", "Ledger", "Busy"]
    others = ["Parse", "NoSolution", "MultipleSolutions", "Selection", "GaveUp", "Config", "Input"]
    for names, base in [(of_bank, gridsmith.BankError), ([*others, "Bank"], gridsmith.Error)]:
        assert all(issubclass(getattr(gridsmith, f"{name}Error"), base) for name in names)
