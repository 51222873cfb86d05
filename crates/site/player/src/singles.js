// The placements that are open on the player's own board, whatever order they came to it in.

/** @import { Game } from "./game.js" */
/** @import { Candidate, Clue, House, Step } from "./types.js" */
import { holding } from "./board.js";
import { clueName, meaning, namePlaced } from "./clues.js";
import { DIGITS, digitsOf, has } from "./digits.js";
import { clauses, say } from "./words.js";

/**
 * Every open placement of the simplest kind that has one, in the order of the grader's ladder.
 * @param {Game} game
 * @param {number[]} open Each cell's candidates.
 */
export function simplestSingles(game, open) {
  const finders = [
    () => lastCellsOfCages(game),
    () => hiddenSingles(game, open, "hidden-single-box", true),
    () => hiddenSingles(game, open, "hidden-single-line", false),
    () => nakedSingles(game, open),
  ];
  for (const find of finders) {
    const steps = find();
    if (steps.length) return steps;
  }
  return [];
}

/**
 * @typedef {object} Proof
 * @property {string} reason
 * @property {number[]} cells
 * @property {Clue[]} clues
 */

/**
 * @param {Game} game
 * @param {string} technique
 * @param {Candidate} candidate
 * @param {Proof & { houses: number[] }} proof
 * @returns {Step}
 */
function placement(game, technique, candidate, proof) {
  const reason = [proof.reason, meaning(game.board, proof.clues)].filter(Boolean);
  return { ...proof, technique, reason, place: [candidate], remove: [], candidates: [], links: [] };
}

/** @param {Game} game */
function lastCellsOfCages(game) {
  const { board } = game;
  return board.cages.flatMap(({ sum, cells }) => {
    const [cell, ...others] = cells.filter((cell) => !game.digit(cell));
    if (!sum || cell === undefined || others.length) return [];
    const digit = cells.reduce((rest, cell) => rest - game.digit(cell), sum);
    const values = { cell: board.cellName(cell), left: board.symbol(digit), sum };
    const reason = say("step.cage_last_cell", values);
    const proof = { reason, cells, clues: [], houses: [] };
    return [placement(game, "cage-combination", [cell, digit], proof)];
  });
}

/**
 * @param {Game} game
 * @param {number[]} open
 * @param {string} technique
 * @param {boolean} inBoxes
 */
function hiddenSingles(game, open, technique, inBoxes) {
  return game.board.houses.flatMap((house, index) => {
    if (["box", "region", "window"].includes(house.kind) !== inBoxes) return [];
    return DIGITS.flatMap((digit) => {
      const [cell, ...rivals] = house.cells.filter((cell) => has(open[cell], digit));
      if (cell === undefined || rivals.length) return [];
      const proof = proveHidden(game, house, [cell, digit]);
      return [placement(game, technique, [cell, digit], { ...proof, houses: [index] })];
    });
  });
}

/**
 * Accounts for each other empty cell of the house.
 * @param {Game} game
 * @param {House} house
 * @param {Candidate} candidate
 * @returns {Proof}
 */
function proveHidden(game, house, [cell, digit]) {
  const { board } = game;
  const values = { house: house.name, cell: board.cellName(cell), digit: board.symbol(digit) };
  let others = house.cells.filter((other) => other !== cell && !game.digit(other));
  if (!others.length) return { reason: say("step.last_cell", values), cells: [], clues: [] };
  const take = (/** @type {(cell: number) => boolean} */ isExplained) => {
    const taken = others.filter(isExplained);
    others = others.filter((other) => !taken.includes(other));
    return taken;
  };
  const [causes, cells, clues] = /** @type {[string[], number[], Clue[]]} */ ([[], [], []]);
  const reach = (/** @type {number} */ holder) =>
    others.filter((other) => board.peers[holder].includes(other)).length;
  const holders = board.cells.filter((holder) => game.digit(holder) === digit);
  for (const holder of holders.sort((a, b) => reach(b) - reach(a))) {
    const seen = take((other) => board.peers[holder].includes(other));
    if (!seen.length) continue;
    const blocked = board.cellNames(seen);
    causes.push(say("step.hidden_blocked", { ...values, cell: board.cellName(holder), blocked }));
    cells.push(holder);
    clues.push(...movesBetween(game, holder, seen));
  }
  for (const clue of new Set(others.flatMap((other) => board.cluesAt[other]))) {
    const barred = take((it) => clue.cells.includes(it) && !has(game.allowedBy(clue, it), digit));
    if (!barred.length) continue;
    const { name, evidence } = cite(game, clue, barred);
    const key = clue.site === "cage" ? "step.hidden_cage" : "marked.keeps_out";
    causes.push(say(key, { cage: name, name, cells: board.cellNames(barred) }));
    cells.push(...evidence);
    clues.push(clue);
  }
  cells.push(...others);
  const told = take((other) => has(game.contents[other].told, digit));
  if (told.length) causes.push(say("hidden_told", { cells: board.cellNames(told) }));
  if (others.length) causes.push(say("hidden_noted", { cells: board.cellNames(others) }));
  return {
    reason: say("step.hidden_single", { ...values, causes: clauses(causes) }),
    cells,
    clues,
  };
}

