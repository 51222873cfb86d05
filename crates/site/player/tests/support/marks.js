// The rules of marks by their plain definitions, to judge the player's constraints by.

import { total } from "../../src/digits.js";

const differByOne = ([one, other]) => Math.abs(one - other) === 1;
const areDouble = ([one, other]) => one === 2 * other || other === 2 * one;
const differ = ([one, other]) => one !== other;

/** Whether each is true of the digits in its cells, by its group of phrases. */
const DEFINITIONS = {
  "mark.white": differByOne,
  "mark.black": areDouble,
  "mark.x": (digits) => differ(digits) && total(digits) === 10,
  "mark.v": (digits) => total(digits) === 5,
  "mark.greater": ([one, other]) => one > other,
  "mark.odd": ([digit]) => digit % 2 === 1,
  "mark.even": ([digit]) => digit % 2 === 0,
  "mark.thermo": (digits) => digits.every((digit, at) => !at || digits[at - 1] < digit),
  "mark.whisper": (digits) => digits.every((it, at) => !at || Math.abs(digits[at - 1] - it) >= 5),
  "mark.arrow": ([circle, ...shaft]) => circle === total(shaft),
  "mark.sandwich": (digits, sum) => {
    const [from, to] = [1, digits.length].map((crust) => digits.indexOf(crust)).sort();
    return new Set(digits).size === digits.length && total(digits.slice(from + 1, to)) === sum;
  },
  "unmarked.anti-king": differ,
  "unmarked.anti-knight": differ,
  "unmarked.non-consecutive": (digits) => !differByOne(digits),
  "unmarked.consecutive": (digits) => !differByOne(digits),
  "unmarked.kropki": (digits) => !differByOne(digits) && !areDouble(digits),
  "unmarked.xv": (digits) => ![5, 10].includes(total(digits)),
};

/** Whether some digits in place of the zeros make a clue true. */
export function canHold(clue, digits, size) {
  const blank = digits.indexOf(0);
  if (blank < 0) return DEFINITIONS[clue.phraseGroup](digits, clue.sum);
  const choices = Array.from({ length: size }, (_, at) => digits.with(blank, at + 1));
  return choices.some((choice) => canHold(clue, choice, size));
}

/** Whether a digit is a candidate as far as a cell's marks go, before any deduction. */
export function suitsMarks(board, digits, cell, digit) {
  const holdsIn = (clue, cells) => {
    const tried = cells.map((at) => (at === cell ? digit : digits[at]));
    const isSum = ["mark.x", "mark.v"].includes(clue.phraseGroup);
    return (tried.includes(0) && !isSum) || canHold(clue, tried, board.size);
  };
  return board.cluesAt[cell].every((clue) => {
    if (clue.site === "cage") return true;
    if (!["mark.thermo", "mark.whisper"].includes(clue.phraseGroup))
      return holdsIn(clue, clue.cells);
    const steps = clue.cells.slice(1).map((next, at) => [clue.cells[at], next]);
    return steps.filter((step) => step.includes(cell)).every((step) => holdsIn(clue, step));
  });
}
