// Reads a hint's English as a reader would, and holds its numbers and cells to the board.

import assert from "node:assert/strict";

const CELL = /r\d+c\d+/g;
const CELLS = String.raw`r\dc\d(?:(?:, | and )r\dc\d)*`;
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/**
 * Returns how many totals of the rule of 45 it has checked.
 * @param {{ cages: { sum: number, cells: number[] }[], solution: string }} killer A day's record.
 * @param {number[]} digits Those on the board, with 0 for an empty cell.
 * @param {string} text
 */
export function assertTrueOfBoard({ cages, solution }, digits, text) {
  const size = Math.sqrt(solution.length);
  const cellsIn = (names = "") =>
    (names.match(CELL) ?? []).map((name) => size * (name[1] - 1) + (name[3] - 1));
  const truth = (cells) => total(cells.map((cell) => Number(solution[cell])));
  const written = (cells) => total(cells.map((cell) => digits[cell]));
  const cageOf = (cell) => cages.find((cage) => cage.cells.includes(cell));
  const each = (pattern) => [...text.matchAll(new RegExp(pattern, "g"))].map((it) => it.slice(1));
  const same = (found, said) => assert.equal(found, Number(said), text);

  // What follows an area's total is the rest of its sentence, or the next sentence.
  const sequel = String.raw`(?:\. (?=The cages|Those are))?[^.]*`;
  const areas = each(String.raw`The (digits|empty cells) of (.+?) make (\d+)(${sequel})`);
  for (const [kind, houses, made, rest] of areas) {
    const area = cellsOfHouses(houses, size);
    same(truth(area) - written(area), made);
    assert.equal(kind === "digits", written(area) === 0, text);
    const listed = (lead) => cellsIn(rest.match(new RegExp(`(?:${lead}) (${CELLS})`))?.[1]);
    const [inside, outside] = [listed("for|all but|Those are"), listed("outside, in|out into")];
    assert.ok(inside.length + outside.length > 0, text);
    assert.equal(written([...inside, ...outside]), 0, text);
    assert.ok(
      inside.every((cell) => area.includes(cell)),
      text,
    );
    assert.ok(!outside.some((cell) => area.includes(cell)), text);
    const covered = [...area.filter((cell) => !digits[cell] && !inside.includes(cell)), ...outside];
    const counted = [...new Set(covered.map(cageOf))];
    same(
      total(counted.map((it) => it.sum - written(it.cells))),
      rest.match(/need (\d+)/)?.[1] ?? 0,
    );
    const left = rest.match(/leaves (\d+)/)?.[1];
    if (left) same(truth([...inside, ...outside]), left);
  }

  const side = String.raw`(?:r\dc\d|\d+)(?: \+ (?:r\dc\d|\d+))*`;
  const value = (terms) => truth(cellsIn(terms)) + Number(terms.match(/(?:^| )(\d+)$/)?.[1] ?? 0);
  for (const [more, less] of each(`(${side}) = (${side})`)) same(value(more), value(less));
  for (const [sum, cell] of each(String.raw`cage of (\d+) at (r\dc\d)`)) {
    same(cageOf(cellsIn(cell)[0]).sum, sum);
  }
  for (const [names, sum] of each(String.raw`(${CELLS}) form a cage of (\d+)`)) {
    assert.deepEqual(cageOf(cellsIn(names)[0]), { sum: Number(sum), cells: cellsIn(names) }, text);
  }
  for (const [names, left, sum] of each(String.raw`(${CELLS}) must make (\d+) .*? of (\d+)`)) {
    const { cells } = cageOf(cellsIn(names)[0]);
    same(sum - written(cells.filter((cell) => !cellsIn(names).includes(cell))), left);
  }
  for (const [cell, options] of each(String.raw`(r\dc\d) (?:must be |\()(\d(?:(?:, | or )\d)*)`)) {
    assert.ok(options.includes(solution[cellsIn(cell)[0]]), text);
  }

  // A cell that has its digit may be named only if the hint also says which digit that is.
  const placements = [
    ...each(String.raw`the (\d) in (r\dc\d) rules out`),
    ...each(String.raw`(?:already placed|With) ([^;]*?)(?:;|, that)`).flatMap(([list]) =>
      [...list.matchAll(/(\d) in (r\dc\d)/g)].map((it) => it.slice(1)),
    ),
  ];
  for (const [digit, cell] of placements) same(digits[cellsIn(cell)[0]], digit);
  const named = text.replace(/cage of \d+ at r\dc\d/g, "").match(CELL) ?? [];
  for (const name of named.filter((name) => digits[cellsIn(name)[0]])) {
    assert.ok(
      placements.some(([, cell]) => cell === name),
      `${name} is filled: ${text}`,
    );
  }
  return areas.length;
}

