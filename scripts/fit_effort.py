#!/usr/bin/env python3
"""Fits the weights in crates/logic/src/effort.rs to players' times, and cross-validates them.

Usage, from the top of the checkout: scripts/fit_effort.py HUMAN_TIMES_CSV
The file has the columns `puzzle`, `players` and `mean_seconds`. Needs numpy and cargo.
Exits with 1 if the cross-validated or the shipped model falls short of the target.
"""

import argparse
import csv
import itertools
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Rows = NDArray[np.bool_]

TARGET = 0.67
FOLDS = 10
SHUFFLES = 5
TERMS = ("per cell", "scarcity", "line search", "naked search", "harder round")
# A mean of few players is noisy, but beyond about this many the model's own error dominates.
ENOUGH_PLAYERS = 30
# Misses by more than this, as a log ratio, count linearly: some players left the clock running.
OUTLIER = 0.25


class Round(NamedTuple):
    rung: str
    open: int
    width: int
    choices: int


class Shape(NamedTuple):
    """The model's constants that are not weights."""

    plenty: int
    power: int
    damping: int


SHIPPED = Shape(plenty=8, power=2, damping=2)
SHAPES = [Shape(*shape) for shape in itertools.product((4, 6, 8, 10), (1, 2, 3), (1, 2, 4))]


def grade(puzzles: list[str]) -> tuple[Floats, list[list[Round]]]:
    """Each puzzle's shipped effort, and its rounds."""
    command = ["cargo", "run", "--quiet", "--package", "gridsmith-logic", "--example", "rounds"]
    output = subprocess.check_output(command, input="\n".join(puzzles), text=True)
    efforts, rounds = [], []
    for effort, *fields in map(str.split, output.splitlines()):
        parts = [field.split(":") for field in fields]
        efforts.append(float(effort))
        rounds.append([Round(rung, *map(int, numbers)) for rung, *numbers in parts])
    return np.array(efforts), rounds


def terms(rounds: list[Round], shape: Shape) -> list[float]:
    """What each weight multiplies, in the order of TERMS."""
    cells = scarcity = line = naked = harder = 0.0
    for rung, open_cells, width, choices in rounds:
        if "single" not in rung:
            harder += 1
            continue
        emptiness = (open_cells / 50) ** shape.power
        cells += width
        scarcity += emptiness * max(0, shape.plenty - choices)
        line += emptiness / (width + shape.damping) * (rung == "hidden-single-line")
        naked += emptiness / (width + shape.damping) * (rung == "naked-single")
    return [cells, scarcity, line, naked, harder]


def spearman(one: Floats, other: Floats) -> float:
    def ranks(values: Floats) -> Floats:
        _, which, ties = np.unique(values, return_inverse=True, return_counts=True)
        return np.asarray((np.cumsum(ties) - (ties - 1) / 2)[which], dtype=np.float64)

    return float(np.corrcoef(ranks(one), ranks(other))[0, 1])


def fit(table: Floats, seconds: Floats, trust: Floats) -> Floats:
    """The weights that bring the log of the estimate closest to the log of the time."""
    weights = np.linalg.lstsq(table / seconds[:, None], np.ones(len(seconds)), rcond=None)[0]
    for _ in range(6):
        estimate = table @ weights
        miss = np.log(seconds / estimate)
        pull = np.sqrt(trust * OUTLIER / np.maximum(np.abs(miss), OUTLIER))
        weights += np.linalg.lstsq(table * (pull / estimate)[:, None], miss * pull, rcond=None)[0]
    return np.asarray(weights, dtype=np.float64)


def cross_validate(seconds: Floats, train: Callable[[Rows], Floats]) -> float:
    """`train` estimates every puzzle from the rows it is given; only the others are scored."""
    scores = []
    for seed in range(SHUFFLES):
        folds = np.random.RandomState(seed).permutation(len(seconds)) % FOLDS
        estimates = np.zeros(len(seconds))
        for fold in range(FOLDS):
            estimates[folds == fold] = train(folds != fold)[folds == fold]
        scores.append(spearman(estimates, seconds))
    return float(np.mean(scores))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("times", type=Path)
    with parser.parse_args().times.open(newline="", encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    seconds = np.array([float(row["mean_seconds"]) for row in rows])
    trust = np.array([1 / (1 / int(row["players"]) + 1 / ENOUGH_PLAYERS) for row in rows])
    shipped, rounds = grade([row["puzzle"] for row in rows])
    tables = {shape: np.array([terms(each, shape) for each in rounds]) for shape in SHAPES}

    def train(seen: Rows) -> Floats:
        # The shape is chosen again in each fold, so that it too is judged on unseen puzzles.
        fits: list[Floats] = [
            table @ fit(table[seen], seconds[seen], trust[seen]) for table in tables.values()
        ]
        return fits[np.argmax([spearman(estimate[seen], seconds[seen]) for estimate in fits])]

    for name, weight in zip(TERMS, fit(tables[SHIPPED], seconds, trust), strict=True):
        print(f"{name:<14}{weight:8.2f} s")
    unseen, in_sample = cross_validate(seconds, train), spearman(shipped, seconds)
    print(f"Spearman, cross-validated: {unseen:.3f}")
    print(f"Spearman, as shipped, on all {len(rows)} puzzles: {in_sample:.3f}")
    print(f"Median error, as shipped: {np.median(np.abs(shipped / seconds - 1)):.0%}")
    return 0 if min(unseen, in_sample) >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
