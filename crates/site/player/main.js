// Starts the player on a page that has puzzles.

/** @import { PageData } from "./types.js" */
import { all, byId } from "./dom.js";
import { listenToKeys } from "./keyboard.js";
import { tickSolved } from "./picker.js";
import { Player } from "./player.js";
import { storageKey } from "./progress.js";

const TICK_MILLISECONDS = 250;

/** @param {PageData} page */
function play(page) {
  let player = new Player(page);
  listenToKeys(() => player);
  setInterval(() => player.syncTimer(), TICK_MILLISECONDS);
  addEventListener("hashchange", () => {
    player.leave();
    player = new Player(page);
  });
  addEventListener("pagehide", () => player.leave());
  // A page that the Back button restores has missed whatever was played since.
  addEventListener("pageshow", (event) => {
    if (event.persisted) player = new Player(page);
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) player.leave();
    else player.syncTimer();
  });
  // Another tab has moved on in this puzzle: follow it, or this one would later save over it.
  addEventListener("storage", (event) => {
    const { puzzle } = player.round.board;
    if (event.key === storageKey(puzzle.id)) player = new Player(page, puzzle);
  });
  for (const button of all("[data-opens]")) {
    const dialog = /** @type {HTMLDialogElement} */ (byId(button.dataset.opens ?? ""));
    button.onclick = () => dialog.showModal();
  }
}

const data = document.getElementById("puzzles")?.textContent;
if (data) play(JSON.parse(data));
else tickSolved();
