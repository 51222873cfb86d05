// The player in another site's page, pasted from the manual, with a theme and in German.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, assertAccessible, open } from "./support/browser.js";
import { cell, press, solveByKeyboard } from "./support/playing.js";
import { TODAY, buildSite, dayRecord, importClassics, path } from "./support/product.js";
import { origin, otherOrigin } from "./support/server.js";

const site = (theme) =>
  buildSite(`language = "de"
slot = [{ level = "easy" }, { level = "medium" }, { level = "hard" }, { level = "expert" }, { name = "Herausforderung" }]
phrases.controls.hint = "<Hilfe>"
theme = { ${theme} }`);

importClassics(2);
const THEME = `background = "#fff8e7", accent = "#fc0", font = "Source Serif 4, serif"`;
site(THEME);
const [easy] = dayRecord(TODAY).puzzles;

const manual = readFileSync(new URL("../../../../docs/embedding.md", import.meta.url), "utf8");
const pasted = manual.match(/```html\n(.*?)```/s)[1].replace("https://example.org/sudoku/", origin);
writeFileSync(path("public/host.html"), `<!doctype html><body style="margin: 0">${pasted}`);

for (const width of [320, 900]) {
  test(`a frame ${width} px wide follows the player's height, and hears it start and end`, async (t) => {
    const before = () => {
      window.heard = [];
      addEventListener("message", ({ data }) => data.type === "height" || window.heard.push(data));
    };
    const page = await open(t, `${otherOrigin}host.html`, {
      viewport: { width, height: 700 },
      before,
    });
    const [frame] = page.mainFrame().childFrames();
    const fits = async () => {
      await frame.waitForFunction(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        const spare = innerHeight - document.body.offsetHeight;
        return scrollWidth === innerWidth && scrollHeight === innerHeight && spare < 2;
      });
      return frame.evaluate(() => innerHeight);
    };
    await cell(frame, 0).click();
    // This profile gives another site's frame no storage, which the first action finds and says.
    await press(page, "n", "n");
    const plain = await fits();
    await press(page, "h", "h", "h");
    assert.match(await frame.locator("#hint-text").textContent(), /^Tragen Sie \d in z\ds\d ein\./);
    assert.ok((await fits()) > plain);
    await press(page, "Escape");
    assert.equal(await fits(), plain);
    await solveByKeyboard(page, easy);
    await page.waitForFunction(() => window.heard.length > 1);
    const heard = await page.evaluate(() => window.heard);
    const about = { source: "gridsmith", id: easy.id, date: TODAY, slot: "easy", hints: 1 };
    assert.deepEqual(
      heard.map((it) => ({ ...it, seconds: Number.isInteger(it.seconds) })),
      ["started", "solved"].map((type) => ({ ...about, type, seconds: true })),
    );
    const [minutes, seconds] = (await frame.getByRole("timer").textContent()).split(":");
    assert.equal(heard[1].seconds, 60 * minutes + Number(seconds));
  });
}

test("in a narrow frame nothing scrolls, the date shows, and the host's history is left alone", async (t) => {
  const page = await open(t, `${otherOrigin}host.html`, { viewport: PHONE.viewport });
  const [frame] = page.mainFrame().childFrames();
  const entries = await page.evaluate(() => history.length);
  assert.ok(await frame.getByText("Dienstag, 2. März 2027").isVisible());
  await frame.getByRole("link", { name: "Schwer", exact: true }).click();
  await frame.getByRole("grid", { name: /^Schwer/ }).waitFor();
  assert.equal(await page.evaluate(() => history.length), entries);
  const fits = (selector) =>
    frame.waitForFunction((selector) => {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } =
        document.querySelector(selector);
      return scrollWidth <= clientWidth && scrollHeight <= clientHeight;
    }, selector);
  await fits(".tabs");
  await frame.getByRole("button", { name: "Hilfe", exact: true }).click();
  await fits("#help");
  const { y, height } = await frame.getByRole("button", { name: "Schließen" }).boundingBox();
  assert.ok(y > 0 && y + height < PHONE.viewport.height, "Close is in the window");
  await frame.getByText("Tasten", { exact: true }).click();
  await fits("#help");
});

test("links stay legible in a theme whose text is faint", async (t) => {
  for (const theme of [
    `background = "#fff", text = "#949494"`,
    `background = "#333", text = "#888"`,
  ]) {
    site(theme);
    await assertAccessible(await open(t, "index.html"));
  }
  site(THEME);
});

test("a reader can choose the other scheme than a theme's", async (t) => {
  const page = await open(t, "embed.html");
  await page.getByRole("button", { name: "Einstellungen" }).click();
  await page.getByLabel("Dunkel").check();
  await press(page, "Escape");
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(background, "rgb(18, 21, 29)");
  await assertAccessible(page);
});

test("a theme sets the colours and the font, whatever the device prefers, and stays legible", async (t) => {
  const look = async (colorScheme) => {
    const page = await open(t, "embed.html", { colorScheme });
    assert.equal(await page.locator("#hint").textContent(), "<Hilfe>");
    await press(page, "h", "h", "h", "h");
    await assertAccessible(page);
    return page.evaluate(() => {
      const { backgroundColor, color, fontFamily } = getComputedStyle(document.body);
      const accent = getComputedStyle(document.querySelector("[aria-current]")).backgroundColor;
      return { backgroundColor, color, accent, font: fontFamily.split(",")[0] };
    });
  };
  const { backgroundColor, accent, font } = await look("dark");
  assert.deepEqual(
    [backgroundColor, accent, font],
    ["rgb(255, 248, 231)", "rgb(255, 204, 0)", '"Source Serif 4"'],
  );
  site(`background = "#102030", text = "#f0f0e0", accent = "#003366"`);
  assert.equal((await look("light")).color, "rgb(240, 240, 224)");
});
