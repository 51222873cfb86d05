// A hint, stage by stage: a mistake if there is one, and otherwise the next deduction.

/** @import { Board } from "./board.js" */
/** @import { Deduction } from "./deduction.js" */
/** @import { Game } from "./game.js" */
/** @import { Candidate, Clue, Step } from "./types.js" */
import { clueName } from "./clues.js";
import { deduce } from "./deduction.js";
import { digitsOf, has, only } from "./digits.js";
import { cellsLackingTheirDigit } from "./reading.js";
import { clauses, list, say, sayCounted } from "./words.js";

/**
 * @typedef {object} Stage
 * @property {string} lead What matters most, which comes first.
 * @property {string[]} details
 * @property {string} [terms] What its words mean.
 * @property {string} next What the button then offers.
 *
 * @typedef {object} Hint
 * @property {Stage[]} stages
 * @property {number[]} area The cells to look at.
 * @property {Clue} [clue] The cage or mark to look at, if it is just that.
 * @property {number[]} targets The cells that the move changes.
 * @property {Step} [step] The move, unless the hint is about a mistake.
 * @property {number[]} [open] Each cell's candidates, as the step takes them to be, less any of its
 *   removals that have been made.
 * @property {Candidate[]} removals All that the last stage rules out.
 * @property {Candidate[]} moves What the last stage says to write or take out.
 * @property {(moves: Candidate[]) => void} apply Makes some or all of those moves.
 */

/** More houses or cells than this are shaded, not named. */
const FEW = 4;

/**
 * @param {Game} game An unfinished game.
 * @param {number} near The cell that the player is at.
 * @returns {Hint}
 */
export function findHint(game, near) {
  return wrongDigits(game) ?? lostCandidates(game) ?? stepHint(game, deduce(game, near));
}

/**
 * How hints name cells and boxes, and what they mean by "sees".
 * @param {Board} board
 */
