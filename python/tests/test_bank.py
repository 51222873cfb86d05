import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import gridsmith
import pytest
from conftest import COMMAND, LINE, command
from gridsmith import Bank, Puzzle


def test_taking_appends_to_a_batch_or_takes_nothing(bank: Bank) -> None:
    taken = bank.take("app", 5, level="easy") + bank.take("app")
    exported = command("export", "--publication", "app", "--format", "jsonl")
    assert [record.to_dict() for record in taken] == exported
    with pytest.raises(gridsmith.OutOfStockError, match="1 short of 35"):
        bank.take("app", 35)
    assert list(bank.records()) == taken + list(bank.records(unpublished=True))
    assert (bank.stock(level="easy"), bank.fill().added) == (34, 6)


def test_a_schedule_is_read_as_it_is_exported(bank: Bank) -> None:
    Path("daily.toml").write_text("name = 'daily'\ntitle = 'Daily'\n[[slot]]\nlevel = 'easy'\n")
    subprocess.run([COMMAND, "schedule", "--config", "daily.toml", "--days", "4"], check=True)
    exported = command("export", "--publication", "daily", "--format", "jsonl")
    assert [record.to_dict() for record in bank.read("daily")] == exported
    assert [record.number for record in bank.read("daily", 2, 2)] == [2, 3]
    assert bank.get(exported[3]["id"]).to_dict() == exported[3]
    with pytest.raises(gridsmith.LedgerError, match="dayly"):
        bank.read("dayly", 1, 1)


def test_all_selects_every_variant(bank: Bank) -> None:
    bank.import_puzzles(gridsmith.generate(2, variant="killer", level="easy", seed=1))
    every = list(bank.records(variant="all"))
    assert (bank.stock(variant="all"), every[-1].variant) == (42, "killer")
    assert bank.take("app", 41, variant="all") == every[:41]


def test_threads_never_get_the_same_puzzle(bank: Bank) -> None:
    with ThreadPoolExecutor(8) as pool:
        ids = set(pool.map(lambda _: bank.take("app")[0].id, range(40)))
    assert (len(ids), bank.stock()) == (40, 0)


def test_a_retired_puzzle_gives_way(bank: Bank) -> None:
    (taken,) = bank.take("app")
    stock = {record.id for record in bank.records(unpublished=True)}
    retired = bank.retire(taken.id, "dull")
    (like,) = stock - {record.id for record in bank.records(unpublished=True)}
    assert retired == gridsmith.Retired(1, [gridsmith.Replacement("app", taken.id, like)], [])
    with pytest.raises(gridsmith.LedgerError, match="K7UZQZ7UQVS6EUQC"):
        bank.retire([like, "K7UZQZ7UQVS6EUQC"])


def test_an_import_keeps_the_good_and_names_the_bad() -> None:
    bank = Bank()
    Path("old.txt").write_text("\n".join([LINE, LINE[1:], LINE[::-1], Puzzle(LINE).solve()]))
    done = bank.import_file("old.txt")
    assert (done.added, done.duplicate, done.rejected) == (1, 1, 1)
    assert done.errors == [(2, "expected 81 cells, found 80")] and "full grid" in done.notes[0]

    (killer,) = gridsmith.generate(variant="killer", level="easy", seed=1)
    done = bank.import_puzzles([Puzzle(LINE), killer], published="old books")
    assert (done.added, done.duplicate, bank.stock()) == (1, 1, 0)
    assert list(bank.records(variant="killer")) == [killer]


def test_a_missing_or_wrong_file_is_named() -> None:
    Path("gridsmith.toml").write_text("[[target]]\nstokc = 1\n")
    with pytest.raises(gridsmith.ConfigError, match=r'toml:2: .* did you mean "stock"'):
        Bank().fill()
    with pytest.raises(gridsmith.InputError, match=r"cannot read old\.txt"):
        Bank().import_file("old.txt")
    with pytest.raises(gridsmith.BankError, match="there is no bank"):
        Bank().take("app")
    with pytest.raises(gridsmith.BankError, match="not a gridsmith bank"):
        Bank("gridsmith.toml").stock()
    assert not Path("bank.sqlite").exists()
