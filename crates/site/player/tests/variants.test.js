import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, open } from "./support/browser.js";
import {
  assertSolved,
  blanks,
  cell,
  hintUntil,
  press,
  solveByKeyboard,
  status,
} from "./support/playing.js";
import { TODAY, buildSite, dayRecord, importVariant } from "./support/product.js";

const VARIANTS = ["diagonal", "hyper", "killer", "samurai"];
for (const variant of VARIANTS) importVariant(variant, "easy", 2);
buildSite(VARIANTS.map((variant) => `[[slot]]\nvariant = "${variant}"`).join("\n"));
const records = Object.fromEntries(dayRecord(TODAY).puzzles.map((it) => [it.variant, it]));

for (const variant of ["diagonal", "hyper", "killer"]) {
  test(`a ${variant} puzzle is finished`, async (t) => {
    const page = await open(t, `index.html#${variant}`);
    await solveByKeyboard(page, records[variant]);
    await assertSolved(page, records[variant]);
  });
}

for (const [variant, name, cells] of [
  ["diagonal", "the falling diagonal", [0, 10, 20, 30, 40, 50, 60, 70, 80]],
  ["hyper", "window 1", [10, 11, 12, 19, 20, 21, 28, 29, 30]],
]) {
  test(`a clash names ${name}`, async (t) => {
    const page = await open(t, `index.html#${variant}`);
    for (const number of blanks(records[variant])
      .filter((at) => cells.includes(at))
      .slice(0, 2)) {
      await cell(page, number).click();
      await press(page, "5");
    }
    assert.match(await status(page), new RegExp(`5 repeats in .*${name}`));
  });
}

test("a killer shows its sums, and a cage that misses its sum clashes", async (t) => {
  const page = await open(t, "index.html#killer");
  const { cages } = records.killer;
  assert.deepEqual(
    await page.locator(".sum").evaluateAll((sums) => sums.map((sum) => sum.dataset.sum)),
    cages.map(({ sum }) => `${sum}`),
  );
  const { sum, cells } = cages.find((cage) => cage.cells.length === 2 && cage.sum > 10);
  await cell(page, cells[0]).click();
  await press(page, "1");
  assert.match(await status(page), new RegExp(`cage of ${sum} at r.c. cannot add up to ${sum}`));
  await assertAccessible(page);
});

test("a screen reader is told the other cells of a cage", async (t) => {
  const page = await open(t, "index.html#killer");
  const { cells } = records.killer.cages.find((cage) => cage.cells.length === 3);
  const [first, , last] = cells.map((at) => `r${Math.floor(at / 9) + 1}c${(at % 9) + 1}`);
  const label = await cell(page, cells[1]).getAttribute("aria-label");
  assert.match(label, new RegExp(`3 cells, with ${first} and ${last}\\.`));
});

test("a samurai's hints name a house by its cells, in the one numbering", async (t) => {
  const page = await open(t, "index.html#samurai");
  const text = await hintUntil(page, /In box \S+, the \d fits only/);
  const [top, left, bottom, right, row, column] = text
    .match(/In box r(\d+)c(\d+)–r(\d+)c(\d+), .*? only in r(\d+)c(\d+)/)
    .slice(1)
    .map(Number);
  assert.deepEqual([bottom - top, right - left], [2, 2]);
  assert.ok(top <= row && row <= bottom && left <= column && column <= right, text);
  assert.doesNotMatch(await page.locator("#hint-card").textContent(), /grid|numbered/);
});

test("a lesson on a diagonal board speaks of diagonals", async (t) => {
  const page = await open(t, "index.html#diagonal");
  await press(page, "h", "h");
  assert.match(await page.locator("#hint-text").textContent(), /a box or a diagonal\.$/);
});

test("a samurai is finished on a phone, one grid at a time", async (t) => {
  const page = await open(t, "index.html#samurai", PHONE);
  const record = records.samurai;
  const left = new Set(blanks(record));
  for (const [index, corner] of [0, 12, 132, 252, 264].entries()) {
    await page.getByRole("button", { name: `Grid ${index + 1} of 5` }).tap();
    await page.locator("#viewport").scrollIntoViewIfNeeded();
    const frame = await page.locator("#viewport").boundingBox();
    assert.ok(frame.width / 9 > 32, "cells are big enough for a finger");
    for (let at = 0; at < 81; at++) {
      const [row, column] = [Math.floor(at / 9), at % 9];
      const number = corner + 21 * row + column;
      if (!left.delete(number)) continue;
      const [x, y] = [column, row].map((place) => ((place + 0.5) * frame.width) / 9);
      await page.touchscreen.tap(frame.x + x, frame.y + y);
      await press(page, record.solution[number]);
    }
  }
  await assertSolved(page, record);
});

test("arrow keys cross a samurai's gaps, and the view follows", async (t) => {
  const page = await open(t, "index.html#samurai", PHONE);
  await cell(page, 8).tap();
  assert.equal(await page.getByLabel("Grid 1 of 5").getAttribute("aria-pressed"), "true");
  await press(page, "ArrowRight");
  assert.match(await page.locator(":focus").getAttribute("aria-label"), /^Row 1, column 13:/);
  assert.equal(await page.getByLabel("Grid 2 of 5").getAttribute("aria-pressed"), "true");
  await assertAccessible(page);
});

test("a shared cell stays selected in a samurai's other grid", async (t) => {
  const page = await open(t, "index.html#samurai", PHONE);
  const shared = cell(page, 7 * 21 + 7);
  await shared.tap();
  await page.getByLabel("Grid 3 of 5").tap();
  assert.equal(await shared.getAttribute("aria-selected"), "true");
  await page.getByLabel("Grid 5 of 5").tap();
  assert.equal(await shared.getAttribute("aria-selected"), "false");
});

test("a double tap that zooms a samurai keeps the cell that it chose", async (t) => {
  const page = await open(t, "index.html#samurai", PHONE);
  await cell(page, 5 * 21 + 5).dblclick();
  assert.equal(await cell(page, 5 * 21 + 5).getAttribute("aria-selected"), "true");
});
