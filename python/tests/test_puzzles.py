import pickle
from pathlib import Path
from typing import Any

import gridsmith
import pytest
from conftest import LINE, command
from gridsmith import Puzzle
from gridsmith.selection import Range


@pytest.mark.parametrize(
    "variant", ["classic", "killer", "6x6+jigsaw", "samurai", "anti-king", "6x6+thermo+sandwich"]
)
def test_records_are_the_commands_and_read_back(variant: str) -> None:
    records = gridsmith.generate(2, variant=variant, level="easy", seed=7)
    flags = f"--count 2 --variant {variant} --level easy --seed 7 --format jsonl"
    assert [record.to_dict() for record in records] == command("generate", *flags.split())
    for record in records:
        puzzle = Puzzle(record)
        assert puzzle == Puzzle(record.to_dict()) == Puzzle(str(puzzle))
        assert (puzzle.solve(), puzzle.grade()) == (record.solution, record)
        for field in ["puzzle", "variant", "regions", "cages", "marks", "clues", "id", "canonical"]:
            assert getattr(puzzle, field) == getattr(record, field)
        assert pickle.loads(pickle.dumps((puzzle, record))) == (puzzle, record)


def test_a_puzzle_is_checked_graded_and_explained() -> None:
    rows = [[int(cell) for cell in LINE[at : at + 9].replace(".", "0")] for at in range(0, 81, 9)]
    (puzzle,) = {Puzzle(LINE), Puzzle(rows)}
    assert (puzzle.id, puzzle.grade().hardest) == ("K7UZQZ7UQVS6EUQC", "xy-wing")
    assert puzzle.check() == gridsmith.Check("unique", [])
    cells = list(LINE)
    for step in puzzle.explain():
        for cell, digit in step.place:
            cells[cell] = str(digit)
    assert "".join(cells) == puzzle.solve()
    assert Puzzle("9" + LINE[1:]).check().clashes[0] == gridsmith.Clash("row 1", 9, [0, 1])
    assert Puzzle("." * 16, variant="4x4").count_solutions(1000) == 288


@pytest.mark.parametrize("clues", [(30, 31), [30, 31], "30..31", range(30, 32)])
def test_a_range_is_written_in_several_ways(clues: Range) -> None:
    assert {record.clues for record in gridsmith.generate(20, clues=clues, seed=1)} <= {30, 31}


def test_every_key_of_a_target_is_followed() -> None:
    Path("pattern.txt").write_text("".join("." if cell == "." else "x" for cell in LINE))
    (record,) = gridsmith.generate(pattern=Path("pattern.txt"), seed=1, rate_se=False)
    assert [cell == "." for cell in record.puzzle] == [cell == "." for cell in LINE]
    assert record.se is None
    (record,) = gridsmith.generate(
        hardest="Naked Pair", symmetry="rot90", effort=(None, 900), se=(3, 4), balanced=True, seed=1
    )
    assert (record.hardest, record.symmetry) == ("naked-pair", "rot90")
    assert record.effort <= 900 and record.se is not None and 3 <= record.se <= 4
    assert set(record.puzzle) == set(".123456789")


def test_a_level_is_made_to_its_profile_unless_minimal_is_asked_for() -> None:
    assert all(record.clues >= 36 for record in gridsmith.generate(10, level="easy", seed=1))
    minimal = gridsmith.generate(10, level="easy", clues="minimal", seed=1)
    assert all(record.clues < 36 for record in minimal)


def test_a_configuration_names_the_levels() -> None:
    config = Path("levels.toml")
    config.write_text('[[level]]\nname = "quick"\neffort_up_to = 220\n[[level]]\nname = "long"\n')
    (record,) = gridsmith.generate(level="quick", config=config, seed=1)
    assert (record.level, Puzzle(record).grade().level) == ("quick", "easy")
    assert Puzzle(record).grade(config=config) == record
    with pytest.raises(gridsmith.ConfigError, match="absent"):
        Puzzle(LINE).grade(config="absent.toml")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"level": "hrad"}, 'did you mean "hard"'),
        ({"levle": "hard"}, 'did you mean "level"'),
        ({"clues": (26, 22)}, "clues: .* reversed"),
        ({"clues": 16}, "at least 17"),
        ({"variant": "hyper+jigsaw"}, "hyper and jigsaw"),
        ({"count": -1}, "count: .* found -1"),
    ],
)
def test_a_bad_key_is_named(keys: dict[str, Any], cause: str) -> None:
    with pytest.raises(gridsmith.SelectionError, match=cause):
        gridsmith.generate(**keys)


def test_a_bad_puzzle_has_an_exception_of_its_own() -> None:
    with pytest.raises(gridsmith.ParseError, match="found 80"):
        Puzzle(LINE[1:])
    with pytest.raises(gridsmith.NoSolutionError):
        Puzzle("9" + LINE[1:]).solve()
    with pytest.raises(gridsmith.MultipleSolutionsError):
        Puzzle("." * 81).grade()
    with pytest.raises(TypeError, match="found bytes"):
        Puzzle(LINE.encode())


def test_puzzles_that_run_out_are_an_error_that_keeps_those_made() -> None:
    with pytest.raises(gridsmith.GaveUpError, match="57 short of 200") as raised:
        gridsmith.generate(200, variant="4x4", clues=4, seed=1)
    assert len({record.id for record in raised.value.records}) == 143


def test_a_time_limit_gives_fewer() -> None:
    assert len(gridsmith.generate(10**12, time_limit=0.1)) < 10**12


def test_a_hint_starts_from_the_players_board() -> None:
    (drill,) = gridsmith.generate(1, teaches="skyscraper", seed=7)
    flags = "--teaches skyscraper --seed 7 --format jsonl"
    assert [drill.to_dict()] == command("generate", *flags.split())
    assert drill.practice is not None
    entries, notes = drill.practice["entries"], drill.practice["notes"]
    step = Puzzle(drill).hint(entries, notes, "de", technique="skyscraper").steps[0]
    assert (step.technique, step.name) == ("turbot-fish", "skyscraper")
    assert "Wolkenkratzer" in step.text

    cell = entries.index(".")
    notes[cell] = notes[cell].replace(drill.solution[cell], "")
    missing = gridsmith.Mistake(cell, int(drill.solution[cell]), "missing")
    assert Puzzle(drill).hint(entries, notes) == gridsmith.Hint([], [missing])
    with pytest.raises(gridsmith.ParseError, match="entries"):
        Puzzle(drill).hint("123")
