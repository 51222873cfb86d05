// Hints, notes and candidates, in seeded games on boards of houses and cages.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { findClashes } from "../src/clashes.js";
import { digitsOf, has, setOf } from "../src/digits.js";
import { findHint } from "../src/hints.js";
import { Round } from "../src/round.js";
import { changeSetting } from "../src/settings.js";
import { STYLES, digitsOn, pencil, play } from "./support/games.js";
import { boardsOfToday, erase, readHint, seeded, setAutomatic, tap } from "./support/headless.js";
import { possible, premisesOf, screen, unseen } from "./support/judge.js";
import * as product from "./support/product.js";

const SEEDS = Number(process.env.GRIDSMITH_HINT_SEEDS ?? 1);

product.importClassics(2);
const stock = product.gridsmith("export --format jsonl").trim().split("\n");
const rungs = stock.map((line) => JSON.parse(line).hardest);
const slots = [...new Set(rungs)]
  .filter((rung) => rungs.indexOf(rung) !== rungs.lastIndexOf(rung))
  .map((rung) => `hardest = "${rung}"`);
for (const order of [
  "diagonal hard",
  "hyper expert",
  "killer easy",
  "killer hard",
  "killer expert",
  "samurai medium",
  "jigsaw hard",
  "6x6+killer medium",
  "12x12 medium",
]) {
  const [variant, level] = order.split(" ");
  product.importVariant(variant, level, 2);
  slots.push(`variant = "${variant}"\nlevel = "${level}"`);
}
product.buildSite(slots.map((slot) => `[[slot]]\n${slot}`).join("\n"));
const boards = boardsOfToday();
const records = product.dayRecord(product.TODAY).puzzles;
const boardOf = (slot) => boards[records.findIndex((record) => record.slot === slot)];

beforeEach(() => changeSetting("automatic", false));

for (const [index, board] of boards.entries()) {
  test(`hints finish in every style of notes: ${records[index].slot}`, () => {
    const premises = premisesOf(board, records[index]);
    for (let seed = 0; seed < SEEDS; seed++) {
      for (const [at, style] of Object.keys(STYLES).entries()) {
        for (const errs of [false, true]) {
          play(board, premises, style, errs, seeded(1 + 1e4 * seed + 100 * index + 2 * at + errs));
        }
      }
    }
  });
}

function followHint(game) {
  const hint = findHint(game, 0);
  hint.apply(hint.moves);
}

/** A round in which every single has been placed, with notes in this style. */
function stuck(board, style) {
  const round = new Round(board);
  setAutomatic(round, false);
  const { game } = round;
  while (findHint(game, 0).step.place.length) followHint(game);
  pencil({ round, game, shown: [] }, STYLES[style]);
  return round;
}

const hardClassics = ["pointing", "naked-pair", "x-wing", "xy-wing", "aic"].map(boardOf);

test("notes of a box's pairs are not taken for deductions", () => {
  for (const board of hardClassics) {
    const [bare, noted] = ["none", "two places in a box"].map((style) => stuck(board, style).game);
    assert.deepEqual(findHint(noted, 0).removals[0], findHint(bare, 0).removals[0]);
  }
});

test("a removal made without a hint counts in complete notes", () => {
  for (const board of hardClassics) {
    const round = stuck(board, "complete");
    const { remove } = findHint(round.game, 0).step;
    for (const candidate of remove) tap(round, ...candidate);
    assert.ok(!findHint(round.game, 0).removals.some((it) => `${it}` === `${remove[0]}`));
  }
});

test("complete notes that lack the true digit are reported, in any cell", () => {
  for (const board of [...hardClassics, boardOf("hard-killer"), boardOf("medium-samurai")]) {
    for (const style of ["complete", "automatic"]) {
      const round = stuck(board, style);
      setAutomatic(round, style === "automatic");
      for (const cell of board.cells.filter((cell) => !round.game.digit(cell))) {
        tap(round, cell, board.solution[cell]);
        const hint = findHint(round.game, 0);
        assert.deepEqual([hint.step, hint.targets], [undefined, [cell]]);
        hint.apply(hint.moves);
        assert.ok(has(round.game.notes(cell), board.solution[cell]));
      }
    }
  }
});

test("a note tapped on and off changes nothing, even just after a hint about it", () => {
  for (const style of ["none", "two places in a box"]) {
    for (const round of hardClassics.map((board) => stuck(board, style))) {
      const [stage, contents] = [readHint(round), [...round.game.contents]];
      const { removals } = round.openHint.hint;
      round.dismiss();
      for (const [cell, digit] of removals) {
        if (has(round.game.notes(cell), digit)) continue;
        tap(round, cell, digit);
        tap(round, cell, digit);
      }
      assert.deepEqual([readHint(round), round.game.contents], [stage, contents]);
    }
  }
});

