// The notes that come back when a digit leaves the board.
//
// A digit keeps candidates out of notes in two ways. It strips those that were there, and it hides
// those that the player would have written while it stood. Both come back wherever they apply, true
// or not. Nothing here looks at the solution, so what comes back gives no answer away.

/** @import { Board } from "./board.js" */
/** @import { Contents, Move } from "./types.js" */
import { has, only } from "./digits.js";

/**
 * @typedef {object} Lifting A move that takes out or replaces some digits.
 * @property {Board} board
 * @property {Contents[]} before
 * @property {Contents[]} after
 * @property {Move[]} past The moves before it.
 */

/**
 * The digits that a cell gets back, in its notes and in its corner notes.
 * @param {Lifting} lifting
 * @param {number} cell
 */
export function restored(lifting, cell) {
  const { board, before, after, past } = lifting;
  const seen = (/** @type {Contents[]} */ contents) => board.digitsIn(contents, board.peers[cell]);
  const unseen = seen(before) & ~seen(after);
  const back = { notes: hidden(lifting, cell), corner: 0 };
  for (let digit = 1; digit <= board.size; digit++) {
    for (const layer of /** @type {const} */ (["notes", "corner"])) {
      if (has(unseen, digit) && wasStripped(past, cell, digit, layer)) back[layer] |= only(digit);
    }
  }
  return back;
}

/**
 * Whether a note last went because a peer got its digit, and not by the player's own choice.
 * @param {Move[]} past
 * @param {number} cell
 * @param {number} digit
 * @param {"notes" | "corner"} layer
 */
function wasStripped(past, cell, digit, layer) {
  for (const move of [...past].reverse()) {
    const change = move.find((change) => change.cell === cell);
    if (!change) continue;
    const { before, after } = change;
    const placed = move[0] === change ? 0 : move[0].after.digit;
    if (has(before[layer] ^ after[layer], digit)) return placed === digit;
    const wasCleared = !placed && before[layer] && !after[layer] && before.erased === after.erased;
    if (wasCleared) return false;
  }
  return false;
}

/**
 * A cell's new candidates that the player had no reason to note, if they were noting all of them.
 * @param {Lifting} lifting
 * @param {number} cell
 */
function hidden(lifting, cell) {
  const { board, before, after } = lifting;
  const { erased, told } = after[cell];
  const gained = board.candidates(after, cell) & ~board.candidates(before, cell) & ~erased & ~told;
  if (!gained || !isMeantAsFullList(board, before, cell)) return 0;
  return gained & ~candidatesWhenLastNoted(lifting, cell);
}

/**
 * @param {Board} board
 * @param {Contents[]} contents
 * @param {number} cell
 */
function isMeantAsFullList(board, contents, cell) {
  const lacksNone = (/** @type {number} */ at) => {
    const { notes, erased, told } = contents[at];
    return !(board.candidates(contents, at) & ~(notes | erased | told));
  };
  const around = board.peers[cell].filter((peer) => !contents[peer].digit);
  const lists = around.filter((peer) => contents[peer].notes && lacksNone(peer));
  const isAmongLists = 2 * lists.length > around.length;
  // Where there was nothing to note, only the cells around can tell.
  return contents[cell].notes ? lacksNone(cell) || isAmongLists : lacksNone(cell) && isAmongLists;
}

/**
 * Winds the game back to the last move that added to a cell's notes. None, if there was no such move.
 * @param {Lifting} lifting
 * @param {number} cell
 */
function candidatesWhenLastNoted({ board, before, past }, cell) {
  const contents = [...before];
  for (const move of [...past].reverse()) {
    const addsNotes = move.some((it) => it.cell === cell && it.after.notes & ~it.before.notes);
    if (addsNotes) return board.candidates(contents, cell);
    for (const change of move) contents[change.cell] = change.before;
  }
  return 0;
}
