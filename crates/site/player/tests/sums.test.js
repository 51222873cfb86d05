// Killers played in random orders: every number and cell in a hint must be true of the board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Round } from "../src/round.js";
import { open } from "./support/browser.js";
import { assertTrueOfBoard } from "./support/facts.js";
import { boardsOfToday, readHint, seeded, tap } from "./support/headless.js";
import { cell, press } from "./support/playing.js";
import { TODAY, buildSite, dayRecord, importVariant } from "./support/product.js";

const ORDERS = 4 * Number(process.env.GRIDSMITH_HINT_SEEDS ?? 1);

importVariant("killer", "hard", 4);
importVariant("killer", "expert", 2);
importVariant("6x6+killer", "hard", 1);
buildSite(`${`[[slot]]\nvariant = "killer"\n`.repeat(6)}[[slot]]\nvariant = "6x6+killer"`, 1);
const records = dayRecord(TODAY).puzzles;

test("in any order of play, the hints' numbers and cells are those on the board", () => {
  let totals = 0;
  for (const [index, board] of boardsOfToday().entries()) {
    for (let order = 0; order < ORDERS; order++) {
      const [round, random] = [new Round(board), seeded(7919 * (1 + index) + order)];
      const guessRight = () => {
        const cell = board.cells[random(board.cells.length)];
        tap(round, cell, board.solution[cell], false);
      };
      for (let digit = 0; digit < 2 + (order % 4); digit++) guessRight();
      while (!round.game.solved) {
        const { lead, details } = readHint(round);
        const digits = board.cells.map((cell) => round.game.digit(cell));
        totals += assertTrueOfBoard(records[index], digits, [lead, ...details].join(" "));
        round.advanceHint();
        if (random(20) === 0) guessRight();
      }
    }
  }
  assert.ok(totals > 10 * ORDERS, `only ${totals} totals were met`);
});

test("so they are on screen, with five right digits entered out of order", async (t) => {
  const [record] = records;
  const page = await open(t, "index.html");
  for (const number of [4, 20, 40, 60, 76]) {
    await cell(page, number).click();
    await press(page, record.solution[number]);
  }
  const hints = await page.evaluate(() => {
    const hints = [];
    while (!document.querySelector("#player.solved") && hints.length < 40) {
      document.getElementById("hint").click();
      if (!document.querySelector(".target")) continue;
      const digit = (cell) => Number(cell.querySelector(".digit:not(.offered)")?.textContent ?? 0);
      const digits = Array.from(document.querySelectorAll("[data-cell]"), digit);
      hints.push([digits, document.getElementById("hint-text").textContent]);
    }
    return hints;
  });
  const totals = hints.map(([digits, text]) => assertTrueOfBoard(record, digits, text));
  assert.ok(totals.some(Boolean), "no hint used the rule of 45");
});
