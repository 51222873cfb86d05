import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open } from "./support/browser.js";
import { candidates, easy, empty, expert, plausible, right, sees } from "./support/classic.js";
import {
  UNHURRIED,
  assertSolved,
  blanks,
  cell,
  press,
  solveByKeyboard,
  status,
} from "./support/playing.js";

const style = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], property);

test("a puzzle is solved from the keyboard alone, and the round then ends", async (t) => {
  const page = await open(t, "index.html");
  await solveByKeyboard(page, easy);
  await assertSolved(page, easy);
  await cell(page, empty).click();
  await press(page, "Delete", "Control+z");
  await assertSolved(page, easy);
  await page.getByRole("link", { name: "Next puzzle" }).click();
  await page.getByRole("grid", { name: /^Expert/ }).waitFor();
  assert.deepEqual(await page.locator(".tabs .done").allTextContents(), ["Easy"]);
});

test("an expert puzzle is solved by hints alone, in three stages each", async (t) => {
  const page = await open(t, "index.html#expert");
  const said = [];
  while (!(await status(page)).startsWith("Solved")) {
    assert.ok(said.length < 200, "the hints make no progress");
    const stages = [];
    for (let stage = 0; stage < 3; stage++) {
      await press(page, "h");
      stages.push(await page.locator("#hint-text").textContent());
    }
    assert.match(stages[0], /^Look at /);
    assert.match(stages[2], /^(Place|Remove|Rule out) \d/);
    assert.ok(await page.locator(".target :is(.offered, .out)").count(), stages[2]);
    said.push(stages);
    await press(page, "h");
  }
  await assertSolved(page, expert);
  const chain = expert.steps.find((step) => step.technique === "aic");
  // The player breaks a chain's one long sentence into several.
  const words = (text) => text.replace(/[.,]( so| Then)?/g, "");
  const reason = words(chain.text.slice(0, chain.text.lastIndexOf(" Remove ")));
  assert.ok(
    said.some(([, idea, move]) => /^Alternating/.test(idea) && words(move).includes(reason)),
  );
});

test("givens are bold and fixed; Delete and Backspace clear other cells", async (t) => {
  const page = await open(t, "index.html");
  const given = easy.puzzle.search(/\d/);
  await cell(page, given).click();
  await press(page, easy.puzzle[given] === "1" ? "2" : "1", "Delete");
  assert.equal(await cell(page, given).textContent(), easy.puzzle[given]);
  assert.equal(await style(cell(page, given), "fontWeight"), "700");
  await cell(page, empty).click();
  for (const key of ["Delete", "Backspace"]) {
    await press(page, right);
    assert.equal(await cell(page, empty).textContent(), right);
    assert.equal(await style(cell(page, empty), "fontWeight"), "400");
    await press(page, key);
    assert.equal(await cell(page, empty).textContent(), "");
  }
});

test("a digit leaves its peers' notes, and undo and redo cover both", async (t) => {
  const page = await open(t, "index.html");
  const peer = blanks(easy).find((other) => other !== empty && sees(other, empty));
  const stranger = blanks(easy).find((other) => !sees(other, empty));
  const notes = () =>
    Promise.all([peer, stranger].map((at) => cell(page, at).locator(".notes i").allTextContents()));
  await cell(page, peer).click();
  await press(page, `Shift+Digit${right}`);
  await cell(page, stranger).click();
  await press(page, "n", right, "n");
  assert.deepEqual(await notes(), [[right], [right]]);
  await cell(page, empty).click();
  await press(page, right);
  assert.deepEqual(await notes(), [[], [right]]);
  await press(page, "Control+z");
  assert.deepEqual(await notes(), [[right], [right]]);
  assert.equal(await cell(page, empty).textContent(), "");
  await page.getByRole("button", { name: "Undo" }).click();
  assert.deepEqual(await notes(), [[right], []]);
  await press(page, "Control+y", "Control+Shift+z");
  assert.deepEqual(await notes(), [[], [right]]);
});

test("an automatic candidate that is erased by hand stays erased", async (t) => {
  const page = await open(t, "index.html");
  await page.getByLabel("Automatic candidates").check();
  const notes = () => cell(page, empty).locator(".notes i").allTextContents();
  assert.deepEqual(await notes(), candidates(empty));
  await cell(page, empty).click();
  await press(page, `Shift+Digit${plausible}`, right, "Delete");
  await page.getByLabel("Automatic candidates").uncheck();
  await page.getByLabel("Automatic candidates").check();
  await page.reload();
  assert.deepEqual(
    await notes(),
    candidates(empty).filter((digit) => digit !== plausible),
  );
});

test("a clash has a wavy line and a notch, and the status line names its house", async (t) => {
  const page = await open(t, "index.html");
  const row = Math.floor(empty / 9);
  const given = 9 * row + easy.puzzle.slice(9 * row).search(/\d/);
  await cell(page, empty).click();
  await press(page, easy.puzzle[given]);
  assert.match(await status(page), new RegExp(`${easy.puzzle[given]} repeats in row ${row + 1}`));
  for (const clashing of [cell(page, empty), cell(page, given)]) {
    assert.equal(await style(clashing.locator(".digit"), "textDecorationStyle"), "wavy");
    assert.match(
      await clashing.evaluate((it) => getComputedStyle(it, "::after").clipPath),
      /polygon/,
    );
    assert.match(await clashing.getAttribute("aria-label"), /repeats in row/);
  }
  await press(page, "Delete");
  assert.equal(await page.locator(".clash").count(), 0);
});

