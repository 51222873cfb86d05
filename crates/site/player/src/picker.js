// Chooses among a page's puzzles: by tabs on a day's page, from a list in a book.
// The choice lives in the address, so that it can be linked to.

/** @import { Puzzle } from "./types.js" */
import { all, byId } from "./dom.js";
import { stateOf } from "./progress.js";
import { read, write } from "./storage.js";
import { say } from "./words.js";

/**
 * The puzzle that the address names, or that this entry of the history showed before, or else the
 * one that was last open, or else the first.
 * @param {Puzzle[]} puzzles
 */
export function choosePuzzle(puzzles) {
  const key = `open:${puzzles[0].id}`;
  const withAnchor = (/** @type {unknown} */ anchor) => puzzles.find((it) => it.anchor === anchor);
  const wishes = [location.hash.slice(1), history.state, read(key)];
  const chosen = wishes.map(withAnchor).find(Boolean) ?? puzzles[0];
  history.replaceState(chosen.anchor, "");
  write(key, chosen.anchor);
  return chosen;
}

let wasListKeyed = false;

/** Whether the reader is going through a book's list by keyboard, so that the keys must stay its. */
export function isBrowsingList() {
  return wasListKeyed && document.activeElement instanceof HTMLSelectElement;
}

export function listenToList() {
  const list = document.querySelector("select");
  if (!list) return;
  list.onchange = () => (location.hash = list.value);
  list.onpointerdown = () => (wasListKeyed = false);
  list.onkeydown = () => (wasListKeyed = true);
}

/**
 * Shows which puzzle is open, and which comes next.
 * @param {Puzzle[]} puzzles
 * @param {Puzzle} current
 */
export function renderPicker(puzzles, current) {
  for (const tab of all(".tabs a")) {
    const isCurrent = tab.getAttribute("href") === `#${current.anchor}`;
    tab.ariaCurrent = isCurrent ? "true" : null;
    // On a phone the tabs are one row that scrolls.
    if (isCurrent) tab.parentElement?.scrollTo(tab.offsetLeft - tab.offsetWidth, 0);
  }
  const list = document.querySelector("select");
  if (list) list.value = current.anchor;
  const at = puzzles.indexOf(current);
  const others = [...puzzles.slice(at + 1), ...puzzles.slice(0, at)];
  const next = others.find((puzzle) => stateOf(puzzle.id) !== "solved");
  byId("next").hidden = !next;
  byId("next").setAttribute("href", `#${next?.anchor ?? ""}`);
}

/** Shows on each tab, list entry or day of the archive how far its puzzles have got. */
export function showProgress() {
  for (const element of all("[data-ids]")) {
    const states = (element.dataset.ids ?? "").split(" ").map(stateOf);
    const solved = states.filter((state) => state === "solved").length;
    const [isDone, isTouched] = [solved === states.length, states.some(Boolean)];
    const share = isDone ? "" : `${solved}/${states.length}`;
    const badge = solved ? `✓${share}` : "◐";
    const name = (element.dataset.name ??= element.ariaLabel ?? element.textContent ?? "");
    const phrase = isDone ? "state_solved" : solved ? "state_some" : "state_started";
    element.classList.toggle("done", isDone);
    element.classList.toggle("begun", isTouched && !isDone);
    element.dataset.badge = isTouched ? badge : "";
    const spoken = isTouched ? say(phrase, { name, solved, count: states.length }) : name;
    if (element instanceof HTMLOptionElement) element.label = isTouched ? `${name} ${badge}` : name;
    else element.ariaLabel = spoken;
  }
}