export function glossary(board) {
  const cell = say("cell", { row: 2, column: 3 });
  return [say("terms_cell", { cell }), numbering(board, board.houses), say("terms_sees")]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {Board} board
 * @param {{ kind: string }[]} houses
 */
function numbering(board, houses) {
  // A samurai's houses are named by their cells.
  if (board.grids.length > 1) return "";
  const kinds = ["box", "region", "window"].filter((kind) => houses.some((it) => it.kind === kind));
  return kinds.map((kind) => say(`terms_${kind}`)).join(" ");
}

/** @param {Game} game */
function wrongDigits(game) {
  const wrong = game.wrongCells().map((cell) => candidate(cell, game.digit(cell)));
  return mistake(game.board, "wrong", wrong, (moves) => game.clear(cellsOf(moves), "digit"));
}

/** @param {Game} game */
function lostCandidates(game) {
  const { board } = game;
  const lost = cellsLackingTheirDigit(game).map((cell) => candidate(cell, board.solution[cell]));
  return mistake(board, "lost", lost, (moves) => game.addNotes(moves));
}

/** @type {(cell: number, digit: number) => Candidate} */
const candidate = (cell, digit) => [cell, digit];

/** @param {Candidate[]} candidates */
function cellsOf(candidates) {
  return [...new Set(candidates.map(([cell]) => cell))];
}

/**
 * @param {Board} board
 * @param {"wrong" | "lost"} kind
 * @param {Candidate[]} found
 * @param {Hint["apply"]} apply
 * @returns {Hint | undefined}
 */
function mistake(board, kind, found, apply) {
  if (!found.length) return undefined;
  const digits = nameCandidates(board, found, "digits_in");
  const counted = (/** @type {string} */ part) =>
    sayCounted(`${kind}_${part}`, found.length, { digits });
  const stages = [
    { lead: counted("first"), details: [], next: say("show_where") },
    { lead: counted("where"), details: [], next: counted("mend") },
  ];
  return { stages, area: [], targets: cellsOf(found), removals: [], moves: found, apply };
}

/**
 * @param {Game} game
 * @param {Deduction} deduction
 * @returns {Hint}
 */
function stepHint(game, deduction) {
  const { board } = game;
  const { step, lemmas } = deduction;
  const { area, clue, ...look } = whereToLook(board, step);
  const [name, lesson] = board.lessons[step.technique];
  const stages = [
    { ...look, details: [], next: say("which_technique") },
    { lead: name, details: [lesson], next: say("show_move") },
    { ...describeMove(game, deduction), terms: glossary(board), next: say("make_move") },
  ];
  const moves = [...step.place, ...step.remove];
  const removals = [...lemmas, step].flatMap(({ remove }) => remove);
  const open = [...deduction.open];
  const apply = (/** @type {Candidate[]} */ made) => {
    if (step.place.length) return game.place(...made[0]);
    for (const [cell, digit] of made) open[cell] &= ~only(digit);
    game.ruleOut(made, open);
  };
  return { stages, area, clue, targets: cellsOf(moves), step, open, removals, moves, apply };
}

/**
 * @param {Board} board
 * @param {Step} step
 * @returns {{ area: number[], lead: string, terms?: string, clue?: Clue }}
 */
function whereToLook(board, step) {
  const houses = step.houses.map((index) => board.houses[index]);
  if (houses.length && houses.length <= FEW) {
    const lead = say("look_at", { places: list(houses.map((house) => house.name)) });
    return { area: houses.flatMap((house) => house.cells), lead, terms: numbering(board, houses) };
  }
  const area = step.cells.length ? step.cells : step.place.map(([cell]) => cell);
  const clue = [...step.clues, ...board.cages].find(({ cells }) =>
    area.every((cell) => cells.includes(cell)),
  );
  if (clue) {
    return { area: clue.cells, clue, lead: say("look_at_cage", { cage: clueName(board, clue) }) };
  }
  const places = board.cellNames(area);
  return { area, lead: area.length > FEW ? say("look_at_shaded") : say("look_at", { places }) };
}

/**
 * Says what to do in terms of the notes on screen, so that it can be done by hand, and then why.
 * @param {Game} game
 * @param {Deduction} deduction
 */
function describeMove(game, { step, lemmas, left }) {
  const { board } = game;
  const removals = (/** @type {Step} */ { remove }) => nameCandidates(board, remove, "step.from");
  const details = lemmas.flatMap((lemma) => {
    const [reason, ...rest] = lemma.reason;
    return [say("lemma", { removals: removals(lemma), reason }), ...rest];
  });
  details.push(...step.reason);
  if (step.place.length) {
    const [[cell, digit]] = step.place;
    const lead = say("step.place", { digit: board.symbol(digit), cell: board.cellName(cell) });
    return { lead, details };
  }
  const partial = cellsOf(step.remove).filter((cell) => left[cell] & ~game.notes(cell));
  const kept = partial.flatMap((cell) => digitsOf(left[cell]).map((it) => candidate(cell, it)));
  if (kept.length)
    details.push(say("note_rest", { digits: nameCandidates(board, kept, "digits_in") }));
  const areNoted = step.remove.every(([cell, digit]) => has(game.notes(cell), digit));
  return {
    lead: say(areNoted ? "step.remove" : "rule_out", { removals: removals(step) }),
    details,
  };
}

/**
 * `2 and 5 from r1c1 and r1c2; 7 from r1c3`
 * @param {Board} board
 * @param {Candidate[]} candidates
 * @param {string} phrase Joins some digits to some cells.
 */
function nameCandidates(board, candidates, phrase) {
  /** @type {Map<number, number>} */
  const sets = new Map();
  for (const [cell, digit] of candidates) sets.set(cell, (sets.get(cell) ?? 0) | only(digit));
  const groups = [...new Set(sets.values())].map((set) => {
    const cells = [...sets.keys()].filter((cell) => sets.get(cell) === set);
    return say(phrase, { digits: board.symbols(set), cells: board.cellNames(cells) });
  });
  return clauses(groups);
}
