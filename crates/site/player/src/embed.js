// The player in a frame. Nothing that it tells the page around it is secret, so any may listen.

/** @import { Round } from "./round.js" */
import { all } from "./dom.js";
import { edition } from "./edition.js";

/** `embed.html` always is. A dated page is when the frame has gone back to it. */
export const isEmbedded =
  document.documentElement.classList.contains("embedded") ||
  new URLSearchParams(location.search).has("embed");

/** The pixels that a dialog needs around it, above and below together. */
const DIALOG_MARGINS = 40;

/** @param {Record<string, string | number>} message */
function post(message) {
  if (isEmbedded) parent.postMessage({ source: "gridsmith", ...message }, "*");
}

export function becomeFrame() {
  document.documentElement.classList.add("embedded");
  const observer = new ResizeObserver(reportHeight);
  for (const element of all("body, dialog > *")) observer.observe(element);
  // A frame shares the history of the page around it, whose Back button must stay its own.
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || event.defaultPrevented) return;
    event.preventDefault();
    location.replace(link.href);
  });
}

function reportHeight() {
  const dialogs = all("dialog[open]").map((dialog) => dialog.scrollHeight + DIALOG_MARGINS);
  const height = Math.max(document.body.getBoundingClientRect().height, ...dialogs);
  post({ type: "height", height: Math.ceil(height) });
}

/**
 * @param {"started" | "solved"} type
 * @param {Round} round
 */
export function tellParent(type, { board, timer, hints }) {
  const { id, anchor } = board.puzzle;
  const seconds = Math.floor(timer.seconds);
  post({ type, id, date: edition.date ?? "", slot: decodeURIComponent(anchor), seconds, hints });
}
