// The placements that are open on the player's own board, whatever order they came to it in.

/** @import { Game } from "./game.js" */
/** @import { Candidate, House, Step } from "./types.js" */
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
 * @param {string} technique
 * @param {Candidate} candidate
 * @param {{ reason: string, cells: number[], houses: number[] }} proof
 * @returns {Step}
 */
function placement(technique, candidate, { reason, cells, houses }) {
  const move = { place: [candidate], remove: [] };
  return { technique, ...move, reason: [reason], cells, houses, candidates: [], links: [] };
}

/** @param {Game} game */
function lastCellsOfCages(game) {
  const { board } = game;
  return board.puzzle.cages.flatMap(({ sum, cells }) => {
    const [cell, ...others] = cells.filter((cell) => !game.digit(cell));
    if (!sum || cell === undefined || others.length) return [];
    const digit = cells.reduce((rest, cell) => rest - game.digit(cell), sum);
    const values = { cell: board.cellName(cell), left: board.symbol(digit), sum };
    const reason = say("step.cage_last_cell", values);
    return [placement("cage-combination", [cell, digit], { reason, cells, houses: [] })];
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
      return [placement(technique, [cell, digit], { ...proof, houses: [index] })];
    });
  });
}

/**
 * Accounts for each other empty cell of the house.
 * @param {Game} game
 * @param {House} house
 * @param {Candidate} candidate
 */
function proveHidden(game, house, [cell, digit]) {
  const { board } = game;
  const values = { house: house.name, cell: board.cellName(cell), digit: board.symbol(digit) };
  let others = house.cells.filter((other) => other !== cell && !game.digit(other));
  if (!others.length) return { reason: say("step.last_cell", values), cells: [] };
  const take = (/** @type {(cell: number) => boolean} */ isExplained) => {
    const taken = others.filter(isExplained);
    others = others.filter((other) => !taken.includes(other));
    return taken;
  };
  const [causes, cells] = /** @type {[string[], number[]]} */ ([[], []]);
  const reach = (/** @type {number} */ holder) =>
    others.filter((other) => board.peers[holder].includes(other)).length;
  const holders = board.cells.filter((holder) => game.digit(holder) === digit);
  for (const holder of holders.sort((a, b) => reach(b) - reach(a))) {
    const blocked = board.cellNames(take((other) => board.peers[holder].includes(other)));
    if (!blocked) continue;
    causes.push(say("step.hidden_blocked", { ...values, cell: board.cellName(holder), blocked }));
    cells.push(holder);
  }
  for (const cage of board.puzzle.cages.filter((it) => !has(game.cageCandidates(it), digit))) {
    if (!take((other) => cage.cells.includes(other)).length) continue;
    causes.push(say("step.hidden_cage", { cage: board.cageName(cage) }));
    cells.push(...cage.cells);
  }
  cells.push(...others);
  const told = take((other) => has(game.contents[other].told, digit));
  if (told.length) causes.push(say("hidden_told", { cells: board.cellNames(told) }));
  if (others.length) causes.push(say("hidden_noted", { cells: board.cellNames(others) }));
  return { reason: say("step.hidden_single", { ...values, causes: clauses(causes) }), cells };
}

/**
 * @param {Game} game
 * @param {number[]} open
 */
function nakedSingles(game, open) {
  return game.board.cells.flatMap((cell) => {
    const [digit, ...rivals] = digitsOf(open[cell]);
    if (!digit || rivals.length) return [];
    const row = game.board.houses.findIndex((house) => house.cells.includes(cell));
    const proof = proveNaked(game, [cell, digit], game.candidates(cell) & ~open[cell]);
    return [placement("naked-single", [cell, digit], { ...proof, houses: [row] })];
  });
}

/**
 * Accounts for each other digit.
 * @param {Game} game
 * @param {Candidate} candidate
 * @param {number} ruledOut The cell's candidates that notes or hints have excluded.
 */
function proveNaked(game, [cell, digit], ruledOut) {
  const { board } = game;
  const cage = board.cageOf(cell);
  const allowed = cage ? game.cageCandidates(cage) : board.allDigits;
  const seen = game.digitsIn(board.peers[cell]);
  const needsCage = cage && board.allDigits & ~allowed & ~seen;
  const blocked = needsCage ? seen & allowed : seen;
  const told = ruledOut & game.contents[cell].told;
  const causes = [
    needsCage &&
      say("step.naked_cage_allows", { cage: board.cageName(cage), digits: board.symbols(allowed) }),
    blocked && say("step.naked_sees", { seen: board.symbols(blocked) }),
    told && say("naked_told", { digits: board.symbols(told) }),
    ruledOut & ~told && say("naked_noted", { digits: board.symbols(ruledOut & ~told) }),
  ].flatMap((cause) => cause || []);
  const values = { cell: board.cellName(cell), digit: board.symbol(digit) };
  const holders = digitsOf(blocked).flatMap(
    (other) => board.peers[cell].find((peer) => game.digit(peer) === other) ?? [],
  );
  return {
    reason: say("step.naked_single", { ...values, causes: clauses(causes) }),
    cells: needsCage ? [...holders, ...cage.cells] : holders,
  };
}
