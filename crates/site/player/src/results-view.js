// The card that ends a round, the statistics, and the result to share.

/** @import { Results } from "./results.js" */
/** @import { Round } from "./round.js" */
import { edition } from "./edition.js";
import { byId, html, openDialog, setText } from "./dom.js";
import { describeResult } from "./results.js";
import { clock, say, sayCounted } from "./words.js";

/** A single day is no streak to boast of. */
const SHORTEST_STREAK = 2;

/**
 * @param {Round} round A solved one.
 * @param {Results} results
 */
export function renderFinish(round, results) {
  const best = results.isBest(round) ? say("new_best") : "";
  setText(byId("result"), describeResult(round));
  setText(byId("praise"), `${best} ${describeStreak(results)}`.trim());
}

/** @param {Results} results */
function describeStreak(results) {
  const { current } = results.streaks();
  return current < SHORTEST_STREAK ? "" : say("streak", { days: sayCounted("days", current) });
}

/** @param {Results} results */
export function renderStatistics(results) {
  const { current, longest } = results.streaks();
  byId("streaks").hidden = !edition.date;
  setText(byId("streak"), sayCounted("days", current));
  setText(byId("longest-streak"), sayCounted("days", longest));
  const rows = results.levels().map(({ kind, count, best, average }) => {
    const figures = [`${count}`, Number.isFinite(best) ? clock(best) : "–", clock(average)];
    const heading = html("th", { scope: "row" }, kind);
    return html("tr", {}, heading, ...figures.map((figure) => html("td", {}, figure)));
  });
  byId("times").replaceChildren(...rows);
}

/**
 * Hands over a result that says nothing of the board: to the device's own way of sharing, or else
 * to the clipboard, or else to the reader to copy. A frame is often allowed only the last.
 * @param {Round} round A solved one.
 * @param {Results} results
 */
export async function share(round, results) {
  const { kind, anchor } = round.board.puzzle;
  const page = edition.date ? `${edition.root}days/${edition.date}.html` : "";
  const address = new URL(`${page}#${anchor}`, location.href);
  const lines = [
    document.title,
    say("shared", { level: kind, result: describeResult(round) }),
    describeStreak(results),
    address.protocol === "file:" ? "" : address.href,
  ];
  const text = lines.filter(Boolean).join("\n");
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    setText(byId("status"), say("copied"));
  } catch {
    const field = /** @type {HTMLTextAreaElement} */ (byId("shared-text"));
    field.value = text;
    openDialog("sharing");
    field.select();
  }
}
