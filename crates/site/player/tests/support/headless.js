// The player's own modules on a real page's data, with no browser.

import { readFileSync } from "node:fs";
import { Board } from "../../src/board.js";
import { changeSetting } from "../../src/settings.js";
import { usePhrases } from "../../src/words.js";
import { path } from "./product.js";

/** The boards of the site's front page. From here on, the player speaks that page's language. */
export function boardsOfToday() {
  const html = readFileSync(path("public/index.html"), "utf8");
  const page = JSON.parse(html.match(/id="puzzles">(.*?)<\/script>/)[1]);
  usePhrases(page.phrases);
  return page.puzzles.map((puzzle) => new Board(puzzle, page));
}

/** Asks for a hint and reads it to its last stage, which this returns. */
export function readHint(round) {
  do round.advanceHint();
  while (!round.openHint.isAtLastStage);
  return round.openHint.hint.stages.at(-1);
}

/** Writes or erases a note, or with `asNote` false writes a digit. */
export function tap(round, cell, digit, asNote = true) {
  round.selection.only(cell);
  round.enter(digit, asNote ? "notes" : "digit");
}

export function erase(round, cell) {
  round.selection.only(cell);
  round.erase();
}

export function setAutomatic(round, automatic) {
  changeSetting("automatic", automatic);
  round.followSettings();
}

/** A source of whole numbers below a limit. */
export function seeded(state) {
  return (limit) => (state = (state * 48271) % 2147483647) % limit;
}
