// One of the grader's steps, told for the board that the player has, which may hold more digits.

/** @import { Game } from "./game.js" */
/** @import { Candidate, GraderStep, Remainder, Step } from "./types.js" */
import { namePlaced } from "./clues.js";
import { total } from "./digits.js";
import { say } from "./words.js";

/**
 * @param {Game} game
 * @param {GraderStep} step
 * @param {(candidate: Candidate) => boolean} isOpen
 * @returns {Step}
 */
export function restate(game, step, isOpen) {
  const reason = step.reason.map((it) => (typeof it === "string" ? it : stateRemainder(game, it)));
  const placedSince = step.cells.filter((cell) => game.digit(cell) && !step.filled.includes(cell));
  if (placedSince.length) {
    reason.push(say("partly_placed", { placed: namePlaced(game, placedSince) }));
  } else if (!step.candidates.every(isOpen)) {
    reason.push(say("partly_settled"));
  }
  return {
    ...step,
    reason,
    remove: step.remove.filter(isOpen),
    candidates: step.candidates.filter(isOpen),
    links: step.links.filter(([from, to]) => isOpen(from) && isOpen(to)),
  };
}

/**
 * The rule of 45 counts empty cells, so each digit that the player writes changes its totals.
 * @param {Game} game
 * @param {Remainder} remainder
 */
function stateRemainder(game, remainder) {
  const { board } = game;
  const empty = (/** @type {number[]} */ cells) => cells.filter((cell) => !game.digit(cell));
  const [area, innies, outies] = [remainder.area, remainder.innies, remainder.outies].map(empty);
  const sentences = [];
  if (innies.length + outies.length) {
    const areaPhrase = area.length === remainder.area.length ? "area_digits" : "area_empty_cells";
    const counted = sum(game, area) - sum(game, innies) + sum(game, outies);
    let phrase = "innies_and_outies";
    if (!innies.length) phrase = "outies";
    if (!outies.length) phrase = counted ? "innies" : "innies_alone";
    sentences.push(
      say(`step.${phrase}`, {
        area: say(`step.${areaPhrase}`, { houses: remainder.houses, total: sum(game, area) }),
        counted,
        left: sum(game, [...innies, ...outies]),
        inside: board.cellNames(innies),
        outside: board.cellNames(outies),
        claim: equation(game, innies, outies),
      }),
    );
  }
  // The rest of the argument is about all the cells that the grader had left.
  const filled = [...remainder.innies, ...remainder.outies].filter((cell) => game.digit(cell));
  if (filled.length) {
    const claim = equation(game, remainder.innies, remainder.outies);
    sentences.push(say("with_placed", { placed: namePlaced(game, filled), claim }));
  }
  return sentences.join(" ");
}

/**
 * What some cells must add up to. The argument proves it; the solution just saves the arithmetic.
 * @param {Game} game
 * @param {number[]} cells
 */
function sum({ board }, cells) {
  return total(cells.map((cell) => board.solution[cell]));
}

/**
 * `r1c1 + r1c2 = 9`, `r1c1 = r2c1 + 3`
 * @param {Game} game
 * @param {number[]} innies
 * @param {number[]} outies
 */
function equation(game, innies, outies) {
  const gap = sum(game, innies) - sum(game, outies);
  const sides = gap > 0 ? [innies, outies] : [outies, innies];
  const [more, less] = sides.map((cells) => cells.map((cell) => game.board.cellName(cell)));
  if (gap) less.push(`${Math.abs(gap)}`);
  return `${more.join(" + ")} = ${less.join(" + ")}`;
}
