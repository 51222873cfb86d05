// The clock counts the time that the reader spends at the board, and no other.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support/browser.js";
import { empty, plausible, right } from "./support/classic.js";
import { cell, press, setHidden, status } from "./support/playing.js";

/** Today's page under a clock of the test's own, and a way to let time pass on it. */
async function openWithClock(t) {
  const page = await open(t, "archive.html");
  await page.clock.install();
  await page.getByRole("link", { name: "Today" }).click();
  await cell(page, empty).click();
  const minutesAfter = async (time = "10:00") => {
    await page.clock.runFor(500);
    await page.clock.fastForward(time);
    const [minutes] = (await page.getByRole("timer").textContent()).match(/^\d+(?=:\d\d$)/);
    return Number(minutes);
  };
  return { page, minutesAfter };
}

test("it starts at the first move, stops while hidden or paused, and survives a reload", async (t) => {
  const { page, minutesAfter } = await openWithClock(t);
  assert.equal(await minutesAfter(), 0);
  await press(page, plausible);
  assert.equal(await minutesAfter(), 10);
  await setHidden(page, true);
  assert.equal(await minutesAfter(), 10);
  await setHidden(page, false);
  assert.equal(await minutesAfter(), 20);
  await page.reload();
  await cell(page, empty).click();
  await press(page, "p", right);
  await page.reload();
  assert.equal(await status(page), "Paused.");
  assert.equal(await minutesAfter(), 20);
  await page.getByRole("button", { name: "Resume" }).click();
  assert.equal(await minutesAfter(), 30);
  assert.equal(await cell(page, empty).textContent(), plausible);
});

test("it stops under the help, and while the board is scrolled out of sight", async (t) => {
  const { page, minutesAfter } = await openWithClock(t);
  await press(page, right);
  await page.getByRole("button", { name: "How to play" }).click();
  assert.equal(await minutesAfter(), 0);
  await press(page, "Escape");
  assert.equal(await minutesAfter(), 10);
  await press(page, "Shift");
  await page.evaluate(async () => {
    document.body.style.paddingTop = "200vh";
    const board = document.getElementById("board");
    await new Promise((resolve) => new IntersectionObserver(resolve).observe(board));
  });
  assert.equal(await minutesAfter(), 10);
});

test("a night with the page in view is not counted", async (t) => {
  const { page, minutesAfter } = await openWithClock(t);
  await press(page, plausible);
  assert.equal(await minutesAfter("03:00"), 3);
  await press(page, right);
  assert.equal(await minutesAfter("08:00:00"), 3);
  await press(page, "ArrowDown");
  assert.equal(await minutesAfter("02:00"), 5);
});
