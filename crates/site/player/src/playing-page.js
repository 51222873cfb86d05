// A page that has puzzles: it keeps a `Player` on the chosen one, and passes events to it.

/** @import { PageData } from "./types.js" */
import { watchAttention } from "./attention.js";
import { all, byId, openDialog } from "./dom.js";
import { edition } from "./edition.js";
import { fitToWindow } from "./fit.js";
import { listenToKeys } from "./keyboard.js";
import { watchForNewDay } from "./new-day.js";
import { choosePuzzle, isBrowsingList, listenToList } from "./picker.js";
import { Player } from "./player.js";
import { listenToPointer } from "./pointer.js";
import { renderStatistics } from "./results-view.js";
import { Results } from "./results.js";
import { listenToSettings, renderSettings } from "./settings-view.js";
import { loadSettings, settings } from "./settings.js";
import { storageKey } from "./storage.js";
import { ignoreStrayDoubleTaps } from "./taps.js";
import { offerUnfinished } from "./unfinished.js";

const TICK_MILLISECONDS = 250;

/** @param {PageData} page */
export function play(page) {
  const results = new Results(edition);
  const start = (puzzle = choosePuzzle(page.puzzles)) => new Player(page, results, puzzle);
  let player = start();
  let hasReaderActed = false;
  const followSettings = () => {
    renderSettings();
    player.followSettings();
  };

  listenToKeys(() => player);
  listenToPointer(() => player);
  listenToList();
  listenToSettings(followSettings);
  ignoreStrayDoubleTaps();
  for (const button of all("[data-opens]")) {
    button.onclick = () => {
      renderStatistics(results);
      openDialog(button.dataset.opens ?? "");
      player.syncTimer();
    };
  }

  setInterval(() => player.syncTimer(), TICK_MILLISECONDS);
  watchAttention((event) => {
    hasReaderActed ||= event.type !== "pointermove";
    player.round.timer.confirm();
  });
  addEventListener("resize", fitToWindow);
  // How notes are set out depends on the size of the cells.
  new ResizeObserver(() => player.renderBoard()).observe(byId("grid"));

  addEventListener("hashchange", () => {
    player.leave();
    player = start();
    if (!isBrowsingList()) player.view.focus(player.round.selection.cursor);
  });
  addEventListener("pagehide", () => player.leave());
  // A page that the Back button restores has missed whatever was played since.
  addEventListener("pageshow", (event) => {
    if (event.persisted) player = start();
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) player.leave();
    else player.syncTimer();
  });
  // Another tab has moved on in this puzzle: follow it, or this one would later save over it.
  addEventListener("storage", ({ key }) => {
    const { puzzle } = player.round.board;
    if (key === storageKey(puzzle.id)) player = start(puzzle);
    if (
      Object.keys(settings)
        .map(storageKey)
        .includes(key ?? "")
    ) {
      loadSettings();
      followSettings();
    }
  });

  offerUnfinished();
  // A page that has only just come from a cache has nothing under way, whatever is on its board.
  watchForNewDay((hasReturned) => {
    const { begun, game } = player.round;
    return hasReaderActed && begun && !(game.solved && hasReturned);
  });
}
