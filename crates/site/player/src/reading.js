// What a hint may take the player to know, from the notes on screen and from earlier hints.
//
// A digit that is missing from a cell's notes has been ruled out only if those notes are meant to
// be complete. Many players note just the digits that have two places in a box, or jot down a few.

/** @import { Game } from "./game.js" */
import { digitsOf, has, only } from "./digits.js";

/** Notes still pass as complete if this share of the cells around has none, or lacks its digit. */
const TOLERATED_GAPS = 1 / 4;

/**
 * Each cell's candidates, less those that complete notes leave out or that hints have ruled out.
 * @param {Game} game
 */
export function openCandidates(game) {
  return game.board.solution.map((answer, cell) => {
    const kept = isComplete(game, cell) ? game.notes(cell) : untold(game, cell);
    return game.candidates(cell) & (kept | only(answer));
  });
}

/**
 * The cells whose notes are meant to hold every candidate, yet lack the true digit.
 * @param {Game} game
 */
export function cellsLackingTheirDigit(game) {
  const { cells, solution } = game.board;
  return cells.filter((cell) => {
    const [notes, answer] = [game.notes(cell) & game.candidates(cell), solution[cell]];
    if (game.digit(cell) || has(notes, answer)) return false;
    // One cell can be pencilled in full on its own.
    const lacksOnlyThat = notes && (notes | only(answer)) === untold(game, cell);
    const wasStruck = has(game.contents[cell].erased, answer);
    const isList = digitsOf(notes).length > 1 && notesMoreThanPairs(game, cell);
    return isComplete(game, cell) || (lacksOnlyThat && (wasStruck || isList));
  });
}

/**
 * A cell's candidates that no hint has ruled out, or that the player has since written again.
 * @param {Game} game
 * @param {number} cell
 */
function untold(game, cell) {
  return game.candidates(cell) & (~game.contents[cell].told | game.notes(cell));
}

/**
 * Whether a cell's notes are meant to hold every candidate, to judge by those around it.
 * @param {Game} game
 * @param {number} cell
 */
function isComplete(game, cell) {
  const { boxes, peers, solution } = game.board;
  if (game.automatic) return true;
  if (!game.notes(cell)) return false;
  const noted = boxes[cell].reduce((all, mate) => all | game.notes(mate), 0);
  const around = peers[cell].filter((peer) => !game.digit(peer));
  const gaps = around.filter((peer) => !has(game.notes(peer), solution[peer]));
  return (
    gaps.length <= TOLERATED_GAPS * around.length &&
    !(widespread(game, cell) & ~noted) &&
    [cell, ...around].some((it) => notesMoreThanPairs(game, it))
  );
}

/**
 * Whether the player has noted a digit here that has more than two places in the box. Late in a
 * game, nothing else tells complete notes from those of a box's pairs.
 * @param {Game} game
 * @param {number} cell
 */
function notesMoreThanPairs(game, cell) {
  const isOwnWork = !game.contents[cell].told;
  return isOwnWork && (game.notes(cell) & game.candidates(cell) & widespread(game, cell)) !== 0;
}

/**
 * The digits with more than two places in a cell's box.
 * @param {Game} game
 * @param {number} cell
 */
function widespread(game, cell) {
  let [once, twice, more] = [0, 0, 0];
  for (const mate of game.board.boxes[cell]) {
    const digits = untold(game, mate);
    [once, twice, more] = [once | digits, twice | (once & digits), more | (twice & digits)];
  }
  return more;
}
