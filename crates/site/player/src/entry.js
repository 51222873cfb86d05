// What a key of the pad, or Erase, does to the chosen cells. Each function returns what to say.

/** @import { Game } from "./game.js" */
/** @import { Layer } from "./types.js" */
import { has, only } from "./digits.js";
import { say } from "./words.js";

/** @type {Layer[]} In the order of their buttons. */
export const MODES = ["digit", "corner", "notes", "colour"];

/** More than this could not be told apart at a glance. */
export const COLOURS = 6;

/**
 * @param {Game} game
 * @param {number[]} cells
 * @param {number} digit
 * @param {Layer} mode
 */
export function enter(game, cells, digit, mode) {
  const { board } = game;
  if (mode === "colour") return digit > COLOURS ? "" : paint(game, cells, digit);
  if (cells.every((cell) => board.givens[cell])) return say("given");
  const symbol = board.symbol(digit);
  // Several cells that are chosen together are where a digit might go, so there it is a note.
  if (mode === "digit" && cells.length === 1) {
    game.place(cells[0], digit);
    return say("placed", { digit: symbol, cell: board.cellName(cells[0]) });
  }
  const empty = cells.filter((cell) => !game.digit(cell));
  if (!empty.length) return say("clear_first");
  const isAdded = toggleNotes(game, empty, digit, mode === "corner");
  const place =
    empty.length > 1 ? say("several_cells", { count: empty.length }) : board.cellName(empty[0]);
  return say(isAdded ? "noted" : "unnoted", { digit: symbol, cell: place });
}

/**
 * Notes a digit in the cells that lack it, or if none does, erases it. Returns whether it noted.
 * @param {Game} game
 * @param {number[]} cells
 * @param {number} digit
 * @param {boolean} inCorner
 */
function toggleNotes(game, cells, digit, inCorner) {
  const corner = (/** @type {number} */ cell) => game.contents[cell].corner;
  const lacking = cells.filter((cell) => !has(inCorner ? corner(cell) : game.notes(cell), digit));
  const toggle = (/** @type {number} */ cell) => {
    if (inCorner) game.jot(cell, { corner: corner(cell) ^ only(digit) });
    else game.toggleNote(cell, digit);
  };
  const changing = lacking.length ? lacking : cells;
  if (changing.length === 1) toggle(changing[0]);
  else game.move(() => changing.forEach(toggle));
  return lacking.length > 0;
}

/**
 * Colours the cells, or if they all have that colour, takes it off.
 * @param {Game} game
 * @param {number[]} cells
 * @param {number} chosen
 */
function paint(game, cells, chosen) {
  const colour = cells.every((cell) => game.contents[cell].colour === chosen) ? 0 : chosen;
  game.move(() => cells.forEach((cell) => game.jot(cell, { colour })));
  return say(cells.length > 1 ? "coloured_several" : "coloured", {
    cell: game.board.cellName(cells[0]),
    count: cells.length,
    colour: say(`colour_${colour}`),
  });
}

/**
 * Takes out one layer: that of the mode if it shows, and otherwise the topmost that does.
 * @param {Game} game
 * @param {number[]} cells
 * @param {Layer} mode
 */
export function erase(game, cells, mode) {
  const { board } = game;
  /** @type {Layer[]} */
  const layers = [mode, "digit", "notes", "corner", "colour"];
  for (const layer of layers) {
    const holders = cells.filter((cell) => canErase(game, cell, layer));
    if (!holders.length) continue;
    game.clear(holders, layer);
    if (holders.length > 1) return say("cleared_several", { count: holders.length });
    return say("cleared", { cell: board.cellName(holders[0]) });
  }
  if (cells.every((cell) => board.givens[cell])) return say("given");
  return game.automatic ? say("erase_singly") : say("cleared", { cell: board.cellName(cells[0]) });
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {Layer} layer
 */
function canErase(game, cell, layer) {
  if (!game.contents[cell][layer]) return false;
  if (layer === "colour") return true;
  if (layer === "digit") return !game.board.givens[cell];
  return !game.digit(cell) && !(layer === "notes" && game.automatic);
}
