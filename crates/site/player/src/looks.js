// What each cell should show and say, as plain data.

/** @import { Clash } from "./clashes.js" */
/** @import { Round } from "./round.js" */
/** @import { Candidate } from "./types.js" */
import { holding } from "./board.js";
import { describeClashes } from "./clashes.js";
import { heardAt } from "./clues.js";
import { digitsOf } from "./digits.js";
import { settings } from "./settings.js";
import { say } from "./words.js";

/**
 * @typedef {object} Look
 * @property {string[]} classes
 * @property {boolean} selected
 * @property {boolean} isCursor
 * @property {string} label What a screen reader says.
 * @property {number} digit
 * @property {number} offered The digit that a hint would write.
 * @property {{ digit: number, role: string }[]} notes The role is a note's part in a hint.
 * @property {boolean} areCentred Whether the notes keep to the middle, clear of corner notes.
 * @property {number[]} corner
 * @property {number} colour
 */

/**
 * @param {Round} round
 * @param {Clash[]} clashes
 * @returns {(cell: number) => Look}
 */
export function looks(round, clashes) {
  const { game, selection, openHint } = round;
  const step = openHint?.shownStep;
  const open = step?.remove.length ? openHint?.hint.open : undefined;
  return (cell) => {
    const clash = describeClashes(game, clashes, cell);
    const states = { ...statesOf(round, cell), clash };
    const inCell = (/** @type {Candidate[]} */ candidates = []) =>
      candidates.filter(([at]) => at === cell).map(([, digit]) => digit);
    // An elimination is about candidates, so its cells show them whatever the player has noted.
    const isArgued = open && (states.proof || openHint?.hint.targets.includes(cell));
    const noted = isArgued ? open[cell] : game.notes(cell);
    const [offered = 0] = inCell(step?.place);
    const notes = digitsOf(offered ? 0 : noted).map((digit) => {
      const role = inCell(step?.candidates).includes(digit) ? "key" : "";
      return { digit, role: inCell(step?.remove).includes(digit) ? "out" : role };
    });
    const { digit, colour } = game.contents[cell];
    const corner = digit || offered || isArgued ? [] : digitsOf(game.contents[cell].corner);
    const contents = { digit, offered, notes, corner, colour };
    return {
      classes: Object.entries(states).flatMap(([name, on]) => (on ? [name] : [])),
      selected: selection.cells.includes(cell),
      isCursor: cell === selection.cursor,
      areCentred: !isArgued && (settings.moreTools || corner.length > 0),
      label: `${describe(round, cell, contents)} ${clash}`.trim(),
      ...contents,
    };
  };
}

/**
 * @param {Round} round
 * @param {number} cell
 */
function statesOf(round, cell) {
  const { board, game, selection, openHint } = round;
  const guiding = !openHint && round.playing && selection.cells.length === 1;
  const armed = round.mode === "colour" ? 0 : round.armed;
  const digitInHand = armed || game.digit(selection.cursor);
  return {
    given: board.givens[cell],
    extra: board.extraHouses.some((house) => house.cells.includes(cell)),
    peer: guiding && board.peers[selection.cursor].includes(cell),
    same: guiding && game.digit(cell) && game.digit(cell) === digitInHand,
    area: openHint?.hint.area.includes(cell),
    proof: openHint?.shownStep?.cells.includes(cell),
    target: openHint?.shownStep && openHint.shownTargets.includes(cell),
    wrong: round.isShownWrong(cell),
  };
}

/**
 * @param {Round} round
 * @param {number} cell
 * @param {Pick<Look, "digit" | "offered" | "notes" | "corner" | "colour">} contents
 */
function describe(round, cell, { digit, offered, notes, corner, colour }) {
  const { board } = round;
  const [row, column] = board.position(cell);
  const houses = board.houses
    .filter(holding(cell))
    .filter(({ kind }) => ["region", "diagonal", "window"].includes(kind));
  const spelt = (/** @type {number[]} */ digits) => digits.map((it) => board.symbol(it)).join(" ");
  const facts = [
    digit ? board.symbol(digit) : say("is_empty"),
    board.givens[cell] && say("is_given"),
    round.isShownWrong(cell) && say("is_wrong"),
    offered && say("has_hint", { digit: board.symbol(offered) }),
    notes.length && say("has_notes", { digits: spelt(notes.map((it) => it.digit)) }),
    corner.length && say("has_corner_notes", { digits: spelt(corner) }),
    colour && say(`colour_${colour}`),
    round.openHint?.hint.area.includes(cell) && say("is_shaded"),
    ...houses.map((house) => say("is_in_house", { house: house.name })),
    ...board.cluesAt[cell].flatMap((clue) => heardAt(board, clue, cell)),
  ];
  const place = { row: row + 1, column: column + 1 };
  return say("cell_label", { ...place, facts: facts.filter(Boolean).join(", ") });
}
