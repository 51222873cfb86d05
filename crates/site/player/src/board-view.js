/** @import { Board } from "./board.js" */
/** @import { Clash } from "./clashes.js" */
/** @import { Look } from "./looks.js" */
/** @import { Round } from "./round.js" */
/** @import { Candidate } from "./types.js" */
import { all, byId, html } from "./dom.js";
import { face } from "./faces.js";
import { drawLinks, drawRules } from "./lines.js";
import { looks } from "./looks.js";
import { MarksView } from "./marks-view.js";
import { layOutNotes } from "./note-layout.js";

/** The cells, as an ARIA grid with one tab stop. */
export class BoardView {
  /** @type {Map<number, { element: HTMLElement, drawn: string }>} */
  #cells = new Map();

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    const rows = Array.from({ length: board.side }, () => html("div", { role: "row" }));
    for (const cell of board.cells) {
      const [row, column] = board.position(cell);
      const attributes = { role: "gridcell", "aria-colindex": column + 1, "data-cell": cell };
      const element = html("div", attributes);
      element.style.gridColumn = `${column + 1}`;
      rows[row].append(element);
      this.#cells.set(cell, { element, drawn: "" });
    }
    byId("grid").replaceChildren(...rows);
    byId("grid").ariaColCount = `${board.side}`;
    byId("grid").classList.toggle("caged", board.cages.length > 0);
    byId("grid").classList.toggle("numbers", board.hasNumbers);
    byId("board").style.setProperty("--margin", `${board.layout.margin}`);
    for (const layer of all(".surface svg")) {
      layer.setAttribute("viewBox", `0 0 ${board.side} ${board.side}`);
    }
    byId("rules").replaceChildren(...drawRules(board));
    this.marks = new MarksView(board);
  }

  /** @param {number} cell */
  focus(cell) {
    this.#cells.get(cell)?.element.focus({ preventScroll: true });
  }

  /**
   * Redraws the cells that have changed.
   * @param {Round} round
   * @param {Clash[]} clashes
   */
  render(round, clashes) {
    const lookOf = looks(round, clashes);
    const cellPixels = byId("grid").offsetWidth / this.board.side;
    for (const [cell, view] of this.#cells) {
      const look = lookOf(cell);
      const wanted = JSON.stringify([look, cellPixels]);
      if (view.drawn !== wanted) this.#draw(view.element, cell, look, cellPixels);
      view.drawn = wanted;
    }
    this.marks.render(round.openHint?.clues ?? [], clashes);
    const links = round.openHint?.shownStep?.links ?? [];
    byId("links").replaceChildren(...drawLinks(links, (note) => this.#locate(note, cellPixels)));
  }

  /**
   * The centre and the radius of a note as it is drawn, in cells. Those of its cell, if it is not.
   * @param {Candidate} note
   * @param {number} cellPixels
   */
  #locate([cell, digit], cellPixels) {
    const element = /** @type {HTMLElement} */ (this.#cells.get(cell)?.element);
    const drawn = element.querySelector(`[data-note="${digit}"]`) ?? element;
    const [box, grid] = [drawn, byId("grid")].map((it) => it.getBoundingClientRect());
    return {
      x: (box.x + box.width / 2 - grid.x) / cellPixels,
      y: (box.y + box.height / 2 - grid.y) / cellPixels,
      radius: Math.min(box.width, box.height) / 2 / cellPixels,
    };
  }

  /**
   * @param {HTMLElement} element
   * @param {number} cell
   * @param {Look} look
   * @param {number} cellPixels
   */
  #draw(element, cell, look, cellPixels) {
    const { board } = this;
    element.className = look.classes.join(" ");
    element.dataset.colour = `${look.colour}`;
    element.tabIndex = look.isCursor ? 0 : -1;
    element.ariaSelected = `${look.selected}`;
    element.ariaLabel = look.label;
    const digit = look.digit || look.offered;
    if (digit) {
      const kind = look.digit ? "digit" : "digit offered";
      element.replaceChildren(html("span", { class: kind }, face(board, digit)));
    } else {
      element.replaceChildren(drawNotes(board, look, cellPixels));
      if (look.corner.length) element.append(drawCornerNotes(board, look.corner));
    }
    const cage = board.cageOf(cell);
    if (cage?.sum && cage.cells[0] === cell) {
      element.append(html("b", { class: "sum", "data-sum": cage.sum }));
    }
  }
}

/**
 * @param {Board} board
 * @param {Look} look
 * @param {number} cellPixels
 */
function drawNotes(board, look, cellPixels) {
  const layout = layOutNotes(board, look, cellPixels);
  const drawn = look.notes.flatMap(({ digit, role }) => {
    const place = layout.digits.indexOf(digit);
    const note = html("i", { class: role, "data-note": digit }, face(board, digit));
    const [row, column] = [Math.floor(place / layout.columns), place % layout.columns];
    note.style.gridArea = `${row + 1} / ${column + 1}`;
    note.hidden = place < 0;
    return [" ", note];
  });
  const element = html("span", { class: "notes" }, ...drawn.slice(1));
  element.classList.toggle("together", !layout.isKeypad);
  element.classList.toggle("cut", layout.isCut);
  const { columns, rows, size, gap } = layout;
  for (const [name, value] of Object.entries({ columns, rows, size, gap })) {
    element.style.setProperty(`--${name}`, `${value}`);
  }
  return element;
}

/**
 * Half of them along the top edge and half along the bottom, each half from corner to corner.
 * @param {Board} board
 * @param {number[]} digits
 */
function drawCornerNotes(board, digits) {
  // Drawn by the styles, as a cage's sum is, so that the cell's text stays its candidates.
  const notes = digits.map((digit) => {
    const shown = face(board, digit);
    return typeof shown === "string" ? html("i", { "data-symbol": shown }) : shown;
  });
  const onTop = Math.max(2, Math.ceil(notes.length / 2));
  const edges = [notes.slice(0, onTop), notes.slice(onTop)].map((it) => html("span", {}, ...it));
  return html("span", { class: "corners" }, ...edges);
}
