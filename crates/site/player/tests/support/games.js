// Seeded games in many styles of notes. Hints must rest on what is on screen or has been shown,
// every move must change the screen, doing it by hand must count, and hints alone must finish.

import assert from "node:assert/strict";
import { digitsOf, has, setOf } from "../../src/digits.js";
import { findHint } from "../../src/hints.js";
import { Round } from "../../src/round.js";
import { erase, readHint, setAutomatic, tap } from "./headless.js";
import { assertFollows, possible, screen, unseen } from "./judge.js";

export const digitsOn = (game) => game.contents.map(({ digit }) => digit);

/** The notes that each style writes in a cell, from every cell's candidates. */
export const STYLES = {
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

/** Plays to the end by hints. `hear` is given the game and the words of each step. */
export function play(board, premises, style, errs, random, hear = () => {}) {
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
      hear(game, hint.step, said);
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
export function pencil(sitting, style) {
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
