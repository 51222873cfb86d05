// Streaks, times and the result to share, on a site that has no puzzle at weekends.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, open } from "./support/browser.js";
import { blanks, cell, choose, press, status } from "./support/playing.js";
import { TODAY, dayRecord, gridsmith, importVariant, path } from "./support/product.js";
import { origin } from "./support/server.js";

const [WEDNESDAY, FRIDAY, MONDAY] = ["2027-02-24", "2027-02-26", "2027-03-01"];
importVariant("4x4", "easy", 5);
const slot = `{ name = "small", variant = "4x4", weekdays = ["mon", "tue", "wed", "thu", "fri"] }`;
writeFileSync(path("daily.toml"), `name = "daily"\nslot = [${slot}]`);
gridsmith(`schedule --start ${WEDNESDAY} --days 7`);
gridsmith(`site --out public --today ${TODAY}`);

/** Solves a day's puzzle in exactly so many seconds, with these keys pressed after the first move. */
async function solve(page, date, seconds, ...keys) {
  const [record] = dayRecord(date).puzzles;
  await page.goto(`${origin}days/${date}.html`);
  for (const [index, number] of blanks(record).entries()) {
    await cell(page, number).dispatchEvent("click");
    await press(page, record.solution[number]);
    if (index > 0) continue;
    await page.evaluate((seconds) => (window.now += 1000 * seconds), seconds);
    await press(page, ...keys);
  }
  return record;
}

function stopTime() {
  window.now = 0;
  performance.now = () => window.now;
}

async function statistics(page) {
  await page.getByRole("button", { name: "Statistics" }).click();
  const figures = await page.locator("#streaks b, #times :is(th, td)").allTextContents();
  await press(page, "Escape");
  return figures;
}

test("a streak runs over days without a puzzle, and ends at one that was missed", async (t) => {
  const page = await open(t, "index.html", { before: stopTime });
  assert.deepEqual(await statistics(page), ["0 days", "0 days"]);
  await solve(page, WEDNESDAY, 100);
  assert.deepEqual(await statistics(page), ["0 days", "1 day", "Easy 4×4", "1", "1:40", "1:40"]);
  await solve(page, FRIDAY, 20, "c");
  assert.equal(await status(page), "Solved in 0:20, with 1 check.");
  await solve(page, MONDAY, 60);
  assert.equal(await page.locator("#praise").textContent(), "Your best time yet. Streak: 2 days.");
  await solve(page, TODAY, 120, "h", "c", "c");
  assert.equal(await status(page), "Solved in 2:00, with 1 hint and 2 checks.");
  const expected = ["3 days", "3 days", "Easy 4×4", "4", "1:00", "1:15"];
  assert.deepEqual(await statistics(page), expected);
  await assertAccessible(page);

  await page.getByRole("button", { name: "Start again" }).click();
  await page.getByRole("button", { name: "Clear them" }).click();
  await solve(page, TODAY, 1);
  assert.deepEqual(await statistics(page), expected, "only a first solve counts");
});

test("checking as you type is no unaided solve", async (t) => {
  const page = await open(t, "index.html", { before: stopTime });
  await choose(page, "Check as you type");
  await solve(page, TODAY, 30);
  assert.equal(await status(page), "Solved in 0:30, with checking as you type.");
  assert.deepEqual((await statistics(page)).slice(-2), ["–", "0:30"]);
});

test("the shared result spoils nothing, and can be copied where the clipboard is closed", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(t, "index.html", { before: stopTime, permissions });
  await solve(page, TODAY, 75);
  const expected = `Daily Sudoku: Tuesday 2 March 2027
Easy 4×4: solved in 1:15, with no hints.
${origin}days/${TODAY}.html#small`;
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), expected);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.getByRole("button", { name: "Share" }).click();
  assert.equal(await page.getByRole("textbox").inputValue(), expected);
});

test("damaged results count as none", async (t) => {
  const page = await open(t, "index.html");
  for (const text of ["{", "7", `"text"`, `{"a":null,"b":{"seconds":"x"}}`]) {
    await page.evaluate((text) => {
      for (const name of ["results", "latest"]) localStorage[`gridsmith:${name}:site:daily`] = text;
    }, text);
    await page.reload();
    assert.deepEqual(await statistics(page), ["0 days", "0 days"]);
  }
});
