// An HTML book whose digits are pictures, or the numbers 10 to 16.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, open } from "./support/browser.js";
import { blanks, cell, hintUntil, press, solveByKeyboard, status } from "./support/playing.js";
import { gridsmith, importVariant, path } from "./support/product.js";

/** PNG files of one pixel each. */
const PNGS = {
  cat: "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR42mN40MAAAAOkAWHRy6zOAAAAAElFTkSuQmCC",
  dog: "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR42mNQSLgAAAH0AVErbGvqAAAAAElFTkSuQmCC",
  hen: "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR42mNQWOAAAAHkAQEwoA+VAAAAAElFTkSuQmCC",
  pig: "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR42mN4kLAAAAQEAeG9KVjxAAAAAElFTkSuQmCC",
};
const NAMES = Object.keys(PNGS);

importVariant("4x4", "easy", 2);
importVariant("12x12", "easy", 1);
const PICTURES = NAMES.map((name) => `${name}.png`);
for (const name of NAMES) writeFileSync(path(`${name}.png`), PNGS[name], "base64");
writeFileSync(
  path("book.toml"),
  `name = "book"\ntitle = "Farm"
section = [{ variant = "4x4", count = 2, symbols = ${JSON.stringify(PICTURES)} },
  { variant = "12x12", count = 1, symbols = "numbers" }]`,
);
gridsmith("book --config book.toml --format html --out book.html");
const records = gridsmith("export --publication book --format jsonl").trim().split("\n");
const book = pathToFileURL(path("book.html")).href;

test("pictures stand in the cells, the notes and the pad, and hints use their names", async (t) => {
  const text = readFileSync(path("book.html"), "utf8");
  assert.equal(text.split("data:image/png").length - 1, NAMES.length);
  assert.doesNotMatch(text, /\p{Private_Use}/u);
  const record = JSON.parse(records[0]);
  const page = await open(t, book, { offline: true });
  const loaded = (pictures) => pictures.map((it) => it.naturalWidth > 0 && it.alt);
  assert.deepEqual(await page.locator("#pad img").evaluateAll(loaded), NAMES);
  const empty = cell(page, blanks(record)[0]);
  await empty.click();
  await press(page, "Shift+Digit2", "Shift+Digit4");
  assert.deepEqual(await empty.locator(".notes img").evaluateAll(loaded), ["dog", "pig"]);
  await hintUntil(page, /^Place (cat|dog|hen|pig) in/);
  await assertAccessible(page);
  await cell(page, 0).click();
  await solveByKeyboard(page, record);
  assert.match(await status(page), /^Solved/);
});

test("numbers stand for the letters, whose keys write them", async (t) => {
  const page = await open(t, `${book}#3`);
  const keys = await page.locator("#pad b").allTextContents();
  assert.deepEqual(keys.slice(8), ["9", "10", "11", "12"]);
  const empty = cell(page, blanks(JSON.parse(records[2]))[0]);
  await empty.click();
  await press(page, "b");
  assert.equal(await empty.textContent(), "11");
  await press(page, "Delete", "Shift+Digit1", "Shift+Digit2");
  await page.setViewportSize({ width: 375, height: 553 });
  await empty.locator(".together").waitFor();
  const notes = await empty.locator("i").all();
  const [one, two] = await Promise.all(notes.map((note) => note.boundingBox()));
  assert.ok(two.x - (one.x + one.width) > 3 || two.y > one.y, "1 and 2 do not read as 12");
  await hintUntil(page, /^Place 1[012] in .* 1[012]\b/);
});
