// One of the grader's steps, told for the board that the player has, which may hold more digits.

/** @import { Game } from "./game.js" */
/** @import { Candidate, GraderStep, Step } from "./types.js" */
import { list, say } from "./words.js";

/**
 * @param {Game} game
 * @param {GraderStep} step
 * @param {(candidate: Candidate) => boolean} isOpen
 * @returns {Step}
 */
export function restate(game, step, isOpen) {
  const reason = [...step.reason];
  const placedSince = step.cells.filter((cell) => game.digit(cell) && !step.filled.includes(cell));
  if (placedSince.length) {
    reason.push(say("partly_placed", { placed: namePlaced(game, placedSince) }));
  } else if (!step.candidates.every(isOpen)) {
    reason.push(say("partly_settled"));
  }
  return {
    ...step,
    reason,
    remove: step.remove.filter(isOpen),
    candidates: step.candidates.filter(isOpen),
    links: step.links.filter(([from, to]) => isOpen(from) && isOpen(to)),
  };
}

/**
 * `4 in r1c1 and 7 in r2c3`
 * @param {Game} game
 * @param {number[]} cells
 */
function namePlaced(game, cells) {
  const { board } = game;
  const name = (/** @type {number} */ cell) =>
    say("digits_in", { digits: board.symbol(game.digit(cell)), cells: board.cellName(cell) });
  return list(cells.map(name));
}
