// The settings, and the tools that one of them brings: corner notes, colours and several cells.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, open } from "./support/browser.js";
import { easy, empty, plausible, right, sees } from "./support/classic.js";
import { UNHURRIED, blanks, cell, choose, press, status } from "./support/playing.js";

const MORE_TOOLS = "Corner notes, centre notes and colours";
const peer = blanks(easy).find((other) => other !== empty && sees(other, empty));
const button = (page, name) => page.getByRole("button", { name, exact: true });
const selected = (page) =>
  page.locator(`[aria-selected="true"]`).evaluateAll((all) => all.map((it) => +it.dataset.cell));

test("a casual reader sees a simple pad", async (t) => {
  const page = await open(t, "index.html");
  const names = await page.locator(".panel button:visible:not([data-digit])").allTextContents();
  assert.deepEqual(names.slice(0, 6), ["Undo", "Redo", "Erase", "Notes", "Check", "Hint"]);
  assert.ok(await button(page, "Corner").isHidden());
});

test("a drag, Shift and the arrows choose several cells, where a digit is one move of notes", async (t) => {
  const page = await open(t, "index.html");
  await cell(page, 0).hover();
  await page.mouse.down();
  for (const number of [1, 2, 12]) await cell(page, number).hover();
  await page.mouse.up();
  assert.deepEqual(await selected(page), [0, 1, 2, 12]);
  await press(page, "Shift+ArrowDown");
  await cell(page, 1).click({ modifiers: ["Shift"] });
  assert.deepEqual(await selected(page), [0, 2, 12, 21]);
  await cell(page, empty).click(UNHURRIED);
  await cell(page, peer).click({ modifiers: ["Control"] });
  await press(page, "5");
  assert.deepEqual(await page.locator(".notes i").allTextContents(), ["5", "5"]);
  await press(page, "Control+z");
  assert.equal(await page.locator(".notes i").count(), 0);
});

test("corner notes, centre notes and colours are written by touch, saved, and erased in turn", async (t) => {
  const page = await open(t, "index.html", PHONE);
  await choose(page, MORE_TOOLS);
  await cell(page, empty).tap();
  await button(page, "Select").tap();
  await cell(page, peer).tap();
  for (const [mode, digit] of Object.entries({ Corner: 1, Centre: 2, Colour: 3 })) {
    await button(page, mode).tap();
    await page.locator(`[data-digit="${digit}"]`).tap();
  }
  await assertAccessible(page);
  await page.reload();
  const facts = async (at) => (await cell(page, at).getAttribute("aria-label")).split(": ")[1];
  for (const at of [empty, peer]) {
    assert.equal(await facts(at), "empty, notes 2, corner notes 1, green.");
  }
  await press(page, "Control+z");
  assert.equal(await facts(peer), "empty, notes 2, corner notes 1.");
  await press(page, "Control+y", "n");
  await cell(page, empty).tap();
  for (const left of ["empty, corner notes 1, green.", "empty, green.", "empty."]) {
    await press(page, "Delete");
    assert.equal(await facts(empty), left);
  }
});

test("a finger drags over several cells", async (t) => {
  const page = await open(t, "index.html", PHONE);
  await choose(page, MORE_TOOLS);
  const session = await page.context().newCDPSession(page);
  for (const [type, number] of [
    ["touchStart", 0],
    ["touchMove", 9],
    ["touchMove", 18],
  ]) {
    const { x, y, width } = await cell(page, number).boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.deepEqual(await selected(page), [0, 9, 18]);
});

test("a digit strips its peers' corner notes and gives them back; hints do not read them", async (t) => {
  const page = await open(t, "index.html");
  await choose(page, MORE_TOOLS);
  await cell(page, peer).click();
  await press(page, `Shift+Digit${plausible}`);
  const corner = () =>
    cell(page, peer)
      .locator(".corners i")
      .evaluateAll((all) => all.map((it) => it.dataset.symbol));
  await cell(page, empty).click(UNHURRIED);
  await press(page, plausible);
  assert.deepEqual(await corner(), []);
  await press(page, "Delete", `Control+Digit${right}`, "h");
  assert.deepEqual(await corner(), [plausible]);
  assert.equal(await cell(page, empty).locator(".notes").textContent(), right);
  assert.match(await page.locator("#hint-text").textContent(), /^Look at/);
});

test("check as you type shows a wrong digit at once", async (t) => {
  const page = await open(t, "index.html");
  await choose(page, "Check as you type");
  await cell(page, empty).click();
  await press(page, plausible);
  assert.match(await cell(page, empty).getAttribute("class"), /wrong/);
  assert.match(await status(page), /^1 wrong digit/);
  await press(page, right);
  assert.equal(await page.locator(".wrong").count(), 0);
});

test("with the digit first, each tap on a cell writes it, and a second takes it out", async (t) => {
  const page = await open(t, "index.html", PHONE);
  await choose(page, "Choose the digit first");
  const key = page.locator(`[data-digit="${right}"]`);
  await key.tap();
  assert.equal(await key.getAttribute("aria-pressed"), "true");
  assert.equal(await page.locator("#player.started").count(), 0);
  const texts = () => Promise.all([empty, peer].map((at) => cell(page, at).textContent()));
  for (const at of [empty, peer]) await cell(page, at).click(UNHURRIED);
  assert.deepEqual(await texts(), [right, right]);
  await cell(page, peer).click(UNHURRIED);
  await key.tap();
  await cell(page, empty).tap();
  assert.deepEqual(await texts(), [right, ""]);
});

test("a hidden clock and a chosen scheme last, whatever the device prefers", async (t) => {
  const page = await open(t, "index.html", { colorScheme: "dark" });
  const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
  assert.equal(await scheme(), "dark");
  await choose(page, "Hide the clock", "Light");
  await page.reload();
  assert.ok(await page.getByRole("timer").isHidden());
  assert.equal(await scheme(), "normal");
  await choose(page, "Dark");
  await page.emulateMedia({ colorScheme: "light" });
  await page.getByRole("link", { name: "Archive" }).click();
  await page.getByRole("heading", { name: "Archive" }).waitFor();
  await page.waitForLoadState();
  assert.equal(await scheme(), "dark");
});