/** Those of `row 1`, `box 1 and box 2` or `column 1 to column 4`. */
function cellsOfHouses(names, size) {
  const houses = [...names.matchAll(/(row|column|box) (\d)/g)];
  const [boxRows, boxColumns] = size === 9 ? [3, 3] : [2, 3];
  return [...Array(size * size).keys()].filter((cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const box = Math.floor(row / boxRows) * boxRows + Math.floor(column / boxColumns);
    const number = (kind) => ({ row, column, box })[kind] + 1;
    if (!names.includes(" to ")) return houses.some(([, kind, at]) => number(kind) === Number(at));
    const [[, kind, first], [, , last]] = houses;
    return first <= number(kind) && number(kind) <= last;
  });
}

const NOUNS = {
  "white dot": "white",
  "black dot": "black",
  X: "x",
  V: "v",
  sign: "greater",
  thermometer: "thermo",
  arrow: "arrow",
};

/**
 * Each mark that a hint names must be there, and what it says of digits must be so.
 * @param {{ marks?: { kind: string, cells: number[], sum?: number }[], solution: string }} record
 * @param {number[]} digits Those on the board, with 0 for an empty cell.
 * @param {string} text
 */
export function assertTrueOfMarks({ marks = [], solution }, digits, text) {
  const size = Math.sqrt(solution.length);
  const cellOf = (name) => size * (name[1] - 1) + (name[3] - 1);
  const each = (pattern) => [...text.matchAll(new RegExp(pattern, "g"))].map((it) => it.slice(1));
  const ends = String.raw`(?:between|from) (r\dc\d) (?:and|to) (r\dc\d)`;
  const withEnds = (first, last) =>
    marks.filter(({ cells }) => cells[0] === cellOf(first) && cells.at(-1) === cellOf(last));

  for (const [noun, first, last] of each(`he (${Object.keys(NOUNS).join("|")}) ${ends}`)) {
    const kinds = withEnds(first, last).map(({ kind }) => kind);
    assert.ok(kinds.includes(NOUNS[noun]), text);
  }
  for (const [noun, first, last] of each(`lack of a (dot|letter) ${ends}`)) {
    const absent = noun === "dot" ? ["white", "black"] : ["x", "v"];
    assert.ok(!withEnds(first, last).some(({ kind }) => absent.includes(kind)), text);
  }
  for (const [sum, house] of each(String.raw`sandwich sum of (\d+) in (\w+ \d)`)) {
    const line = marks.find(({ cells }) => `${cells}` === `${cellsOfHouses(house, size)}`);
    assert.equal(line.sum, Number(sum), text);
  }
  for (const [placed] of each(String.raw`, with (\d in .*?), (?:rules|allows)`)) {
    for (const [, digit, name] of placed.matchAll(/(\d) in (r\dc\d)/g)) {
      assert.equal(digits[cellOf(name)], Number(digit), text);
    }
  }
  const answer = text.match(/Place (\d)/)?.[1];
  const list = String.raw`(\d(?:(?:, | and | or )\d)*)\b`;
  for (const [allowed] of each(`allows only ${list}`)) {
    assert.ok(!answer || allowed.includes(answer), text);
  }
  for (const [barred] of each(`rules out ${list}`)) assert.ok(!barred.includes(answer), text);
  for (const [name, options] of each(String.raw`(r\dc\d) must be ${list}`)) {
    assert.ok(options.includes(solution[cellOf(name)]), text);
  }
}
