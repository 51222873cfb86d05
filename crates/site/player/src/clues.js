// Cages and marks: how the page packs them, and the words for them. `clues.rs` packs them.

/** @import { Board } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Clue, PackedClue, PageData } from "./types.js" */
import { canSay, list, say, sayCounted } from "./words.js";

/**
 * @param {PackedClue} packed
 * @param {PageData} page
 * @returns {Clue}
 */
export function unpackClue([pattern, ...cells], { patterns, tables }) {
  const [site, phraseGroup, sum, packed, ...drawing] = patterns[pattern];
  const [shapes = [], isOnTop = false, breadth = 0] = drawing;
  const constraints = packed.map(([type, places, value]) => ({
    type,
    cells: places.map((place) => cells[place]),
    value,
    table: type === "pair" ? tables[value] : [],
  }));
  return { site, phraseGroup, sum, cells, constraints, shapes, isOnTop, breadth };
}

/**
 * `the cage of 12 at r1c1`, `the white dot between r1c1 and r1c2`
 * @param {Board} board
 * @param {Clue} clue
 */
export function clueName(board, clue) {
  if (clue.site !== "cage") return sayOf(board, clue, "name");
  const [sum, cell] = [clue.sum, board.cellName(clue.cells[0])];
  return sum ? say("step.cage", { sum, cell }) : say("step.cage_without_sum", { cell });
}

/**
 * What these clues ask, in a sentence for each kind. Nothing is said of cages.
 * @param {Board} board
 * @param {Clue[]} clues
 */
export function meaning(board, clues) {
  const worded = clues.filter((clue) => clue.phraseGroup);
  return [...new Set(worded.map((clue) => sayOf(board, clue, "meaning")))].join(" ");
}

/**
 * What a screen reader says of a clue in one of its cells. The rules tell of those that nobody sees.
 * @param {Board} board
 * @param {Clue} clue
 * @param {number} cell
 * @returns {string[]}
 */
export function heardAt(board, clue, cell) {
  const { site, cells } = clue;
  if (site === "absence" || site === "move") return [];
  const mates = cells.filter((mate) => mate !== cell);
  if (site === "cage") {
    const cage = sayCounted("is_in_cage", cells.length, { cage: clueName(board, clue) });
    return mates.length ? [cage, say("is_with", { cells: board.cellNames(mates) })] : [cage];
  }
  const at = cells.indexOf(cell);
  const key = at === 0 && canSay(`${clue.phraseGroup}.heard_first`) ? "heard_first" : "heard";
  const side = site === "edge" ? say(`marked.${direction(cell, mates[0])}`) : "";
  const heard = [sayOf(board, clue, key, { side, place: at + 1 })];
  if (site !== "line") return heard;
  for (const [order, mate] of Object.entries({ after: cells[at - 1], before: cells[at + 1] })) {
    if (mate !== undefined) heard.push(say(`marked.${order}`, { cell: board.cellName(mate) }));
  }
  return heard;
}

/**
 * `4 in r1c1 and 7 in r2c3`
 * @param {Game} game
 * @param {number[]} cells
 */
export function namePlaced(game, cells) {
  const { board } = game;
  const name = (/** @type {number} */ cell) =>
    say("digits_in", { digits: board.symbol(game.digit(cell)), cells: board.cellName(cell) });
  return list(cells.map(name));
}

/**
 * @param {number} cell
 * @param {number} neighbour
 */
function direction(cell, neighbour) {
  if (neighbour < cell) return neighbour === cell - 1 ? "left" : "above";
  return neighbour === cell + 1 ? "right" : "below";
}

/**
 * One of the phrases of a mark's kind, or of a rule.
 * @param {Board} board
 * @param {Clue} clue
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
function sayOf(board, { phraseGroup, cells, sum }, key, values = {}) {
  const house = board.houses.find((house) => cells.every((cell) => house.cells.includes(cell)));
  return say(`${phraseGroup}.${key}`, {
    first: board.cellName(cells[0]),
    last: board.cellName(cells[cells.length - 1]),
    count: cells.length,
    house: house?.name ?? "",
    sum: sum ?? "",
    least: board.symbol(1),
    greatest: board.symbol(board.size),
    ...values,
  });
}
