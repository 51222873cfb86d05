// Marks and chess moves as they are seen and heard, in the browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, assertAccessible, open } from "./support/browser.js";
import { records } from "./support/marked.js";
import { assertSolved, blanks, cell, hintUntil, press, status } from "./support/playing.js";
import { path } from "./support/product.js";

const at = (variant) => `index.html#${encodeURIComponent(variant)}`;
const name = (number) => `r${Math.floor(number / 9) + 1}c${(number % 9) + 1}`;
const heard = (page, number) => cell(page, number).getAttribute("aria-label");
const isBlank = (variant) => (number) => blanks(records[variant]).includes(number);

/** The first such mark that has no given. */
function markOf(variant, kind, test = () => true) {
  const marks = records[variant].marks.filter((mark) => mark.kind === kind && test(mark.cells));
  return marks.find(({ cells }) => cells.every(isBlank(variant)));
}

async function write(page, cells, digits) {
  for (const [index, number] of cells.entries()) {
    await cell(page, number).click();
    await press(page, `${digits[index]}`);
  }
}

test("every mark is drawn, in sight and by its own cells", async (t) => {
  const page = await open(t, "index.html", PHONE);
  for (const { variant, id, marks = [] } of Object.values(records)) {
    await page.goto(new URL(at(variant), page.url()).href);
    await page.getByText(id).waitFor();
    const { drawn, cells, frame } = await page.evaluate(() => {
      const boxes = (selector) =>
        Array.from(document.querySelectorAll(selector), (it) =>
          it.getBoundingClientRect().toJSON(),
        );
      return {
        drawn: boxes(".marks g"),
        cells: boxes("[data-cell]"),
        frame: boxes("#viewport")[0],
      };
    });
    assert.equal(drawn.length, marks.length, variant);
    // A box leaves out the width of a stroke, so that of a straight line has no area.
    const overlap = (one, other) =>
      one.left < other.right &&
      other.left < one.right &&
      one.top < other.bottom &&
      other.top < one.bottom;
    for (const mark of marks.filter(({ kind }) => kind !== "sandwich")) {
      const isDrawn = drawn.some((box) => mark.cells.every((it) => overlap(box, cells[it])));
      assert.ok(isDrawn, `${variant}: ${JSON.stringify(mark)}`);
    }
    for (const box of drawn) assert.ok(box.left >= frame.left && box.top >= frame.top, variant);
  }
});

test("a sandwich sum stands outside the grid, in line with its cells", async (t) => {
  const page = await open(t, at("sandwich"), PHONE);
  const labels = await page
    .locator(".marks text")
    .evaluateAll((all) => all.map((it) => [it.textContent, it.getBoundingClientRect().toJSON()]));
  for (const { cells, sum } of records.sandwich.marks) {
    const first = await cell(page, cells[0]).boundingBox();
    const [along, across] = cells[1] === cells[0] + 1 ? ["left", "y"] : ["top", "x"];
    const end = { left: "right", top: "bottom" }[along];
    const isBeside = (box) =>
      box[end] <= first[across === "y" ? "x" : "y"] &&
      box[across] >= first[across] &&
      box[across] < first[across] + first.width / 2;
    const beside = labels.filter(([, box]) => isBeside(box)).map(([text]) => text);
    assert.deepEqual(beside, [`${sum}`]);
  }
  const { cells, sum } = records.sandwich.marks.find(({ cells }) => cells[1] === cells[0] + 1);
  assert.match(
    await heard(page, cells[4]),
    RegExp(`sandwich sum ${sum} in row ${cells[0] / 9 + 1}`),
  );
  await assertAccessible(page);
});

test("a black dot is black and a white one white, on a dark page too", async (t) => {
  for (const colorScheme of ["light", "dark"]) {
    const page = await open(t, at("kropki"), { colorScheme });
    const fills = await page
      .locator(".marks circle")
      .evaluateAll((dots) => dots.map((dot) => getComputedStyle(dot).fill));
    const colours = { white: "rgb(255, 255, 255)", black: "rgb(0, 0, 0)" };
    assert.deepEqual(fills.sort(), records.kropki.marks.map(({ kind }) => colours[kind]).sort());
  }
});

