// What must be on screen together, at the sizes of real phones and laptops.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support/browser.js";
import { hintUntil } from "./support/playing.js";
import { buildSite, importClassics, importVariant } from "./support/product.js";

const SMALL = { viewport: { width: 375, height: 553 } };
const VARIANTS = ["killer", "samurai", "16x16", "jigsaw", "diagonal"];
importClassics(1);
for (const variant of VARIANTS) importVariant(variant, variant === "samurai" ? "hard" : "easy", 1);
const classics = [`level = "easy"`, `level = "medium"`, `name = "net"\nhardest = "forcing-net"`];
const slots = [...classics, ...VARIANTS.map((variant) => `variant = "${variant}"`)];
const config = slots.map((slot) => `[[slot]]\n${slot}`).join("\n");
buildSite(config, 1);

/** Runs in the page: those of these elements that are hidden, or not wholly in sight. */
function outOfSight(selector) {
  const window = { top: 0, left: 0, bottom: innerHeight, right: innerWidth };
  const isWithin = (box, frame) =>
    Math.min(box.top - frame.top, box.left - frame.left) > -1 &&
    Math.max(box.bottom - frame.bottom, box.right - frame.right) < 1;
  const isInSight = (it) =>
    it.checkVisibility({ visibilityProperty: true }) &&
    [
      window,
      it.parentElement.closest("#viewport, dialog")?.getBoundingClientRect() ?? window,
    ].every((frame) => isWithin(it.getBoundingClientRect(), frame));
  const hidden = [...document.querySelectorAll(selector)].filter((it) => !isInSight(it));
  return hidden.map((it) => it.id || it.ariaLabel || it.textContent);
}

for (const size of [
  "375x553",
  "390x664",
  "667x375",
  "844x390",
  "1280x800",
  "1366x657",
  "1440x789",
]) {
  test(`with eight slots, the board, its rule and its controls fit ${size}`, async (t) => {
    const [width, height] = size.split("x").map(Number);
    const page = await open(t, "archive.html", { viewport: { width, height } });
    for (const slot of ["easy", ...VARIANTS]) {
      await page.goto(new URL(`index.html?${slot}#${slot}`, page.url()).href);
      const wanted = `#board, #status, #pad, #tools, [aria-current]${slot === "easy" ? "" : ", #rule"}`;
      assert.deepEqual(await page.evaluate(outOfSight, wanted), [], slot);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      if (height < 400) assert.ok((await page.locator("#board").boundingBox()).width > height - 30);
      if (slot !== "killer") continue;
      assert.match(await page.locator("#rule").textContent(), /cage add up/);
      const sum = await page
        .locator(".sum")
        .first()
        .evaluate((it) => getComputedStyle(it).fontSize);
      assert.ok(parseFloat(sum) >= 10, sum);
    }
    await page.getByRole("button", { name: "How to play" }).click();
    assert.deepEqual(await page.evaluate(outOfSight, "#help-title, #help-rules, #help button"), []);
  });
}

for (const slot of ["net", "samurai"]) {
  test(`on a small phone, every hint shows its conclusion with its evidence: ${slot}`, async (t) => {
    const page = await open(t, `index.html#${slot}`, SMALL);
    await page.addScriptTag({ content: `${outOfSight}` });
    const { unseen, longest, terms } = await page.evaluate(() => {
      const found = { unseen: [], longest: 0, terms: "" };
      const text = document.getElementById("hint-text");
      while (!document.querySelector("#player.solved")) {
        document.getElementById("hint").click();
        if (!document.querySelector(".target")) continue;
        found.unseen.push(...outOfSight(".area, .proof, .target, #hint-next, #hint-text b"));
        found.unseen.push(...outOfSight("#pad, #notes, #erase, #undo"));
        if (text.scrollHeight > text.clientHeight) found.unseen.push(text.textContent);
        found.longest = Math.max(found.longest, text.textContent.length);
        found.terms = document.getElementById("hint-terms").textContent;
      }
      return found;
    });
    assert.deepEqual(unseen, []);
    assert.deepEqual(await page.evaluate(outOfSight, "#board, .finish"), []);
    assert.ok(longest > 150);
    assert.match(terms, slot === "net" ? /Boxes are numbered.*“sees”/ : /“sees”/);
  });
}

test("a chain is a short line for each inference, which scrolls under a board that stays", async (t) => {
  const page = await open(t, "index.html#net", SMALL);
  await hintUntil(page, /(\. Then .*){4}/);
  const lines = page.locator("#hint-text p");
  for (const line of await lines.allTextContents()) assert.ok(line.split(" ").length < 30, line);
  await lines.last().evaluate((it) => it.scrollIntoView({ block: "end" }));
  assert.deepEqual(await page.evaluate(outOfSight, "#board, #hint-text p:last-child"), []);
});

test("on a small phone, a cage's sum is clear of the digit", async (t) => {
  const page = await open(t, "index.html#killer", SMALL);
  const corner = page.locator("[data-cell]:has(.sum)").first();
  await corner.click();
  await page.keyboard.press("8");
  const [sum, digit] = await Promise.all(
    [".sum", ".digit"].map((it) => corner.locator(it).boundingBox()),
  );
  const type = await corner.locator(".digit").evaluate((it) => getComputedStyle(it).fontSize);
  assert.ok(sum.y + sum.height <= digit.y + 0.5 && parseFloat(type) <= digit.height + 0.5);
  assert.ok(parseFloat(type) >= 14, type);
});

test("on a small phone, a 16x16's notes can be read, and a key's count is under its digit", async (t) => {
  const page = await open(t, "index.html#16x16", SMALL);
  await page.getByLabel("Automatic candidates").check();
  for (const view of ["Whole board", "Quarter 1 of 4"]) {
    await page.getByLabel(view).click();
    const sizes = await page
      .locator(".notes:has(i)")
      .evaluateAll((all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize)));
    assert.ok(sizes.length > 50 && Math.min(...sizes) > 7.9, `${view}: ${Math.min(...sizes)}`);
  }
  const key = page.locator(`[data-digit="1"]`);
  const [digit, count] = await Promise.all(
    ["b", "small"].map((it) => key.locator(it).boundingBox()),
  );
  assert.ok(count.y >= digit.y + digit.height - 0.5);
});

for (const language of ["de", "es", "fr"]) {
  test(`longer words leave room for the controls on a small phone: ${language}`, async (t) => {
    buildSite(`language = "${language}"\n${config}`, 1);
    const page = await open(t, "archive.html", SMALL);
    for (const slot of ["easy", "killer", "16x16"]) {
      await page.goto(new URL(`index.html?${slot}#${slot}`, page.url()).href);
      assert.deepEqual(await page.evaluate(outOfSight, "#board, #pad, #tools"), [], slot);
    }
  });
}
