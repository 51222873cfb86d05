import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support/browser.js";
import { easy, empty, plausible, right } from "./support/classic.js";
import { cell, press, solveByKeyboard, status } from "./support/playing.js";

/** Writes a note and then a digit over it. */
async function playTwoMoves(page) {
  await cell(page, empty).click();
  await press(page, `Shift+Digit${plausible}`, right);
  assert.equal(await cell(page, empty).textContent(), right);
}

test("digits, notes and undo survive a reload, until the player starts again", async (t) => {
  const page = await open(t, "index.html");
  await playTwoMoves(page);
  await page.reload();
  assert.equal(await cell(page, empty).textContent(), right);
  await press(page, "Control+z");
  assert.equal(await cell(page, empty).locator(".notes").textContent(), plausible);
  await page.getByRole("button", { name: "Start again" }).click();
  await page.getByRole("button", { name: "Clear them" }).click();
  await page.reload();
  assert.equal(await cell(page, empty).textContent(), "");
});

test("Notes mode survives a reload", async (t) => {
  const page = await open(t, "index.html");
  await page.getByRole("button", { name: "Notes" }).click();
  await page.reload();
  await cell(page, empty).click();
  await press(page, right);
  assert.equal(await cell(page, empty).locator(".notes").textContent(), right);
});

test("damaged storage gives a fresh board", async (t) => {
  const page = await open(t, "index.html");
  await playTwoMoves(page);
  const key = `gridsmith:${easy.id}`;
  const saved = JSON.parse(await page.evaluate((key) => localStorage[key], key));
  const changes = [
    { marks: saved.marks.slice(0, 40) },
    { marks: saved.marks.map(() => 15) },
    { marks: saved.marks.map(() => 1) },
    { past: [[[999, 0, 1]]] },
    { past: [[]] },
    { future: "none" },
    { seconds: "<b>" },
    { jottings: saved.marks.map(() => 15) },
    { solution: "another puzzle" },
  ];
  const damage = ["{", "null", "7", ...changes.map((it) => JSON.stringify({ ...saved, ...it }))];
  const player = page.url();
  for (const text of damage) {
    await page.goto(new URL("archive.html", player).href);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
    await page.goto(player);
    assert.equal(
      (await page.locator(".digit").allTextContents()).join(""),
      easy.puzzle.replaceAll(".", ""),
      text,
    );
    await playTwoMoves(page);
  }
});

test("with storage blocked, progress lasts as long as the page", async (t) => {
  const before = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  const page = await open(t, "index.html", { before });
  await cell(page, empty).click();
  await press(page, plausible);
  assert.match(await status(page), /does not let the page save/);
  await press(page, "Delete");
  await playTwoMoves(page);
  assert.ok(
    await page
      .locator("#unsaved")
      .getByText(/does not let the page save/)
      .isVisible(),
  );
  for (const level of ["Expert", "Easy"]) {
    await page.getByRole("link", { name: level }).click();
    await page.getByRole("grid", { name: level }).waitFor();
  }
  assert.equal(await cell(page, empty).textContent(), right);
});

test("a second tab follows the first instead of saving over it", async (t) => {
  const first = await open(t, "index.html");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await playTwoMoves(first);
  await cell(second, empty).locator(".digit").waitFor();
  await second.reload();
  assert.equal(await cell(second, empty).textContent(), right);
});

test("undo reaches back through hundreds of moves after a reload", async (t) => {
  const page = await open(t, "index.html");
  const click = (selector, times) =>
    page.locator(selector).evaluate((it, times) => {
      for (let time = 0; time < times; time++) it.click();
    }, times);
  await playTwoMoves(page);
  await press(page, "Delete", "n");
  await click(`[data-digit="${right}"]`, 400);
  await page.reload();
  await click("#undo", 401);
  assert.equal(await cell(page, empty).textContent(), right);
});

test("storage too full for the history still keeps the board", async (t) => {
  const before = () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (text.includes("[[[")) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  };
  const page = await open(t, "index.html", { before });
  await playTwoMoves(page);
  await page.reload();
  assert.equal(await cell(page, empty).textContent(), right);
});

test("the tabs and the archive show what is started, and how much of a day is solved", async (t) => {
  const page = await open(t, "index.html#easy");
  const inArchive = async (name, badge) => {
    await page.getByRole("link", { name: "Archive" }).click();
    const day = page.getByRole("link", { name: `Tuesday 2 March 2027${name}`, exact: true });
    assert.equal(await day.evaluate((it) => getComputedStyle(it, "::after").content), `"${badge}"`);
    await day.click();
    await page.getByRole("gridcell").first().waitFor();
  };
  await inArchive("", "");
  await playTwoMoves(page);
  assert.deepEqual(await page.locator(".tabs .begun").allTextContents(), ["Easy"]);
  await inArchive(", started", "◐");
  await solveByKeyboard(page, easy);
  await inArchive(", 1 of 2 solved", "✓1/2");
});
