// A reader who follows hints by hand, and has made mistakes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open } from "./support/browser.js";
import { candidates, easy, empty, plausible } from "./support/classic.js";
import { UNHURRIED, blanks, cell, hintUntil, press } from "./support/playing.js";

for (const notesOn of [false, true]) {
  test(`on a phone, a removal is made by hand, cell by cell, with Notes ${notesOn ? "on" : "off"}`, async (t) => {
    const page = await open(t, "index.html#expert", PHONE);
    await page.getByLabel("Automatic candidates").check();
    const text = await hintUntil(page, /^Remove \d from r\dc\d(, r\dc\d)* and r\dc\d\./);
    for (const name of ["Notes", "Erase", "Undo"]) {
      assert.ok(await page.getByRole("button", { name }).isVisible(), name);
    }
    if (notesOn) await page.getByRole("button", { name: "Notes" }).tap();
    const [, digit, names] = text.match(/^Remove (\d) from (.*?)\./);
    for (const [, row, column] of names.matchAll(/r(\d)c(\d)/g)) {
      assert.equal(await page.locator("#hint-text").textContent(), text);
      const target = cell(page, 9 * (row - 1) + (column - 1));
      const before = await target.locator(".notes i").allTextContents();
      await target.tap();
      await page.locator(`[data-digit="${digit}"]`).tap();
      const left = before.filter((note) => note !== digit);
      assert.deepEqual(await target.locator(".notes i").allTextContents(), left);
    }
    assert.equal(await page.locator("#player.hinting").count(), 0);
  });
}

test("candidates filled in beside a wrong digit all come back when a hint removes it", async (t) => {
  const page = await open(t, "index.html");
  await cell(page, empty).click();
  await press(page, plausible, "n");
  const listed = blanks(easy).map((at) => [at, candidates(at)]);
  await page.evaluate(
    ([listed, wrongCell, wrongDigit]) => {
      const element = (at) => document.querySelector(`[data-cell="${at}"]`);
      const seers = [...document.querySelectorAll(".peer")];
      for (const [at, digits] of listed.filter(([at]) => at !== wrongCell)) {
        element(at).click();
        for (const digit of digits) {
          if (digit === wrongDigit && seers.includes(element(at))) continue;
          document.querySelector(`[data-digit="${digit}"]`).click();
        }
      }
    },
    [listed, empty, plausible],
  );
  await press(page, "h", "h");
  await page.getByRole("button", { name: "Remove it" }).click(UNHURRIED);
  const shown = await page.locator("[data-cell]").allTextContents();
  for (const [at, digits] of listed) assert.equal(shown[at], digits.join(" "));
  await press(page, "h");
  assert.match(await page.locator("#hint-text").textContent(), /^Look at/);
});