test("wrong digits give back the notes that they stripped, however they go", () => {
  for (const removal of ["erase", "hint", "overwrite"]) {
    const round = stuck(boardOf("aic"), "complete");
    const { game, board } = round;
    const before = screen(game);
    const wrong = board.cells.filter(
      (cell) => has(game.notes(cell), 5) && board.solution[cell] !== 5,
    );
    assert.ok(wrong.length > 2);
    for (const cell of wrong) tap(round, cell, 5, false);
    if (removal === "overwrite") for (const cell of wrong) tap(round, cell, 6, false);
    if (removal === "hint") followHint(game);
    else for (const cell of wrong) erase(round, cell);
    assert.equal(screen(game), before, removal);
  }
});

test("notes that were written beside wrong digits are whole again once those go", () => {
  for (const [index, board] of boards.entries()) {
    for (const removal of ["erase", "hint", "overwrite"]) {
      const random = seeded(1 + index + removal.length);
      const round = new Round(board);
      const { game } = round;
      const wrong = [];
      while (wrong.length < 3) {
        const cell = board.cells[random(board.cells.length)];
        const digit = digitsOf(game.candidates(cell)).find((it) => it !== board.solution[cell]);
        if (!digit) continue;
        tap(round, cell, digit, false);
        wrong.push(cell);
      }
      pencil({ round, game, shown: [] }, STYLES.complete);
      if (removal === "hint") followHint(game);
      for (const cell of wrong) {
        if (removal === "erase") erase(round, cell);
        if (removal === "overwrite") tap(round, cell, board.solution[cell], false);
      }
      for (const cell of board.cells) {
        const lacking = setOf(possible(board, digitsOn(game), cell)) & ~game.notes(cell);
        assert.equal(lacking, 0, `${records[index].slot}, ${removal}: ${board.cellName(cell)}`);
      }
    }
  }
});

test("a digit that is written and erased leaves partial notes as they were", () => {
  for (const style of ["none", "two places in a box", "two digits in a cell"]) {
    const round = stuck(boardOf("aic"), style);
    const { game, board } = round;
    const before = screen(game);
    for (const cell of board.cells.filter((cell) => !game.digit(cell))) {
      tap(round, cell, digitsOf(game.candidates(cell))[0], false);
      erase(round, cell);
      assert.equal(screen(game), before, style);
    }
  }
});

test("a killer's candidates are those that the grader's steps start from", () => {
  for (const slot of ["easy-killer", "hard-killer", "expert-killer", "medium-6x6+killer"]) {
    const { game, board } = new Round(boardOf(slot));
    for (const { step, digits, open } of premisesOf(board, records[boards.indexOf(board)])) {
      for (const cell of board.cells) {
        assert.deepEqual(digitsOf(game.candidates(cell)), possible(board, digits, cell));
      }
      for (const { cell, digit } of step.remove) assert.ok(has(open[cell], digit), step.text);
      for (const { cell, digit } of step.place) {
        if (step.technique === "naked-single") assert.deepEqual(digitsOf(open[cell]), [digit]);
        game.place(cell, digit);
      }
    }
  }
});

test("a digit that no combination of its cage has is a clash at once", () => {
  const { game, board } = new Round(boardOf("hard-killer"));
  const verdicts = new Set();
  for (const cell of board.cells) {
    for (const digit of unseen(board, board.givens, cell)) {
      game.place(cell, digit);
      const clashes = findClashes(game).length > 0;
      assert.equal(clashes, !possible(board, board.givens, cell).includes(digit));
      verdicts.add(clashes);
      game.undo();
    }
  }
  assert.equal(verdicts.size, 2);
});

test("automatic candidates keep a jotting that was erased, but not one struck from a full list", () => {
  const round = stuck(boardOf("aic"), "none");
  const { game, board } = round;
  const cell = board.cells.find((cell) => digitsOf(game.candidates(cell)).length > 2);
  const digits = digitsOf(game.candidates(cell));
  const automaticAfter = (taps) => {
    setAutomatic(round, false);
    for (const digit of taps) tap(round, cell, digit);
    setAutomatic(round, true);
    return digitsOf(game.notes(cell));
  };
  assert.deepEqual(automaticAfter([digits[0], digits[1], digits[0], digits[1]]), digits);
  assert.deepEqual(automaticAfter([...digits, digits[0]]), digits.slice(1));
});

test("striking the true digit from the candidates that a hint wrote is reported", () => {
  const round = stuck(boardOf("aic"), "none");
  const { game, board } = round;
  const isList = (cell) => digitsOf(game.notes(cell)).length > 1;
  while (!board.cells.some(isList)) {
    readHint(round);
    round.advanceHint();
  }
  const cell = board.cells.find(isList);
  tap(round, cell, board.solution[cell]);
  assert.match(readHint(round).lead, new RegExp(`^Note . in ${board.cellName(cell)}:`));
});
