// A game as storage holds it. Every release's games must open, so a field may be added, with a
// default for games that lack it, but none may change.

/** @import { Board } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Contents, Move, Progress, Sitting } from "./types.js" */
import { COLOURS, MODES } from "./entry.js";
import { read, write } from "./storage.js";

/**
 * @param {string} id
 * @returns {"solved" | "started" | undefined}
 */
export function stateOf(id) {
  const saved = read(id);
  if (saved?.solved === true) return "solved";
  // The first release saved no `started`.
  return (saved?.started ?? saved?.past?.length) ? "started" : undefined;
}

/**
 * Returns whether the board will outlast the page.
 * @param {Game} game
 * @param {Sitting} sitting
 */
export function saveProgress({ board, contents, past, future, started, solved }, sitting) {
  const packMoves = (/** @type {Move[]} */ moves) =>
    (solved ? [] : moves).map((move) =>
      move.map(({ cell, before, after }) => {
        const change = [cell, pack(board, before), pack(board, after)];
        const jottings = [packJottings(before), packJottings(after)];
        return jottings.some(Boolean) ? [...change, ...jottings] : change;
      }),
    );
  const jottings = contents.map(packJottings);
  const position = {
    // Equivalent puzzles share an id, so the solution tells which of them this was.
    solution: board.puzzle.solution,
    marks: contents.map((it) => pack(board, it)),
    jottings: jottings.some(Boolean) ? jottings : undefined,
    started,
    solved,
    ...sitting,
  };
  const whole = { ...position, past: packMoves(past), future: packMoves(future) };
  return write(board.puzzle.id, whole, { ...position, past: [], future: [] });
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
        return move.map(([cell, before, after, jottedBefore, jottedAfter]) => {
          expect(board.cells.includes(cell));
          return {
            cell,
            before: unpack(board, cell, before, jottedBefore),
            after: unpack(board, cell, after, jottedAfter),
          };
        });
      });
    const { seconds, hints, checks = 0 } = saved;
    expect([seconds, hints, checks].every((number) => Number.isFinite(number) && number >= 0));
    return {
      contents: board.solution.map((_, cell) =>
        unpack(board, cell, saved.marks[cell], saved.jottings?.[cell]),
      ),
      past: unpackMoves(saved.past),
      future: unpackMoves(saved.future),
      seconds,
      hints,
      checks,
      checkedAsTyped: saved.checkedAsTyped === true,
      paused: saved.paused === true,
      mode: MODES.includes(saved.mode) ? saved.mode : "digit",
    };
  } catch {
    return undefined;
  }
}

/**
 * How many values a packed digit and a packed set of notes can have. Sixteen digits need all 53
 * bits of a safe integer, so corner notes and a colour, the "jottings", are a second number.
 * @param {Board} board
 */
function radices({ size }) {
  return size > 9 ? [32, 2 ** 16] : [16, 2 ** 9];
}

const COLOUR_RADIX = 16;

/**
 * @param {Board} board
 * @param {Contents} contents
 */
function pack(board, { digit, notes, erased, told }) {
  const [digits, sets] = radices(board);
  return digit + digits * (notes + sets * (erased + sets * told));
}

/** @param {Contents} contents */
function packJottings({ corner, colour }) {
  return colour + COLOUR_RADIX * corner;
}

/**
 * @param {Board} board
 * @param {number} cell
 * @param {number} packed
 * @param {number} jottings
 * @returns {Contents}
 */
function unpack(board, cell, packed, jottings = 0) {
  const [digits, sets] = radices(board);
  const [digit, colour] = [packed % digits, jottings % COLOUR_RADIX];
  const fixed = board.givens[cell] || !board.solution[cell];
  expect([packed, jottings].every((number) => Number.isInteger(number) && number >= 0));
  expect(fixed ? packed === board.givens[cell] : digit <= board.size);
  expect(colour <= COLOURS);
  const [notes, erased, told] = [digits, digits * sets, digits * sets * sets].map(
    (unit) => (Math.floor(packed / unit) % sets) & board.allDigits,
  );
  const corner = Math.floor(jottings / COLOUR_RADIX) & board.allDigits;
  return { digit, notes, erased, told, corner, colour };
}

/** @param {boolean} sound */
function expect(sound) {
  if (!sound) throw new Error("damaged progress");
}
