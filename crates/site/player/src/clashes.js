/** @import { Game } from "./game.js" */
/** @import { Clue } from "./types.js" */
import { clueName, meaning, namePlaced } from "./clues.js";
import { canMeet, canMeetAll } from "./constraints.js";
import { DIGITS } from "./digits.js";
import { capitalised, list, say } from "./words.js";

/** One digit can break many marks. They all turn red, but the status line has little room. */
const MOST_SENTENCES = 2;

/**
 * A rule that the board breaks. Finding one never looks at the solution.
 * @typedef {object} Clash
 * @property {number[]} cells
 * @property {string} [house] The house in which a digit repeats.
 * @property {Clue} [clue] Or the clue that is broken,
 * @property {string} [sentence] and how.
 */

/**
 * @param {Game} game
 * @returns {Clash[]}
 */
export function findClashes(game) {
  const { board } = game;
  const inHouses = board.houses.flatMap(({ name, cells }) =>
    repeats(game, cells).map((same) => ({ cells: same, house: name })),
  );
  const ofClues = board.clues.flatMap((clue) =>
    clue.site === "cage" ? cageClashes(game, clue) : markClashes(game, clue),
  );
  return [...inHouses, ...ofClues];
}

/**
 * @param {Game} game
 * @param {Clue} clue
 * @returns {Clash[]}
 */
function cageClashes(game, clue) {
  const { board } = game;
  const { cells, sum, constraints } = clue;
  const cage = clueName(board, clue);
  const clashes = repeats(game, cells).map((same) => {
    const digit = board.symbol(game.digit(same[0]));
    return { cells: same, clue, sentence: say("repeats_in_cage", { digit, cage }) };
  });
  const digits = cells.map((cell) => game.digit(cell));
  const canAddUp = constraints.every(
    (it) => it.type === "distinct" || canMeet(it, digits, board.size),
  );
  if (sum && !canAddUp) {
    const filled = cells.filter((cell) => game.digit(cell));
    clashes.push({ cells: filled, clue, sentence: say("misses_sum", { cage, sum }) });
  }
  return clashes;
}

/**
 * Those of a mark, of the absence of one, or of a chess move.
 * @param {Game} game
 * @param {Clue} clue
 * @returns {Clash[]}
 */
function markClashes(game, clue) {
  const { board } = game;
  const cells = culprits(game, clue);
  if (!cells.length) return [];
  const name = clueName(board, clue);
  const symbols = cells.map((cell) => board.symbol(game.digit(cell)));
  const hasRepeat = new Set(symbols).size < symbols.length;
  // These lie in one row or column, whose own clash says all that there is to say of a repeat.
  if (hasRepeat && ["absence", "outside"].includes(clue.site)) return [];
  const digits = cells.length === clue.cells.length ? list(symbols) : namePlaced(game, cells);
  const key = hasRepeat && clue.cells.length === 2 ? "marked.repeats" : "marked.broken";
  return [{ cells, clue, sentence: capitalised(say(key, { name, digits, digit: symbols[0] })) }];
}

/**
 * The cells whose digits break a clue, without any that has no part in that. None, if it holds.
 * @param {Game} game
 * @param {Clue} clue
 */
function culprits(game, clue) {
  const breaks = (/** @type {number[]} */ cells) => {
    const digitAt = (/** @type {number} */ cell) => (cells.includes(cell) ? game.digit(cell) : 0);
    return !canMeetAll(clue.constraints, digitAt, game.board.size);
  };
  let cells = clue.cells.filter((cell) => game.digit(cell));
  if (!cells.length || !breaks(cells)) return [];
  // Where there is a choice, the older digits are let off, so that the one just written is shown.
  const age = (/** @type {number} */ cell) => game.past.findLastIndex(([it]) => it.cell === cell);
  for (const spare of [...cells].sort((a, b) => age(a) - age(b))) {
    const others = cells.filter((cell) => cell !== spare);
    if (breaks(others)) cells = others;
  }
  return cells;
}

/**
 * For each digit that these cells hold more than once, where.
 * @param {Game} game
 * @param {number[]} cells
 */
function repeats(game, cells) {
  const places = DIGITS.map((digit) => cells.filter((cell) => game.digit(cell) === digit));
  return places.filter((same) => same.length > 1);
}

/**
 * Says where a cell's digit clashes; empty if it does not.
 * @param {Game} game
 * @param {Clash[]} clashes
 * @param {number} cell
 */
export function describeClashes(game, clashes, cell) {
  const own = clashes.filter((clash) => clash.cells.includes(cell));
  const houses = list(own.flatMap((clash) => clash.house ?? []));
  const sentences = own.flatMap((clash) => clash.sentence ?? []).slice(0, MOST_SENTENCES);
  const digit = game.board.symbol(game.digit(cell));
  if (houses) sentences.unshift(say("repeats", { digit, houses }));
  // There is room to say what a mark means only where it is the one fault.
  if (own.length === 1 && own[0].clue) sentences.push(meaning(game.board, [own[0].clue]));
  return sentences.join(" ").trim();
}
