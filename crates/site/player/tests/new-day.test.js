// The change of day, behind a cache that never lets go of what it has served.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, open } from "./support/browser.js";
import { blanks, cell, press, setHidden } from "./support/playing.js";
import * as product from "./support/product.js";
import { emptyCache, origin } from "./support/server.js";

const { TODAY, YESTERDAY, dayRecord, gridsmith, path } = product;
product.importClassics(2);
product.buildSite(`slot = [{ level = "easy" }, { level = "medium" }]`);
const [yesterdays, todays] = [YESTERDAY, TODAY].map((date) => dayRecord(date).puzzles[1]);
const [empty] = blanks(yesterdays);
writeFileSync(
  path("public/host.html"),
  `<iframe src="${origin}cached/embed.html#medium" width="400" height="680"></iframe>`,
);

const rebuild = () => gridsmith(`site --out public --today ${TODAY}`);
const shows = (page, { id }) => page.getByText(id).waitFor();

beforeEach(() => {
  gridsmith(`site --out public --today ${YESTERDAY}`);
  emptyCache();
});

async function makeAMove(page, keyboard = page) {
  await cell(page, empty).click();
  await press(keyboard, yesterdays.solution[empty]);
  await cell(page, empty).locator(".digit").waitFor();
}

for (const [name, address] of Object.entries({
  "behind a cache": "cached/index.html#medium",
  "from disk": `${pathToFileURL(path("public/index.html"))}#medium`,
})) {
  test(`a tab left open shows the new puzzle when the reader comes back: ${name}`, async (t) => {
    const page = await open(t, address);
    await shows(page, yesterdays);
    await setHidden(page, true);
    rebuild();
    await setHidden(page, false);
    await shows(page, todays);
  });
}

test("a game under way stays, with an offer of the new day, which offers to continue it", async (t) => {
  const page = await open(t, "cached/archive.html");
  await page.clock.install();
  await page.goto(`${origin}cached/index.html#medium`);
  await makeAMove(page);
  rebuild();
  await page.clock.fastForward("08:00:00");
  await page.getByText("There is a new puzzle.").waitFor();
  await shows(page, yesterdays);
  await assertAccessible(page);
  await page.getByRole("link", { name: "Today’s puzzle" }).click();
  await shows(page, todays);
  await page.getByText("Unfinished: Medium, Monday 1 March 2027.").waitFor();
  await page.getByRole("link", { name: "Continue" }).click();
  await shows(page, yesterdays);
  assert.equal(await cell(page, empty).textContent(), yesterdays.solution[empty]);
  await page.getByRole("link", { name: "Daily Sudoku" }).click();
  await page.getByRole("button", { name: "Not now" }).click();
  await page.reload();
  await page.getByRole("heading", { name: "Tuesday 2 March 2027" }).waitFor();
  assert.ok(await page.locator("#notice").isHidden());
});

test("the title link, the archive and its Today give the new day", async (t) => {
  const page = await open(t, "cached/index.html");
  await page.goto(`${origin}cached/archive.html`);
  await page.goto(`${origin}cached/days/${YESTERDAY}.html`);
  rebuild();
  await page.reload();
  await page.getByText("There is a new puzzle.").waitFor();
  await page.getByRole("link", { name: "Daily Sudoku" }).click();
  await page.getByRole("heading", { name: "Tuesday 2 March 2027" }).waitFor();
  await page.getByRole("link", { name: "Archive" }).click();
  await page.getByRole("link", { name: "Tuesday 2 March 2027" }).waitFor();
  await page.getByRole("link", { name: "Today" }).click();
  await page.getByRole("heading", { name: "Tuesday 2 March 2027" }).waitFor();
});

test("a frame moves to the new day, and can go back to yesterday's game and return", async (t) => {
  const page = await open(t, "host.html");
  const frame = page.frameLocator("iframe");
  await makeAMove(frame, page);
  rebuild();
  await page.reload();
  const entries = await page.evaluate(() => history.length);
  await shows(frame, todays);
  await frame.getByRole("link", { name: "Continue" }).click();
  await shows(frame, yesterdays);
  assert.equal(await cell(frame, empty).textContent(), yesterdays.solution[empty]);
  assert.ok(await frame.getByRole("heading", { name: "Monday 1 March 2027" }).isVisible());
  assert.ok(await frame.getByRole("link", { name: "Archive" }).isHidden());
  await frame.getByRole("link", { name: "Today", exact: true }).click();
  await frame.getByRole("heading", { name: "Tuesday 2 March 2027" }).waitFor();
  assert.equal(await page.evaluate(() => history.length), entries);
});

test("a page that is still old at its new address offers the day, and does not loop", async (t) => {
  const page = await open(t, `cached/index.html?day=${TODAY}#medium`);
  rebuild();
  await page.reload();
  await page.getByRole("link", { name: "Today’s puzzle" }).click();
  await shows(page, todays);
});
