// The grader's steps are most of a page's weight, so they come packed. `step.rs` packs them.

/** @import { Candidate, Clue, GraderStep, PackedStep, Step } from "./types.js" */

const MOST_DIGITS = 16;

/**
 * @param {number} packed
 * @returns {Candidate}
 */
function unpackCandidate(packed) {
  return [Math.floor(packed / MOST_DIGITS), (packed % MOST_DIGITS) + 1];
}

/**
 * @param {PackedStep} packed
 * @param {Clue[]} marks The puzzle's.
 * @returns {GraderStep}
 */
export function unpackStep(packed, marks) {
  const [technique, reason, place, remove, cells, filled, candidates, houses, ...rest] = packed;
  const [packedLinks, markNumbers = []] = rest;
  /** @type {Step["links"]} */
  const links = [];
  for (let at = 0; at < packedLinks.length; at += 3) {
    const [from, to, strong] = packedLinks.slice(at, at + 3);
    links.push([unpackCandidate(from), unpackCandidate(to), strong === 1]);
  }
  return {
    technique,
    reason,
    place: place.map(unpackCandidate),
    remove: remove.map(unpackCandidate),
    cells,
    filled,
    candidates: candidates.map(unpackCandidate),
    clues: markNumbers.map((number) => marks[number]),
    houses,
    links,
  };
}
