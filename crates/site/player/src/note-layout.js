// Where a cell's notes stand, so that they can be read however small the cell is.

/** @import { Board } from "./board.js" */
/** @import { Look } from "./looks.js" */

/**
 * A grid of notes within a cell.
 * @typedef {object} NoteLayout
 * @property {boolean} isKeypad Whether each digit has a place of its own.
 * @property {number} columns
 * @property {number} rows
 * @property {number} size Of the type, as a share of the cell's width.
 * @property {number} gap What they leave free at each side, likewise.
 * @property {number[]} digits By place, in reading order.
 * @property {boolean} isCut Whether some did not fit, so that a sign for more follows the last.
 */

/** Below this many pixels a note cannot be read. */
const SMALLEST_NOTE = 8;
/** Notes that keep together are no larger than this share of a cell, or they pass for digits. */
const LARGEST_SIZE = 0.28;
/** The share of a cell that notes leave free at each side, and where marks stand on its edges. */
const [GAP, GAP_FOR_MARKS] = [0.05, 0.15];
/** A character's width, as a share of its height. */
const CHARACTER_WIDTH = 0.64;
/** The same for two figures and the space that parts them from the next number. */
const NUMBER_WIDTH = 1.55;

/**
 * Sets the notes out as on a keypad, if that is wanted and leaves them large enough. Otherwise they
 * keep together in the middle, where a few of them can be larger.
 * @param {Board} board
 * @param {Look} look
 * @param {number} cellPixels
 * @returns {NoteLayout}
 */
export function layOutNotes(board, look, cellPixels) {
  const smallest = Math.min(1, SMALLEST_NOTE / cellPixels);
  // As in notes.css: the top of a killer's cell is for the cage's sum.
  const top = board.cages.length ? Math.max(0.28, 10 / cellPixels) : 0;
  // Notes keep clear of marks only as far as a full keypad still fits.
  const spare = (1 - top - board.noteColumns * smallest) / 2 - 0.001;
  const gap = Math.max(GAP, Math.min(spare, board.hasEdgeMarks ? GAP_FOR_MARKS : GAP));
  const width = 1 - 2 * gap;
  let height = top ? 1.01 - gap - top : width;
  if (look.corner.length) height /= 2;

  const columns = board.noteColumns;
  const rows = Math.ceil(board.size / columns);
  const largest = Math.min(height / rows, width / columns / noteWidth(board, look));
  if (!look.areCentred && largest >= smallest) {
    const size = Math.max(smallest, Math.min(largest, 0.77 / Math.max(3, columns)));
    const digits = Array.from({ length: board.size }, (_, place) => place + 1);
    return { isKeypad: true, columns, rows, size, gap, digits, isCut: false };
  }
  for (let size = LARGEST_SIZE; size > smallest; size -= 0.02) {
    const layout = together(board, look, size, gap, height);
    if (!layout.isCut) return layout;
  }
  return together(board, look, smallest, gap, height);
}

/**
 * As a share of the type's size. A picture is square, and so is the disc of a note in a hint.
 * @param {Board} board
 * @param {Look} look
 */
function noteWidth({ alphabet, hasNumbers }, { notes }) {
  if (hasNumbers) return NUMBER_WIDTH;
  const isSquare = alphabet.pictures.some(Boolean) || notes.some((note) => note.role);
  return isSquare ? 1 : CHARACTER_WIDTH;
}

/**
 * @param {Board} board
 * @param {Look} look
 * @param {number} size
 * @param {number} gap
 * @param {number} height
 * @returns {NoteLayout}
 */
function together(board, look, size, gap, height) {
  const mostColumns = Math.max(1, Math.floor((1 - 2 * gap) / (size * noteWidth(board, look))));
  const room = mostColumns * Math.max(1, Math.floor(height / size));
  const isCut = look.notes.length > room;
  const places = Math.max(1, Math.min(look.notes.length, room));
  const rows = Math.ceil(places / mostColumns);
  // If some must go, those that a hint speaks of stay.
  const byNeed = [...look.notes].sort((a, b) => Number(!a.role) - Number(!b.role));
  const shown = isCut ? byNeed.slice(0, room - 1) : look.notes;
  const digits = shown.map((note) => note.digit);
  return { isKeypad: false, columns: Math.ceil(places / rows), rows, size, gap, digits, isCut };
}
