// The player's every sentence comes from the phrase files, with its placeholders filled.

import assert from "node:assert/strict";
import { test } from "node:test";
import { findClashes } from "../src/clashes.js";
import { looks } from "../src/looks.js";
import { Round } from "../src/round.js";
import { boardsOfToday, readHint, tap } from "./support/headless.js";
import { buildSite, importVariant } from "./support/product.js";

const VARIANTS = ["hyper", "jigsaw", "killer"];
for (const variant of VARIANTS) importVariant(variant, "hard", 1);
const slots = VARIANTS.map((variant) => `[[slot]]\nvariant = "${variant}"`).join("\n");

for (const language of ["de", "es", "fr"]) {
  test(`a game with mistakes and hints has no English in it: ${language}`, () => {
    buildSite(`language = "${language}"\n${slots}`, 1);
    for (const board of boardsOfToday()) {
      const round = new Round(board);
      const said = [board.puzzle.caption, board.puzzle.rules, board.puzzle.variantRules];
      const hear = (action) => {
        action();
        said.push(round.message);
      };
      hear(() => round.replay("undo"));
      for (const cell of board.cells.slice(0, 12)) {
        hear(() => tap(round, cell, 1));
        hear(() => tap(round, cell, 1, false));
        hear(() => round.check());
      }
      hear(() => round.erase());
      hear(() => round.replay("undo"));
      hear(() => round.replay("redo"));
      said.push(...board.cells.map(looks(round, findClashes(round.game))).map((it) => it.label));
      while (!round.game.solved) {
        readHint(round);
        said.push(...round.openHint.hint.stages.flatMap(Object.values).flat());
        hear(() => round.advanceHint());
      }
      const stray = /[{}]|undefined|\br\d+c\d|\b(the|and|is|of|row|box|house|cell|digit|your)\b/i;
      assert.deepEqual(
        said.filter((text) => stray.test(text)),
        [],
      );
    }
  });
}
