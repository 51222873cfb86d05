// Chooses cells with a mouse, a finger or a pen: one by a tap, and several by a drag.

/** @import { Player } from "./player.js" */
import { byId } from "./dom.js";

/** A drag takes a cell only within this share of its width from its centre, so that it can run
 * diagonally, and so that a tap which slips over a border is still a tap. */
const REACH = 0.4;

/** @param {MouseEvent} event */
function isAdding(event) {
  return event.shiftKey || event.ctrlKey || event.metaKey;
}

/** @param {EventTarget | null} target */
function cellElement(target) {
  const element = target instanceof Element ? target.closest("[data-cell]") : null;
  return /** @type {HTMLElement | null} */ (element);
}

/** @param {PointerEvent} event */
function cellReached({ clientX, clientY }) {
  const element = cellElement(document.elementFromPoint(clientX, clientY));
  if (!element) return undefined;
  const { x, y, width } = element.getBoundingClientRect();
  const distance = Math.hypot(clientX - x - width / 2, clientY - y - width / 2);
  return distance < REACH * width ? Number(element.dataset.cell) : undefined;
}

/** @param {() => Player} current */
export function listenToPointer(current) {
  /** @type {{ first: number, last: number, isDrag: boolean } | undefined} */
  let press;
  const grid = byId("grid");
  grid.onpointerdown = (event) => {
    const element = cellElement(event.target);
    const cell = Number(element?.dataset.cell);
    press = element ? { first: cell, last: cell, isDrag: false } : undefined;
  };
  grid.onpointermove = (event) => {
    const cell = event.buttons === 1 ? cellReached(event) : undefined;
    if (!press || cell === undefined || cell === press.last) return;
    if (!press.isDrag) current().startDrag(press.first, isAdding(event));
    press = { ...press, last: cell, isDrag: true };
    current().drag(cell);
  };
  // The click that ends a drag comes just after this, and must still find that there was one.
  addEventListener("pointerup", () => {
    const ended = press;
    setTimeout(() => press === ended && (press = undefined));
  });
  grid.onclick = (event) => {
    // A mouse that slips over a border clicks on the row or the grid.
    const element = cellElement(event.target);
    const cell = element ? Number(element.dataset.cell) : press?.first;
    if (cell !== undefined && !press?.isDrag) current().tap(cell, isAdding(event));
  };
}
