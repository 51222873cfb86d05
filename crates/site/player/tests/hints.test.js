// Seeded games in many styles of notes. Hints must rest on what is on screen or has been shown,
// every move must change the screen, doing it by hand must count, and hints alone must finish.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { findClashes } from "../src/clashes.js";
import { digitsOf, has, setOf } from "../src/digits.js";
import { findHint } from "../src/hints.js";
import { Round } from "../src/round.js";
import { changeSetting } from "../src/settings.js";
import { boardsOfToday, erase, readHint, seeded, setAutomatic, tap } from "./support/headless.js";
import { assertFollows, possible, premisesOf, screen, unseen } from "./support/judge.js";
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

const digitsOn = (game) => game.contents.map(({ digit }) => digit);

beforeEach(() => changeSetting("automatic", false));

/** The notes that each style writes in a cell, from every cell's candidates. */
const STYLES = {
  none: () => [],
  automatic: () => [],
  complete: (all, cell) => all[cell],
  "complete, ignoring sums": (all, cell, { game }) => unseen(game.board, digitsOn(game), cell),
  "two places in a box": (all, cell, { game }) =>
    all[cell].filter(
      (it) => game.board.boxes[cell].filter((at) => all[at].includes(it)).length === 2,
    ),
  "two digits in a cell": (all, cell) => (all[cell].length === 2 ? all[cell] : []),
  scattered: (all, cell, { random }) => all[cell].filter(() => random(4) === 0),
};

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

function play(board, premises, style, errs, random) {
  const round = new Round(board);
  const { game } = round;
  setAutomatic(round, style === "automatic");
  const shown = board.solution.map(() => 0);
  const sitting = { round, game, random, shown };
  for (let turn = 0; !game.solved; turn++) {
    assert.ok(turn < 10 * board.cells.length, `${style}: the hints make no progress`);
    if (turn === 0 || random(errs ? 8 : 2) === 0) pencil(sitting, STYLES[style]);
    if (errs && random(4) === 0) strayMove(sitting);
    if (game.solved) break;
    round.selection.only(board.cells[random(board.cells.length)]);
    const stage = readHint(round);
    const { hint } = round.openHint;
    const said = `${style}: ${[stage.lead, ...stage.details].join(" ")}`;
    assert.doesNotMatch(
      JSON.stringify(hint.stages),
      /\{\w+\}|undefined|-(left|right) grid|centre grid/,
    );
    if (hint.step) {
      assertFollows(game, hint, premises);
      for (const [cell, digit] of hint.removals) shown[cell] |= setOf([digit]);
      const isPartial = !errs && ["none", "two places in a box"].includes(style);
      assertRestsOnWhatIsKnown(sitting, hint, said, isPartial);
    } else if (!errs) {
      assert.equal(style, "scattered", `sound notes are called a mistake: ${said}`);
    }
    const before = screen(game);
    if (random(2)) round.advanceHint();
    else followByHand(round, stage, random(2));
    assert.equal(round.openHint, undefined, `it is still open: ${said}`);
    assert.notEqual(screen(game), before, `nothing changed: ${said}`);
    if (hint.step?.remove.length) {
      const again = findHint(game, 0).step?.remove.map(String) ?? [];
      assert.ok(!hint.step.remove.some((it) => again.includes(`${it}`)), `it came back: ${said}`);
    }
  }
}

/** Adds the notes that a style lacks, short of those that hints have been seen to remove. */
function pencil(sitting, style) {
  const { round, game, shown } = sitting;
  const { board } = game;
  const digits = digitsOn(game);
  const all = digits.map((_, cell) =>
    possible(board, digits, cell).filter((digit) => !has(shown[cell], digit)),
  );
  for (const cell of board.cells) {
    const lacking = setOf(style(all, cell, sitting)) & ~game.notes(cell) & ~shown[cell];
    for (const digit of digitsOf(lacking)) tap(round, cell, digit);
  }
}

/** Anywhere on the board: a cleared cell, a note on or off, or a digit that may be wrong. */
function strayMove({ round, game, random }) {
  const { cells, solution, size } = game.board;
  const cell = cells[random(cells.length)];
  const kind = random(5);
  if (kind === 0) erase(round, cell);
  else if (kind === 1) tap(round, cell, solution[cell], false);
  else tap(round, cell, 1 + random(size), kind > 2);
}

/** Whatever a hint takes as ruled out, a hint has shown, or notes that may be complete lack. */
function assertRestsOnWhatIsKnown({ game, shown }, { open }, said, isPartial) {
  const digits = digitsOn(game);
  for (const cell of game.board.cells) {
    const unshown = setOf(possible(game.board, digits, cell)) & ~open[cell] & ~shown[cell];
    const isOnScreen = !isPartial && game.notes(cell) && !(game.notes(cell) & unshown);
    assert.ok(!unshown || isOnScreen, `${game.board.cellName(cell)} hides a premise: ${said}`);
  }
}

/** Does what a hint's first words say, with Notes on or off. */
function followByHand(round, { lead }, asNote) {
  const { board } = round;
  const named = (text) =>
    text.split(";").flatMap((clause) => {
      const cells = [...clause.matchAll(/r(\d+)c(\d+)/g)];
      const digits = clause.match(/\b[1-9A-G]\b/g) ?? [];
      return cells.flatMap(([, row, column]) =>
        digits.map((digit) => [(row - 1) * board.side + (column - 1), parseInt(digit, 17)]),
      );
    });
  for (const [cell, digit] of named(lead)) {
    if (lead.includes("wrong")) erase(round, cell);
    else tap(round, cell, digit, asNote);
  }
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
