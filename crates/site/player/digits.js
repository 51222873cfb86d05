// Sets of digits as masks, with bit 0 for the digit 1.

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const ALL_DIGITS = 0x1ff;

/**
 * The set of just this digit. That of a blank (0) is empty.
 * @param {number} digit
 */
export function only(digit) {
  return (1 << digit) >> 1;
}

/**
 * @param {number} set
 * @param {number} digit
 */
export function has(set, digit) {
  return (set & only(digit)) !== 0;
}

/** @param {number} set */
export function digitsOf(set) {
  return DIGITS.filter((digit) => has(set, digit));
}
