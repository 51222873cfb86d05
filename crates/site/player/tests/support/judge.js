// A plain account of what a board shows, and of what the grader knew, to judge hints by.

import assert from "node:assert/strict";
import { DIGITS, digitsOf, setOf } from "../../src/digits.js";
import { suitsMarks } from "./marks.js";

/** All that a player sees in the cells. */
export function screen(game) {
  return game.board.cells.map((cell) => `${game.digit(cell)}/${game.notes(cell)}`).join();
}

/** The digits that no peer of an empty cell holds. */
export function unseen(board, digits, cell) {
  if (digits[cell] || !board.solution[cell]) return [];
  const seen = board.peers[cell].map((peer) => digits[peer]);
  return DIGITS.slice(0, board.size).filter((digit) => !seen.includes(digit));
}

/** Those of them that suit its marks, and that other digits would make up to its cage's sum. */
export function possible(board, digits, cell) {
  const cage = board.cageOf(cell);
  const suited = unseen(board, digits, cell).filter((it) => suitsMarks(board, digits, cell, it));
  if (!cage?.sum) return suited;
  const canComplete = (used, least) => {
    const rest = used.reduce((rest, digit) => rest - digit, cage.sum);
    if (used.length === cage.cells.length) return rest === 0;
    const free = DIGITS.slice(least, Math.min(rest, board.size)).filter((it) => !used.includes(it));
    return free.some((digit) => canComplete([...used, digit], digit));
  };
  const placed = cage.cells.map((mate) => digits[mate]).filter(Boolean);
  return suited.filter((digit) => canComplete([...placed, digit], 0));
}

/** For each step in a day's JSON: the digits and candidates that it started from. */
export function premisesOf(board, record) {
  const digits = [...board.givens];
  const removed = digits.map(() => 0);
  return record.steps.map((step) => {
    const open = digits.map((_, cell) => setOf(possible(board, digits, cell)) & ~removed[cell]);
    const premise = { step, digits: [...digits], open };
    for (const { cell, digit } of step.place) digits[cell] = digit;
    for (const { cell, digit } of step.remove) removed[cell] |= setOf([digit]);
    return premise;
  });
}

/** A hint's step must be right, and follow from the candidates that the hint takes as open. */
export function assertFollows(game, { step, open }, premises) {
  const { board } = game;
  for (const [cell, digit] of step.remove) assert.notEqual(board.solution[cell], digit);
  for (const [cell, digit] of step.place) assert.equal(board.solution[cell], digit);
  const [cell, digit] = step.place[0] ?? [];
  const placesIn = (cells) => cells.filter((at) => digitsOf(open[at]).includes(digit));
  if (step.technique === "naked-single") {
    assert.deepEqual(digitsOf(open[cell]), [digit]);
  } else if (step.technique.startsWith("hidden-single")) {
    assert.deepEqual(placesIn(board.houses[step.houses[0]].cells), [cell]);
  } else if (step.technique === "cage-combination" && digit) {
    const empty = board.cageOf(cell).cells.filter((at) => !game.digit(at));
    assert.deepEqual(empty, [cell]);
  } else {
    const knowsAsMuch = (premise) =>
      board.cells.every(
        (at) => game.digit(at) || (!premise.digits[at] && !(open[at] & ~premise.open[at])),
      );
    const own = premises.filter(
      ({ step: { technique, cells } }) =>
        technique === step.technique && `${cells}` === `${step.cells}`,
    );
    assert.ok(own.some(knowsAsMuch), `not yet justified: ${step.reason}`);
  }
}
