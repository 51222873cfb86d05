// Clashes and hints on boards with marks, held to the rules' plain definitions.

import assert from "node:assert/strict";
import { test } from "node:test";
import { findClashes } from "../src/clashes.js";
import { digitsOf } from "../src/digits.js";
import { Game } from "../src/game.js";
import { looks } from "../src/looks.js";
import { Round } from "../src/round.js";
import { assertTrueOfMarks } from "./support/facts.js";
import { STYLES, digitsOn, play } from "./support/games.js";
import { boardsOfToday, readHint, seeded, tap } from "./support/headless.js";
import { possible, premisesOf } from "./support/judge.js";
import { CONFIG, records } from "./support/marked.js";
import { canHold } from "./support/marks.js";
import { buildSite } from "./support/product.js";

const SEEDS = Number(process.env.GRIDSMITH_HINT_SEEDS ?? 1);
const boards = boardsOfToday();

test("a clue clashes just when its digits leave no way to meet it", () => {
  const verdicts = new Set();
  for (const [index, board] of boards.entries()) {
    const random = seeded(1 + index);
    const clues = board.clues.filter(({ site }) => site !== "cage");
    for (let trial = 0; trial < 60 * SEEDS; trial++) {
      const clue = clues[random(clues.length)];
      // The true digits, with two exchanged or one changed, and up to three taken out.
      const digits = clue.cells.map((cell) => board.solution[cell]);
      const [one, other] = [random(digits.length), random(digits.length)];
      if (clue.site === "outside") [digits[one], digits[other]] = [digits[other], digits[one]];
      else digits[one] = 1 + random(board.size);
      for (let blanks = random(4); blanks > 0; blanks--) digits[random(digits.length)] = 0;
      const game = new Game(board);
      game.contents = game.contents.map((contents, cell) => {
        return { ...contents, digit: digits[clue.cells.indexOf(cell)] ?? 0 };
      });
      const clash = findClashes(game).find((it) => it.clue === clue);
      const said = `${clue.phraseGroup} ${digits}: ${clash?.sentence}`;
      assert.equal(!clash, canHold(clue, digits, board.size), said);
      verdicts.add(`${clue.phraseGroup} ${!clash}`);
      if (!clash) continue;
      const blamed = clue.cells.map((cell) => (clash.cells.includes(cell) ? game.digit(cell) : 0));
      const isSmallSearch = blamed.filter((digit) => !digit).length <= 4;
      assert.ok(!isSmallSearch || !canHold(clue, blamed, board.size), said);
    }
  }
  const groups = new Set(
    boards.flatMap(({ clues }) => clues.flatMap((it) => it.phraseGroup ?? [])),
  );
  assert.equal(verdicts.size, 2 * groups.size, "each kind was seen both broken and whole");
});

test("candidates are the digits that suit a cell's peers and marks", () => {
  for (const [index, board] of boards.entries()) {
    const [game, random] = [new Game(board), seeded(1 + index)];
    for (let turn = 0; turn < 4; turn++) {
      for (const cell of board.cells) {
        assert.deepEqual(digitsOf(game.candidates(cell)), possible(board, digitsOn(game), cell));
        if (random(4) === 0) game.place(cell, board.solution[cell]);
      }
      assert.deepEqual(findClashes(game), []);
    }
  }
});

for (const [index, board] of boards.entries()) {
  const record = records[board.puzzle.variant];
  test(`hints are true, use the rule and finish, in any order of play: ${record.variant}`, () => {
    const [premises, styles] = [premisesOf(board, record), Object.keys(STYLES)];
    let uses = 0;
    const hear = (game, step, text) => {
      assertTrueOfMarks(record, digitsOn(game), text);
      if (step.clues.length) uses += 1;
    };
    for (let game = 0; game < 2 * SEEDS; game++) {
      const style = styles[(2 * index + game) % styles.length];
      play(board, premises, style, game % 2 === 1, seeded(1 + 100 * index + game), hear);
    }
    assert.ok(uses > 0);
  });
}

for (const language of ["de", "es", "fr"]) {
  test(`marks are named in the site's language: ${language}`, () => {
    buildSite(`language = "${language}"\n${CONFIG}`, 1);
    const said = [];
    for (const board of boardsOfToday()) {
      const round = new Round(board);
      for (const cell of board.cells.slice(0, 18)) tap(round, cell, 1 + (cell % 4), false);
      said.push(...board.cells.map(looks(round, findClashes(round.game))).map((it) => it.label));
      for (let hint = 0; hint < 10 && !round.game.solved; hint++) {
        readHint(round);
        said.push(...round.openHint.hint.stages.flatMap(Object.values).flat());
        round.advanceHint();
      }
    }
    const stray = /[{}]|undefined|\br\d+c\d|\b(the|and|is|of|row|box|cell|digit|dot)\b/i;
    assert.deepEqual(
      said.filter((text) => stray.test(text)),
      [],
    );
  });
}