test("a broken dot is shown and named, and so is a missing one", async (t) => {
  const page = await open(t, at("kropki"));
  const { cells } = markOf("kropki", "white");
  await write(page, cells, [3, 7]);
  const between = (pair) => `between ${name(pair[0])} and ${name(pair[1])}`;
  const broken = `The white dot ${between(cells)} does not allow 3 and 7.`;
  assert.ok((await status(page)).includes(broken), await status(page));
  assert.ok((await heard(page, cells[0])).includes(broken));
  assert.equal(await page.locator(".marks .broken").count(), 1);
  await assertAccessible(page);
  await press(page, "Control+z", "Control+z");
  assert.equal(await page.locator(".broken, .clash").count(), 0);

  const isBare = (pair) => !records.kropki.marks.some((mark) => `${mark.cells}` === `${pair}`);
  const pairs = blanks(records.kropki).map((number) => [number, number + 9]);
  const bare = pairs.find((pair) => pair.every(isBlank("kropki")) && isBare(pair));
  await write(page, bare, [4, 8]);
  const missing = `The lack of a dot ${between(bare)} does not allow 4 and 8.`;
  assert.ok((await status(page)).includes(missing), await status(page));
  for (const number of bare) assert.match(await cell(page, number).getAttribute("class"), /clash/);
});

test("a screen reader hears a dot's side, a sign's sense and the place on a line", async (t) => {
  const isAcross = ([one, other]) => other === one + 1;
  let page = await open(t, at("kropki"));
  const [left, right] = markOf("kropki", "black", isAcross).cells;
  assert.match(await heard(page, left), /black dot on the right/);
  assert.match(await heard(page, right), /black dot on the left/);

  page = await open(t, at("greater-than"));
  const [greater, less] = markOf("greater-than", "greater", ([a, b]) => a === b + 9).cells;
  assert.match(await heard(page, greater), /greater than the cell above/);
  assert.match(await heard(page, less), /less than the cell below/);

  page = await open(t, at("thermo"));
  const { cells } = records.thermo.marks.find(({ cells }) => cells.length > 2);
  const [bulb, , third] = cells.map(name);
  assert.match(
    await heard(page, cells[0]),
    RegExp(`bulb of a thermometer of ${cells.length} cells`),
  );
  const place = `cell 2 of ${cells.length} on the thermometer from ${bulb}`;
  assert.match(await heard(page, cells[1]), RegExp(`${place}, after ${bulb}, before ${third}`));
});

test("cells a knight's move apart are peers in shading, notes and clashes", async (t) => {
  const page = await open(t, at("anti-knight"));
  // From r3c3 to r4c5, which share no house.
  const [from, to] = [20, 31].map((number) => number + (isBlank("anti-knight")(20) ? 0 : 1));
  assert.ok([from, to].every(isBlank("anti-knight")));
  await page.getByLabel("Automatic candidates").check();
  const notes = async (number) => (await cell(page, number).textContent()).split(" ");
  const [here, there] = [await notes(from), await notes(to)];
  const digit = here.find((it) => there.includes(it));
  await write(page, [from], [digit]);
  assert.match(await cell(page, to).getAttribute("class"), /peer/);
  assert.deepEqual(
    await notes(to),
    there.filter((it) => it !== digit),
  );
  await write(page, [to], [digit]);
  const move = `The knight’s move between ${name(from)} and ${name(to)}`;
  assert.ok((await status(page)).includes(`${move} does not allow ${digit} twice.`));
});

test("a hint lights up the mark that it names, and hints finish the puzzle", async (t) => {
  const page = await open(t, at("thermo"), PHONE);
  await hintUntil(page, /^(Rule out|Remove).*thermometer from/);
  assert.ok((await page.locator(".marks .pointed").count()) > 0);
  await assertAccessible(page);
  await press(page, "Escape");
  assert.equal(await page.locator(".pointed").count(), 0);
  await page.locator("#hint").evaluate((button) => {
    while (!document.querySelector("#player.solved")) button.click();
  });
  await assertSolved(page, records.thermo);
});

test("the sheet draws the marks, and states the rules that a grid does not show", async (t) => {
  const page = await open(t, "print.html");
  const sheet = page.locator("figure", { hasText: records["xv"].id });
  const letters = (await sheet.locator("text").allTextContents()).filter((it) => /[XV]/.test(it));
  assert.deepEqual(letters.sort(), records.xv.marks.map(({ kind }) => kind.toUpperCase()).sort());
  const knights = page.locator("figure", { hasText: records["anti-knight"].id });
  assert.match(await knights.locator("p").textContent(), /knight/);
  await assertAccessible(page);
});

test("the feed counts each puzzle's marks", () => {
  const feed = readFileSync(path("public/feed.xml"), "utf8");
  assert.ok(feed.includes(`Kropki · ${records.kropki.marks.length} marks;`), feed);
});

test("on a small phone, a mix's long rules leave room for the board and its notes", async (t) => {
  const viewport = { width: 375, height: 553 };
  const page = await open(t, at("kropki-pairs+xv-pairs+thermo"), { viewport });
  const tools = await page.locator("#tools").boundingBox();
  assert.ok(tools.y + tools.height <= viewport.height);
  await page.getByLabel("Automatic candidates").check();
  assert.equal(await page.locator(".notes.cut").count(), 0);
  await assertAccessible(page);
});