test("a wrong digit is marked only on request, and a hint says so first", async (t) => {
  const page = await open(t, "index.html");
  await cell(page, empty).click();
  await press(page, plausible);
  assert.equal(await page.locator(".clash, .wrong").count(), 0);
  await page.getByRole("button", { name: "Check" }).click();
  assert.match(await cell(page, empty).getAttribute("aria-label"), /wrong/);
  await press(page, "Delete", plausible);
  assert.equal(await page.locator(".wrong").count(), 0);
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  assert.equal(await page.locator("#hint-text").textContent(), "First, you have 1 wrong digit.");
  await page.getByRole("button", { name: "Show where" }).click(UNHURRIED);
  await page.getByRole("button", { name: "Remove it" }).click(UNHURRIED);
  assert.equal(await cell(page, empty).textContent(), "");
});

test("on a phone, the pad places digits and counts those that remain", async (t) => {
  const page = await open(t, "index.html", PHONE);
  const left = 9 - [...easy.puzzle].filter((digit) => digit === right).length;
  await cell(page, empty).tap();
  await page.getByRole("button", { name: `${right}, ${left} left` }).tap();
  assert.equal(await cell(page, empty).textContent(), right);
  assert.equal(await page.locator(`[data-digit="${right}"] small`).textContent(), `${left - 1}`);
  const { y, height } = await page.locator(".tools").boundingBox();
  assert.ok(y + height <= PHONE.viewport.height, "the tools need no scrolling");
});

test("Shift with the number pad notes a digit, and shortcuts work on a Cyrillic layout", async (t) => {
  const page = await open(t, "index.html");
  const send = (init) =>
    page.evaluate((init) => document.dispatchEvent(new KeyboardEvent("keydown", init)), init);
  await cell(page, empty).click();
  // The first two are as Windows reports them, and the third as Linux does.
  await send({ key: "End", code: "Numpad1", modifierNumLock: true });
  await send({ key: "ArrowUp", code: "Numpad8", modifierNumLock: true });
  await send({ key: "PageUp", code: "Numpad9", shiftKey: true, modifierNumLock: true });
  assert.equal(await cell(page, empty).textContent(), "1 8 9");
  await send({ key: "я", code: "KeyZ", ctrlKey: true });
  assert.equal(await cell(page, empty).textContent(), "1 8");
  await send({ key: "н", code: "KeyY", ctrlKey: true });
  assert.equal(await cell(page, empty).textContent(), "1 8 9");
  await send({ key: "z", code: "KeyY", ctrlKey: true });
  assert.equal(await cell(page, empty).textContent(), "1 8", "a German Z is still a Z");
  await cell(page, 0).click();
  await send({ key: "ArrowDown", code: "Numpad2" });
  assert.equal(await cell(page, 9).getAttribute("aria-selected"), "true");
});

test("the second half of a double tap does not land on what has moved under it", async (t) => {
  const page = await open(t, "index.html", PHONE);
  const target = async (name) => {
    await page.waitForTimeout(UNHURRIED.delay);
    const { x, y, width, height } = await page
      .getByRole("button", { name, exact: true })
      .boundingBox();
    return [x + width / 2, y + height / 2];
  };
  await press(page, "p");
  await page.mouse.dblclick(...(await target("Resume")));
  assert.equal(await cell(page, 0).getAttribute("aria-selected"), "true");
  await page.mouse.dblclick(...(await target("Hint")));
  assert.equal(await page.locator("#hint-stage").textContent(), "Hint 1/3");
  await press(page, "h");
  await page.mouse.dblclick(...(await target("Show the move")));
  assert.equal(await page.locator("#hint-stage").textContent(), "Hint 3/3");
  await page.mouse.dblclick(...(await target("Make the move")));
  assert.match(await status(page), /^Made the hint’s move/);
});

test("Back undoes the first change of level", async (t) => {
  const page = await open(t, "index.html");
  await page.getByRole("link", { name: "Expert" }).click();
  await page.getByRole("grid", { name: /^Expert/ }).waitFor();
  assert.equal(await page.locator("#puzzle-id").textContent(), expert.id);
  await page.goBack();
  await page.getByRole("grid", { name: /^Easy/ }).waitFor();
  assert.equal(await page.locator("#puzzle-id").textContent(), easy.id);
});

test("a held key asks for one stage of a hint, and does not play the puzzle", async (t) => {
  const page = await open(t, "index.html");
  for (let repeat = 0; repeat < 9; repeat++) await page.keyboard.down("h");
  await page.keyboard.up("h");
  assert.equal(await page.locator("#hint-stage").textContent(), "Hint 1/3");
  await page.locator("#hint-next").focus();
  for (let repeat = 0; repeat < 9; repeat++) await page.keyboard.down("Enter");
  assert.equal(await page.locator("#hint-stage").textContent(), "Hint 2/3");
});
