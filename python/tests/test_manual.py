"""The manual's examples, run as they are written."""

import json
import re
import runpy
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any
from wsgiref.util import setup_testing_defaults

import gridsmith
import pytest
from conftest import COMMAND, command

MANUAL = Path(__file__).parents[2] / "docs" / "python.md"


def blocks(heading: str, language: str, page: Path = MANUAL) -> str:
    section = page.read_text().split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return "".join(re.findall(rf"```{language}\n(.*?)```", section, re.DOTALL))


def run(heading: str, page: Path = MANUAL) -> dict[str, Any]:
    Path("example.py").write_text(blocks(heading, "python", page))
    return runpy.run_path("example.py")


def test_the_first_example(bank: gridsmith.Bank) -> None:
    example = run("A first look")
    assert example["puzzle"].grade().level == "hard"
    assert bank.stock() == 35


def backend(heading: str, monkeypatch: pytest.MonkeyPatch) -> Callable[[str], tuple[str, Any]]:
    """Sets a recipe up, and gives a function from a path to its status and its JSON."""
    monkeypatch.setenv("PATH", str(COMMAND.parent), prepend=":")
    subprocess.run(["sh", "-ec", blocks(heading, "sh")], check=True)
    application = run(heading)["application"]

    def get(path: str) -> tuple[str, Any]:
        request, statuses = {"PATH_INFO": f"/{path}"}, []
        setup_testing_defaults(request)
        (body,) = application(request, lambda status, _: statuses.append(status))
        return statuses[0][:3], json.loads(body)

    return get


def test_the_pool_is_the_same_for_everyone(monkeypatch: pytest.MonkeyPatch) -> None:
    get = backend("Recipe: a backend that serves one pool", monkeypatch)
    pool = command("export", "--publication", "pool", "--format", "jsonl")
    assert len({record["level"] for record in pool[:100]}) == 6
    Path("bank.sqlite").chmod(0o444)
    assert get("1") == get("1") == get(pool[0]["id"]) == ("200", pool[0])
    assert get("5000") == ("200", pool[-1])
    spare = next(gridsmith.Bank().records(unpublished=True))
    assert {get(path)[0] for path in ["0", "5001", "9" * 30, "", "easy", spare.id]} == {"404"}


def test_the_backend_serves_each_puzzle_once(monkeypatch: pytest.MonkeyPatch) -> None:
    get = backend("Recipe: a backend that serves the next puzzle", monkeypatch)
    (status, first), (_, second) = get("easy"), get("easy")
    assert (status, first["level"]) == ("200", "easy") and first["id"] != second["id"]
    assert get("esay")[0] == "404"
    bank = gridsmith.Bank()
    bank.take("the rest", bank.stock(level="easy"), level="easy")
    assert get("easy")[0] == "503"


def test_the_split_keeps_every_disguise_on_one_side() -> None:
    split_of = run("Recipe: a data set whose split cannot leak")["split_of"]
    ids = set()
    for split in ["train", "test"]:
        records = [json.loads(line) for line in Path(f"{split}.jsonl").read_text().splitlines()]
        ids |= {record["id"] for record in records}
        assert len(records) > 500
        for record in records[:200]:
            disguise = record["puzzle"][::-1].translate(str.maketrans("123456789", "912345678"))
            assert split_of(gridsmith.Puzzle(disguise).id) == split
    assert len(ids) == 10_000


def test_the_tutor_gives_a_hint_in_german() -> None:
    hint = run("Recipe: a tutor", MANUAL.with_name("teaching.md"))["hint"]
    assert "Drachen" in hint.steps[0].text
