// The few constraints that every cage and mark amounts to. `clues.rs` lowers a puzzle to them.

/** @import { Constraint } from "./types.js" */
import { DIGITS, digitsOf, has, only, setOf, total } from "./digits.js";

/**
 * Whether some digits in the blanks would meet a constraint. A blank is 0.
 * @type {Record<string, (constraint: Constraint, digits: number[], size: number) => boolean>}
 */
const TESTS = {
  allowed: ({ value }, [digit]) => !digit || has(value, digit),
  distinct: (_, digits) => digits.every((digit, at) => !digit || digits.indexOf(digit) === at),
  pair: ({ table }, [first, second]) => !first || !second || has(table[first - 1], second),
  // A sum of digits that differ.
  combination: ({ value }, digits, size) =>
    digits.includes(0) ? completions(digits, value, size).length > 0 : total(digits) === value,
  // One of digits that may repeat.
  sum({ value }, digits, size) {
    const [least, most] = totals(digits, size);
    return least <= value && value <= most;
  },
  // Such a sum, less the last digit.
  difference({ value }, digits, size) {
    const [least, most] = totals(digits.slice(0, -1), size);
    const [lowest, highest] = totals(digits.slice(-1), size);
    return least - highest <= value && value <= most - lowest;
  },
  // The sum of a whole line's digits between the least and the greatest, its crusts.
  sandwich({ value }, digits, size) {
    const placesFor = (/** @type {number} */ crust) => {
      const standing = digits.includes(crust) ? crust : 0;
      return [...digits.keys()].filter((at) => digits[at] === standing);
    };
    const canFill = (/** @type {number} */ one, /** @type {number} */ other) => {
      const between = digits.slice(Math.min(one, other) + 1, Math.max(one, other));
      const outside = setOf([1, size, ...digits]) & ~setOf(between);
      return one !== other && completions(between, value, size).some((set) => !(set & outside));
    };
    return placesFor(1).some((one) => placesFor(size).some((other) => canFill(one, other)));
  },
};

/**
 * @param {Constraint} constraint
 * @param {number[]} digits Those in its cells, with 0 for a blank.
 * @param {number} size
 */
export function canMeet(constraint, digits, size) {
  return TESTS[constraint.type](constraint, digits, size);
}

/**
 * Whether a clue's constraints can be met together. Those along a line are pairs, which each pass
 * on to the next what they leave of the cell that the two share.
 * @param {Constraint[]} constraints
 * @param {(cell: number) => number} digitAt
 * @param {number} size
 */
export function canMeetAll(constraints, digitAt, size) {
  /** @type {Map<number, number>} */
  const narrowed = new Map();
  const options = (/** @type {number} */ cell) =>
    narrowed.get(cell) ?? (only(digitAt(cell)) || 2 ** size - 1);
  return constraints.every((constraint) => {
    const { type, cells, table } = constraint;
    if (type !== "pair") return canMeet(constraint, cells.map(digitAt), size);
    const seconds = digitsOf(options(cells[0])).reduce((all, first) => all | table[first - 1], 0);
    narrowed.set(cells[1], options(cells[1]) & seconds);
    return options(cells[1]) !== 0;
  });
}

/**
 * The digits that a constraint plainly leaves its blanks: those of a sum's combinations, or those
 * that suit its last blank. Anything more is a deduction, which a hint would explain.
 * @param {Constraint} constraint
 * @param {number[]} digits Those in its cells, with at least one blank.
 * @param {number} size
 */
export function limit(constraint, digits, size) {
  if (constraint.type === "combination") {
    const sets = completions(digits, constraint.value, size);
    return sets.reduce((all, set) => all | set, 0) & ~setOf(digits);
  }
  const isLastBlank = digits.indexOf(0) === digits.lastIndexOf(0);
  // Cells that must differ see each other, which says the same.
  if (constraint.type === "distinct" || !isLastBlank) return 2 ** size - 1;
  const suits = (/** @type {number} */ digit) => {
    const filled = digits.map((it) => it || digit);
    return canMeet(constraint, filled, size);
  };
  return setOf(DIGITS.slice(0, size).filter(suits));
}

/**
 * The least and the most that these can make.
 * @param {number[]} digits
 * @param {number} size
 */
function totals(digits, size) {
  return [1, size].map((blank) => total(digits.map((digit) => digit || blank)));
}

/** @type {Map<string, number[]>} By the count of digits, their sum and the board's size. */
const combinations = new Map();

/**
 * The sets of different digits that fill these cells, keep their digits, and make the sum.
 * @param {number[]} digits
 * @param {number} sum
 * @param {number} size
 */
function completions(digits, sum, size) {
  const key = `${[digits.length, sum, size]}`;
  const makesSum = (/** @type {number} */ set) =>
    digitsOf(set).length === digits.length && total(digitsOf(set)) === sum;
  const sets = combinations.get(key) ?? [...Array(2 ** size).keys()].filter(makesSum);
  combinations.set(key, sets);
  const placed = setOf(digits);
  return sets.filter((set) => !(placed & ~set));
}
