// Reads and plays a page as a person would.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";

/** Slow enough not to be the second half of a double tap. */
export const UNHURRIED = { delay: 450 };

/**
 * @param {Page} page
 * @param {number} number
 */
export function cell(page, number) {
  return page.locator(`[data-cell="${number}"]`);
}

/** @param {Page} page */
export function status(page) {
  return page.getByRole("status").textContent();
}

/**
 * @param {Page} page
 * @param {string[]} keys
 */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/**
 * Hides or shows the page, as a change of tab does.
 * @param {Page} page
 * @param {boolean} value
 */
export function setHidden(page, value) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
}

/**
 * Ticks some of the settings, by their labels.
 * @param {Page} page
 * @param {string[]} labels
 */
export async function choose(page, ...labels) {
  await page.getByRole("button", { name: "Settings" }).click();
  for (const label of labels) await page.getByRole("dialog").getByLabel(label).click(UNHURRIED);
  await press(page, "Escape");
}

/**
 * Follows hints until one at its last stage says this.
 * @param {Page} page
 * @param {RegExp} words
 */
export async function hintUntil(page, words) {
  const text = await page.evaluate((words) => {
    const said = () => document.getElementById("hint-text").textContent;
    while (!words.test(said()) && !document.querySelector("#player.solved")) {
      document.getElementById("hint").click();
    }
    return said();
  }, words);
  assert.match(text, words);
  return text;
}

/**
 * The cells that a record leaves to the player.
 * @param {{ puzzle: string }} record
 */
export function blanks({ puzzle }) {
  return [...puzzle].flatMap((character, number) => (character === "." ? [number] : []));
}

/**
 * Fills a single grid with the arrow and digit keys alone, snaking from the top-left cell.
 * @param {Page} page
 * @param {{ puzzle: string, solution: string }} record
 */
export async function solveByKeyboard(page, { puzzle, solution }) {
  const side = Math.sqrt(puzzle.length);
  for (let row = 0; row < side; row++) {
    for (let step = 0; step < side; step++) {
      const number = side * row + (row % 2 ? side - 1 - step : step);
      if (puzzle[number] === ".") await press(page, solution[number]);
      await press(page, step === side - 1 ? "ArrowDown" : row % 2 ? "ArrowLeft" : "ArrowRight");
    }
  }
}

/**
 * The board must show the solution, and the round must have ended.
 * @param {Page} page
 * @param {{ solution: string }} record
 */
export async function assertSolved(page, { solution }) {
  assert.equal(
    (await page.locator(".digit").allTextContents()).join(""),
    solution.replaceAll("-", ""),
  );
  assert.match(await status(page), /^Solved in \d+:\d\d/);
  assert.ok(await page.getByRole("heading", { name: "Solved!" }).isVisible());
}
