// Keeps progress in local storage. Storage may be blocked, full or damaged: none of that stops play.

/** @import { Board } from "./board.js" */
/** @import { Mark, Move, Progress } from "./types.js" */
import { ALL_DIGITS } from "./digits.js";

const MOVES_KEPT = 200;

/** @type {Map<string, string>} What storage refused, so that it lasts as long as the page. */
const unsaved = new Map();

/** @param {string} name */
export function storageKey(name) {
  return `gridsmith:${name}`;
}

/**
 * @param {string} name
 * @returns {any} Anything at all, or null.
 */
export function read(name) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(storageKey(name)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function write(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(storageKey(name), text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

/** @param {string} id */
export function isSolved(id) {
  return read(id)?.solved === true;
}

/**
 * @param {Board} board
 * @param {Progress} progress
 * @param {boolean} solved
 */
export function saveProgress(board, { marks, past, future, seconds, hints }, solved) {
  const packMoves = (/** @type {Move[]} */ moves) =>
    (solved ? [] : moves.slice(-MOVES_KEPT)).map((move) =>
      move.map(({ cell, before, after }) => [cell, pack(before), pack(after)]),
    );
  write(board.puzzle.id, {
    // Equivalent puzzles share an id, so the solution tells which of them this was.
    solution: board.puzzle.solution,
    marks: marks.map(pack),
    past: packMoves(past),
    future: packMoves(future),
    seconds,
    hints,
    solved,
  });
}

/**
 * @param {Board} board
 * @returns {Progress | undefined} Nothing, unless all of it is sound.
 */
export function loadProgress(board) {
  try {
    const saved = read(board.puzzle.id);
    expect(saved.solution === board.puzzle.solution);
    const unpackMoves = (/** @type {number[][][]} */ moves) =>
      moves.map((move) => {
        expect(move.length > 0);
        return move.map(([cell, before, after]) => {
          expect(board.cells.includes(cell));
          return { cell, before: unpack(board, cell, before), after: unpack(board, cell, after) };
        });
      });
    const { seconds, hints } = saved;
    expect([seconds, hints].every((number) => Number.isFinite(number) && number >= 0));
    const marks = board.solution.map((_, cell) => unpack(board, cell, saved.marks[cell]));
    return {
      marks,
      past: unpackMoves(saved.past),
      future: unpackMoves(saved.future),
      seconds,
      hints,
    };
  } catch {
    return undefined;
  }
}

/** @param {Mark} mark */
function pack({ digit, notes, erased }) {
  return digit | (notes << 4) | (erased << 13);
}

/**
 * @param {Board} board
 * @param {number} cell
 * @param {number} packed
 * @returns {Mark}
 */
function unpack(board, cell, packed) {
  const digit = packed & 15;
  const fixed = board.givens[cell] || !board.solution[cell];
  expect(Number.isInteger(packed) && (fixed ? packed === board.givens[cell] : digit <= 9));
  return { digit, notes: (packed >> 4) & ALL_DIGITS, erased: (packed >> 13) & ALL_DIGITS };
}

/** @param {boolean} sound */
function expect(sound) {
  if (!sound) throw new Error("damaged progress");
}
