// The puzzles that the reader has solved, and the streaks and times that follow from them.

/** @import { Round } from "./round.js" */
/** @import { Edition } from "./types.js" */
import { read, write } from "./storage.js";
import { clock, list, say, sayCounted } from "./words.js";

/**
 * @typedef {Pick<Edition, "date" | "previous">} Day
 *
 * @typedef {object} Time
 * @property {string} level
 * @property {string} kind
 * @property {number} seconds
 * @property {boolean} unaided
 *
 * @typedef {Day & Time} Result
 */

/** One publication's results. Storage is read afresh each time, since other tabs add to it. */
export class Results {
  /** @param {Edition} edition */
  constructor({ publication, date, previous }) {
    this.key = `results:${publication}`;
    /** @type {Day} */
    this.day = { date, previous };
    // A streak ends at the latest day that the reader has seen, whichever page they now are on.
    const latestKey = `latest:${publication}`;
    const seen = read(latestKey);
    /** @type {Day} */
    this.latest = date && seen?.date > date ? seen : this.day;
    if (date) write(latestKey, this.latest);
  }

  /** @returns {Record<string, Result>} By the puzzle's id. */
  #all() {
    const entries = Object.entries(read(this.key) ?? {});
    const isSound = (/** @type {any} */ it) => it?.seconds >= 0 && typeof it.kind === "string";
    return Object.fromEntries(entries.filter(([, result]) => isSound(result)));
  }

  /**
   * Keeps a solved round, unless its puzzle was solved before.
   * @param {Round} round
   */
  record({ board, timer, hints, checks, checkedAsTyped }) {
    const { id, level, kind } = board.puzzle;
    const all = this.#all();
    if (id in all) return;
    const unaided = !hints && !checks && !checkedAsTyped;
    all[id] = { ...this.day, level, kind, seconds: Math.floor(timer.seconds), unaided };
    write(this.key, all);
  }

  /** Runs of days with a puzzle solved. Days that had none to solve do not break one. */
  streaks() {
    const previousOf = new Map(Object.values(this.#all()).map((it) => [it.date, it.previous]));
    previousOf.delete(null);
    /** @type {Map<string | null, number>} The length of the run up to each day. */
    const runs = new Map();
    for (const date of [...previousOf.keys()].sort()) {
      runs.set(date, 1 + (runs.get(previousOf.get(date) ?? null) ?? 0));
    }
    // The latest day can still be solved, so it does not break one either.
    const current = runs.get(this.latest.date) ?? runs.get(this.latest.previous) ?? 0;
    return { current, longest: Math.max(0, ...runs.values()) };
  }

  /** For each level, the quickest first. `best` is infinite if every solve had help. */
  levels() {
    const results = Object.values(this.#all());
    const summary = (/** @type {string} */ level) => {
      const own = results.filter((it) => it.level === level);
      return {
        level,
        kind: own[own.length - 1].kind,
        count: own.length,
        best: Math.min(...own.filter((it) => it.unaided).map((it) => it.seconds)),
        average: own.reduce((sum, it) => sum + it.seconds, 0) / own.length,
      };
    };
    const levels = [...new Set(results.map((it) => it.level))].map(summary);
    return levels.sort((a, b) => a.average - b.average);
  }

  /**
   * Whether this round beat all the others of its level.
   * @param {Round} round
   */
  isBest({ board: { puzzle }, timer }) {
    const { [puzzle.id]: own, ...others } = this.#all();
    if (!own?.unaided || own.seconds !== Math.floor(timer.seconds)) return false;
    const rivals = Object.values(others).filter((it) => it.level === own.level && it.unaided);
    return rivals.length > 0 && rivals.every((it) => it.seconds > own.seconds);
  }
}

/**
 * `4:07, with 2 hints and 1 check`
 * @param {Round} round
 */
export function describeResult({ timer, hints, checks, checkedAsTyped }) {
  const time = clock(timer.seconds);
  const help = [];
  if (checks) help.push(sayCounted("checks", checks));
  if (checkedAsTyped) help.push(say("checked_as_typed"));
  if (hints) return list([sayCounted("result", hints, { time }), ...help]);
  return say(help.length ? "result_with" : "result_none", { time, help: list(help) });
}
