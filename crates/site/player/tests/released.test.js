// Progress that readers saved with the player of each release.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open } from "./support/browser.js";
import { assertSolved, press, status } from "./support/playing.js";
import { TODAY, buildSite, dayRecord, gridsmith } from "./support/product.js";

const [first, second] = [1, 2].map((release) =>
  JSON.parse(readFileSync(new URL(`support/released-progress-${release}.json`, import.meta.url))),
);
// The second release played the first one's two puzzles, and two more.
gridsmith("import - --no-se", second.puzzles.join("\n"));
buildSite(
  `slot = [{ name = "begun", hardest = "x-wing" }, { name = "solved", level = "easy" },
    { variant = "killer" }, { variant = "16x16" }]`,
  1,
);

for (const [release, saved] of Object.entries({ first, second })) {
  for (const [slot, game] of Object.entries(saved.games)) {
    test(`the ${release} release's game opens as it was left, and hints go on: ${slot}`, async (t) => {
      const page = await open(t, "archive.html");
      await page.evaluate((storage) => Object.assign(localStorage, storage), saved.storage);
      await page.reload();
      await page.getByRole("link", { name: /2 March 2027, 1 of 4 solved/ }).click();
      await page.getByRole("link", { name: "Solved, solved" }).waitFor();
      await page.locator(`[href="#${slot}"][aria-label$=", started"]`).click();
      const record = dayRecord(TODAY).puzzles.find((it) => it.slot === slot);
      await page.getByText(record.id).waitFor();
      if (saved === second) {
        assert.equal(await status(page), "Paused.");
        assert.equal(await page.getByRole("timer").textContent(), game.clock);
        await press(page, "p");
      }
      const cells = async () => (await page.locator("[data-cell]").allTextContents()).join("|");
      // The first release showed a cell's notes without spaces.
      const assertShows = async (text) =>
        assert.equal((await cells()).replaceAll(" ", ""), text.replaceAll(" ", ""));
      await assertShows(game.shown);
      await press(page, "Control+y");
      await assertShows(game.redone);
      await press(page, "Control+z");
      await assertShows(game.shown);
      await page.locator("#hint").evaluate((button) => {
        for (let click = 0; click < 1000; click++) button.click();
      });
      await assertSolved(page, record);
    });
  }
}
