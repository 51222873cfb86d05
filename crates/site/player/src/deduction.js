// Chooses the next step for the board as the player has it.
//
// The grader's steps assume its own order of solving. They still serve any order, because a sound
// deduction stays sound when more is known. Singles are found afresh, and once none is left the
// choice is the first step whose result the player does not yet know. They then know every earlier
// step's result, which is at least what the grader knew when it took that step.

/** @import { Game } from "./game.js" */
/** @import { Candidate, Step } from "./types.js" */
import { has, only } from "./digits.js";
import { openCandidates } from "./reading.js";
import { restate } from "./restating.js";
import { simplestSingles } from "./singles.js";

/**
 * @typedef {object} Deduction
 * @property {Step} step One whose move changes the screen.
 * @property {Step[]} lemmas Removals that come before it, and that partial notes happen to agree
 *   with. They have no move to make, so the hint must explain them along with the step.
 * @property {number[]} open Each cell's candidates before the step.
 * @property {number[]} left And after it.
 */

/**
 * @param {Game} game An unfinished game with no wrong digit.
 * @param {number} near Of equally simple singles, the one closest to this cell is chosen.
 * @returns {Deduction}
 */
export function deduce(game, near) {
  const lemmas = [];
  let open = openCandidates(game);
  // A single that the digits alone give needs no trust in anyone's notes.
  const plain = nearestSingle(
    game,
    open.map((_, cell) => game.candidates(cell)),
    near,
  );
  for (;;) {
    const step = plain ?? nearestSingle(game, open, near) ?? firstOpenStep(game, open);
    const left = [...open];
    for (const [cell, digit] of step.remove) left[cell] &= ~only(digit);
    if (step.place.length || step.remove.some(([cell]) => game.notes(cell) !== left[cell])) {
      return { step, lemmas, open, left };
    }
    lemmas.push(step);
    open = left;
  }
}

/**
 * @param {Game} game
 * @param {number[]} open
 * @param {number} near
 * @returns {Step | undefined}
 */
function nearestSingle(game, open, near) {
  const [row, column] = game.board.position(near);
  const distance = (/** @type {Step} */ step) => {
    const [stepRow, stepColumn] = game.board.position(step.place[0][0]);
    return Math.hypot(stepRow - row, stepColumn - column);
  };
  return simplestSingles(game, open).sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * There always is one where no single is left, since the grader's steps finish the puzzle.
 * @param {Game} game
 * @param {number[]} open
 * @returns {Step}
 */
function firstOpenStep(game, open) {
  const isOpen = (/** @type {Candidate} */ [cell, digit]) => has(open[cell], digit);
  const [step] = game.board.steps.filter((it) => [...it.place, ...it.remove].some(isOpen));
  return restate(game, step, isOpen);
}
