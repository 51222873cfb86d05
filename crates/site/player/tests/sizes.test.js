import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, open } from "./support/browser.js";
import { assertSolved, blanks, cell, press, solveByKeyboard, status } from "./support/playing.js";
import { TODAY, buildSite, dayRecord, importVariant } from "./support/product.js";

const VARIANTS = ["6x6", "16x16", "jigsaw", "6x6+killer", "classic"];
const WORD = "WORDPLAYS";
for (const variant of VARIANTS) importVariant(variant, "easy", 2);
const SYMBOLS = { classic: WORD, "6x6+killer": "PLANET" };
const slots = VARIANTS.map((variant) => {
  const symbols = variant in SYMBOLS ? `symbols = "${SYMBOLS[variant]}"` : "";
  return `[[slot]]\nname = "${variant}"\nvariant = "${variant}"\n${symbols}`;
});
buildSite(slots.join("\n"));
const records = Object.fromEntries(dayRecord(TODAY).puzzles.map((it) => [it.variant, it]));

for (const variant of ["6x6", "16x16", "jigsaw"]) {
  test(`a ${variant} puzzle is finished from the keyboard`, async (t) => {
    const page = await open(t, `index.html#${variant}`);
    await solveByKeyboard(page, records[variant]);
    await assertSolved(page, records[variant]);
  });
}

test("a 6x6 has six keys, and takes no other digit", async (t) => {
  const page = await open(t, "index.html#6x6");
  assert.deepEqual(await page.locator(".pad b").allTextContents(), [..."123456"]);
  const [first] = blanks(records["6x6"]);
  await cell(page, first).click();
  await press(page, "7");
  assert.equal(await cell(page, first).textContent(), "");
});

test("a 16x16 is finished on a phone with the pad, a quarter at a time", async (t) => {
  const page = await open(t, "index.html#16x16", PHONE);
  const record = records["16x16"];
  const keys = await Promise.all(
    (await page.locator(".pad button").all()).map((key) => key.boundingBox()),
  );
  assert.equal(keys.length, 16);
  for (const { x, y, width, height } of keys) {
    assert.ok(Math.min(width, height) >= 36, "keys are big enough for a finger");
    assert.ok(x + width <= 360 && y + height <= 740, "the board and the pad share the screen");
  }
  await assertAccessible(page);
  for (const [index, [top, left]] of [
    [0, 0],
    [0, 8],
    [8, 0],
    [8, 8],
  ].entries()) {
    await page.getByRole("button", { name: `Quarter ${index + 1} of 4` }).tap();
    const frame = await page.locator("#viewport").boundingBox();
    assert.ok(frame.width / 8 > 40, "cells are big enough for a finger");
    for (const number of blanks(record)) {
      const [row, column] = [Math.floor(number / 16) - top, (number % 16) - left];
      if (Math.min(row, column) < 0 || Math.max(row, column) >= 8) continue;
      const [x, y] = [column, row].map((place) => ((place + 0.5) * frame.width) / 8);
      await page.touchscreen.tap(frame.x + x, frame.y + y);
      const key = keys[parseInt(record.solution[number], 17) - 1];
      await page.touchscreen.tap(key.x + key.width / 2, key.y + key.height / 2);
    }
  }
  await assertSolved(page, record);
});

test("a 16x16 keeps its highest digits and notes, and Alt reaches a shadowed shortcut", async (t) => {
  const page = await open(t, "index.html#16x16");
  const [first, second] = blanks(records["16x16"]);
  await cell(page, first).click();
  await press(page, "g");
  await cell(page, second).click();
  await press(page, "Shift+KeyG", "Shift+KeyC", "Shift+Digit1");
  await page.reload();
  assert.equal(await cell(page, first).textContent(), "G");
  assert.equal(await cell(page, second).textContent(), "1 C G");
  await press(page, "Alt+KeyC");
  assert.match(await status(page), /wrong digit|is right/);
});

test("a clash in a jigsaw names the region", async (t) => {
  const page = await open(t, "index.html#jigsaw");
  const { regions } = records.jigsaw;
  const empty = blanks(records.jigsaw).filter((at) => regions[at] === "5");
  for (const number of empty.slice(0, 2)) {
    await cell(page, number).click();
    await press(page, "5");
  }
  assert.match(await status(page), /5 repeats in .*region 5/);
});

test("symbols stand for the digits on the board, the keyboard and in hints", async (t) => {
  const page = await open(t, "index.html#classic");
  const spell = (cells) => cells.replace(/\d/g, (digit) => WORD[digit - 1]);
  const record = { puzzle: records.classic.puzzle, solution: spell(records.classic.solution) };
  assert.equal(records.classic.symbols, WORD);
  await press(page, "h", "h", "h");
  assert.match(
    await page.locator("#hint-text").textContent(),
    /^Place [WORDPLAYS] in .* the [WORDPLAYS] /,
  );
  await press(page, "Escape");
  await solveByKeyboard(page, record);
  await assertSolved(page, record);
});

test("a jigsaw's help and hints never speak of a box", async (t) => {
  const page = await open(t, "index.html#jigsaw");
  await press(page, "h", "h");
  for (const text of await page.locator("#help-rules, #help-terms, #hint-text").allTextContents()) {
    assert.match(text, /region/i);
    assert.doesNotMatch(text.replace("take the place of the boxes", ""), /box/i);
  }
});

test("a killer in letters gives their values, and no range of digits", async (t) => {
  const page = await open(t, "index.html#6x6%2Bkiller");
  for (const text of await page.locator("#rule, #help-rules").allTextContents()) {
    assert.match(text, /P\s=\s1, L\s=\s2.*T\s=\s6/);
    assert.doesNotMatch(text, /1 to 6/);
  }
  assert.equal(await page.locator(`[data-digit="4"]`).textContent(), "N =4");
});