/**
 * @param {Game} game
 * @param {number[]} open
 */
function nakedSingles(game, open) {
  return game.board.cells.flatMap((cell) => {
    const [digit, ...rivals] = digitsOf(open[cell]);
    if (!digit || rivals.length) return [];
    const row = game.board.houses.findIndex(holding(cell));
    const proof = proveNaked(game, [cell, digit], game.candidates(cell) & ~open[cell]);
    return [placement(game, "naked-single", [cell, digit], { ...proof, houses: [row] })];
  });
}

/**
 * Accounts for each other digit.
 * @param {Game} game
 * @param {Candidate} candidate
 * @param {number} ruledOut The cell's candidates that notes or hints have excluded.
 * @returns {Proof}
 */
function proveNaked(game, [cell, digit], ruledOut) {
  const { board } = game;
  const seen = game.digitsIn(board.peers[cell]);
  const { left, causes, cells, clues } = narrowByClues(game, cell, seen);
  const blocked = seen & left;
  const told = ruledOut & game.contents[cell].told;
  if (blocked) causes.push(say("step.naked_sees", { seen: board.symbols(blocked) }));
  if (told) causes.push(say("naked_told", { digits: board.symbols(told) }));
  if (ruledOut & ~told)
    causes.push(say("naked_noted", { digits: board.symbols(ruledOut & ~told) }));
  const values = { cell: board.cellName(cell), digit: board.symbol(digit) };
  const holders = digitsOf(blocked).flatMap(
    (other) => board.peers[cell].find((peer) => game.digit(peer) === other) ?? [],
  );
  return {
    reason: say("step.naked_single", { ...values, causes: clauses(causes) }),
    cells: [...holders, ...cells],
    clues: [...clues, ...movesBetween(game, cell, holders)],
  };
}

/**
 * What a cell's clues leave it, by as few of them as account for the digits that it does not see.
 * @param {Game} game
 * @param {number} cell
 * @param {number} seen
 */
function narrowByClues(game, cell, seen) {
  const { board } = game;
  const [causes, cells, clues] = /** @type {[string[], number[], Clue[]]} */ ([[], [], []]);
  const count = (/** @type {number} */ set) => digitsOf(set).length;
  const limits = board.cluesAt[cell].map((clue) => ({ clue, allowed: game.allowedBy(clue, cell) }));
  let left = board.allDigits;
  for (const { clue, allowed } of limits.sort((a, b) => count(a.allowed) - count(b.allowed))) {
    const barred = left & ~allowed & ~seen;
    if (!barred) continue;
    const { name, evidence } = cite(game, clue, [cell]);
    if (clue.site === "cage" || 2 * count(allowed) <= board.size + 1) {
      const key = clue.site === "cage" ? "step.naked_cage_allows" : "marked.allows";
      causes.push(say(key, { cage: name, name, digits: board.symbols(allowed) }));
      left &= allowed;
    } else {
      causes.push(say("marked.rules_out", { name, digits: board.symbols(barred) }));
      left &= ~barred;
    }
    cells.push(...evidence);
    clues.push(clue);
  }
  return { left, causes, cells, clues };
}

/**
 * Names a clue that limits some cells, and with a mark the digits by which it does so.
 * @param {Game} game
 * @param {Clue} clue
 * @param {number[]} limited
 */
function cite(game, clue, limited) {
  const name = clueName(game.board, clue);
  const limiting = clue.constraints.filter(({ cells }) => cells.some((it) => limited.includes(it)));
  const evidence = [...new Set(limiting.flatMap(({ cells }) => cells))];
  const filled = evidence.filter((cell) => game.digit(cell));
  if (clue.site === "cage" || !filled.length) return { name, evidence };
  return { name: say("marked.with", { name, placed: namePlaced(game, filled) }), evidence };
}

/**
 * The chess moves by which a cell sees any of some others.
 * @param {Game} game
 * @param {number} cell
 * @param {number[]} others
 */
function movesBetween({ board }, cell, others) {
  const moves = board.cluesAt[cell].filter(({ site }) => site === "move");
  return moves.filter(({ cells }) => cells.some((it) => others.includes(it)));
}
