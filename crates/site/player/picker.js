// Chooses among a page's puzzles: by tabs on a day's page, from a list in a book.
// The choice lives in the address, so that it can be linked to.

/** @import { Puzzle } from "./types.js" */
import { all, byId } from "./dom.js";
import { isSolved, read, write } from "./progress.js";

/**
 * The puzzle that the address names, or else the one that was last open, or else the first.
 * @param {Puzzle[]} puzzles
 */
export function choosePuzzle(puzzles) {
  const key = `open:${puzzles[0].id}`;
  const withAnchor = (/** @type {unknown} */ anchor) => puzzles.find((it) => it.anchor === anchor);
  const chosen = withAnchor(location.hash.slice(1)) ?? withAnchor(read(key)) ?? puzzles[0];
  write(key, chosen.anchor);
  return chosen;
}

/**
 * Shows which puzzle is open, and which comes next.
 * @param {Puzzle[]} puzzles
 * @param {Puzzle} current
 */
export function renderPicker(puzzles, current) {
  for (const tab of all(".tabs a")) {
    tab.ariaCurrent = tab.getAttribute("href") === `#${current.anchor}` ? "true" : null;
  }
  const list = document.querySelector("select");
  if (list) {
    list.value = current.anchor;
    list.onchange = () => (location.hash = list.value);
  }
  const at = puzzles.indexOf(current);
  const others = [...puzzles.slice(at + 1), ...puzzles.slice(0, at)];
  const next = others.find((puzzle) => !isSolved(puzzle.id));
  byId("next").hidden = !next;
  byId("next").setAttribute("href", `#${next?.anchor ?? ""}`);
}

/** Ticks each tab, list entry or day of the archive whose puzzles are all solved. */
export function tickSolved() {
  for (const element of all("[data-ids]")) {
    const solved = (element.dataset.ids ?? "").split(" ").every(isSolved);
    element.classList.toggle("done", solved);
    if (element instanceof HTMLOptionElement) element.label = element.text + (solved ? " ✓" : "");
  }
}
