// Starts what each kind of page needs: the player, the archive's progress, or the sheet's button.

/** @import { PageData } from "./types.js" */
import { all, readJson } from "./dom.js";
import { becomeFrame, isEmbedded } from "./embed.js";
import { watchForNewDay } from "./new-day.js";
import { showProgress } from "./picker.js";
import { play } from "./playing-page.js";
import { loadSettings } from "./settings.js";
import { renderSettings } from "./settings-view.js";
import { usePhrases } from "./words.js";

/** @type {PageData | null} */
const page = readJson("puzzles");
usePhrases(page?.phrases ?? {});
loadSettings();
renderSettings();
if (isEmbedded) becomeFrame();
if (page?.puzzles.length) {
  play(page);
} else {
  watchForNewDay(() => false);
  // The Back button may restore the archive as it was before a day was played.
  showProgress();
  addEventListener("pageshow", showProgress);
  for (const button of all("#print")) button.onclick = () => print();
}
