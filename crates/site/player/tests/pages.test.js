import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, assertAccessible, open } from "./support/browser.js";
import { TITLE, easy, empty, plausible, right } from "./support/classic.js";
import { assertSolved, cell, press, solveByKeyboard } from "./support/playing.js";
import { TODAY, YESTERDAY, dayRecord, gridsmith, path } from "./support/product.js";

for (const [name, options] of Object.entries({
  "light, on a desktop": {},
  "dark, on a phone": { ...PHONE, colorScheme: "dark" },
})) {
  test(`axe finds nothing: ${name}`, async (t) => {
    const page = await open(t, "index.html", options);
    await cell(page, empty).click();
    await press(page, easy.puzzle.match(/\d/)[0], "c");
    await assertAccessible(page);
    await press(page, "Delete", `Shift+Digit${plausible}`, "n", "h", "h", "h");
    await assertAccessible(page);
    await page.getByRole("button", { name: "How to play" }).click();
    await assertAccessible(page);
    await press(page, "Escape");
    for (const name of ["Settings", "Statistics"]) {
      await page.getByRole("button", { name }).click();
      await assertAccessible(page);
      await press(page, "Escape");
    }
    for (const other of ["archive.html", "print.html", "embed.html"]) {
      await page.goto(new URL(other, page.url()).href);
      await assertAccessible(page);
    }
  });
}

test("the title stays text in every page and in the feed, and nothing overflows", async (t) => {
  const page = await open(t, "index.html", { viewport: { width: 320, height: 568 } });
  for (const name of ["index.html", "archive.html", "print.html", "embed.html"]) {
    await page.goto(new URL(name, page.url()).href);
    assert.equal(await page.locator("h1").textContent(), TITLE);
    assert.ok((await page.title()).startsWith(TITLE));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  }
  const titles = await page.evaluate(
    (xml) => {
      const feed = new DOMParser().parseFromString(xml, "application/xml");
      return Array.from(feed.querySelectorAll("title, parsererror"), (it) => it.textContent);
    },
    readFileSync(path("public/feed.xml"), "utf8"),
  );
  assert.deepEqual(titles, [
    TITLE,
    `${TITLE}: Tuesday 2 March 2027`,
    `${TITLE}: Monday 1 March 2027`,
  ]);
});

test("the site works straight from disk", async (t) => {
  const page = await open(t, pathToFileURL(path("public/index.html")).href);
  await cell(page, empty).click();
  await press(page, right);
  await page.getByRole("link", { name: "Archive" }).click();
  await page.getByRole("link", { name: "Monday 1 March 2027" }).click();
  const givens = dayRecord(YESTERDAY).puzzles[0].puzzle.replaceAll(".", "");
  await page.getByRole("gridcell").first().waitFor();
  assert.equal((await page.locator(".given").allTextContents()).join(""), givens);
  await page.getByRole("link", { name: "Next day" }).click();
  assert.equal(await cell(page, empty).textContent(), right);
});

test("the sheet has today's puzzles and yesterday's solutions", async (t) => {
  const page = await open(t, "print.html");
  const boards = await page.locator("figure svg").evaluateAll((pictures) =>
    pictures.map((picture) => {
      const place = (text) =>
        1000 * Math.round(text.getAttribute("y") / 5) + +text.getAttribute("x");
      const texts = [...picture.querySelectorAll("text")].sort((a, b) => place(a) - place(b));
      return texts.map((text) => text.textContent).join("");
    }),
  );
  assert.deepEqual(boards, [
    ...dayRecord(TODAY).puzzles.map(({ puzzle }) => puzzle.replaceAll(".", "")),
    ...dayRecord(YESTERDAY).puzzles.map(({ solution }) => solution),
  ]);
});

test("the sheet has a button that prints it, and the archive a key to its signs", async (t) => {
  const before = () => (window.print = () => (document.title = "printed"));
  const page = await open(t, "print.html", { before });
  const button = page.getByRole("button", { name: "Print this sheet" });
  await button.click();
  assert.equal(await page.title(), "printed");
  await page.emulateMedia({ media: "print" });
  assert.ok(await button.isHidden());
  await page.goto(new URL("archive.html", page.url()).href);
  assert.deepEqual(await page.getByRole("listitem").allTextContents(), [
    "◐ Started",
    "✓1/2 Partly solved",
    "✓ Solved",
  ]);
});

test("an HTML book is one file that plays offline", async (t) => {
  const sections = `section = [{ level = "medium", count = 1, label = "Mild" }, { level = "hard", count = 2 }]`;
  writeFileSync(path("book.toml"), `name = "book"\ntitle = '''${TITLE}'''\n${sections}`);
  gridsmith("book --config book.toml --format html --out book.html");
  const records = gridsmith("export --publication book --format jsonl").trim().split("\n");
  const page = await open(t, pathToFileURL(path("book.html")).href, { offline: true });
  assert.equal(await page.locator("h1").textContent(), TITLE);
  assert.equal(await page.locator("[src], link:not([rel=icon])").count(), 0);
  assert.match(await page.locator("#caption").textContent(), /^Mild · /);
  await page.getByLabel("Puzzle").focus();
  await page.getByLabel("Puzzle").selectOption("3");
  await page.getByRole("grid", { name: /^Hard/ }).waitFor();
  await press(page, "ArrowDown");
  assert.equal(await cell(page, 9).getAttribute("aria-selected"), "true");
  await press(page, "h", "h", "h", "h");
  assert.match(await page.locator("option:checked").getAttribute("label"), /^Puzzle 3: Hard ◐$/);
  await cell(page, 0).click();
  await solveByKeyboard(page, JSON.parse(records[2]));
  await assertSolved(page, JSON.parse(records[2]));
  await assertAccessible(page);

  await page.getByLabel("Puzzle").focus();
  await press(page, "ArrowUp");
  await page.locator("#player:not(.solved)").waitFor();
  await press(page, "h", "c");
  assert.equal(await page.locator("#player:is(.hinting, .speaking)").count(), 0);
  await press(page, "ArrowUp");
  await page.getByRole("grid", { name: /^Mild/ }).waitFor();
});
