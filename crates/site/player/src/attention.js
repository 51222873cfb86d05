// Whether the reader is at the board, which decides if the clock runs.

import { byId } from "./dom.js";

let isBoardInWindow = true;

export function isBoardInSight() {
  return isBoardInWindow && !document.hidden && !document.querySelector("dialog[open]");
}

/** @param {(event: Event) => void} onSignOfLife */
export function watchAttention(onSignOfLife) {
  // In a frame, this follows the scrolling of the page around it too.
  new IntersectionObserver((changes) => {
    isBoardInWindow = changes[changes.length - 1].isIntersecting;
  }).observe(byId("board"));
  for (const type of ["keydown", "pointerdown", "pointermove", "click"]) {
    addEventListener(type, onSignOfLife, { capture: true });
  }
}
