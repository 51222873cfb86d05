/** @import { Board } from "./board.js" */
/** @import { Selection } from "./selection.js" */
import { byId, html, svg } from "./dom.js";
import { say } from "./words.js";

/** @typedef {{ top: number, left: number, span: number }} View A square of cells. */

/** Below this many pixels a cell is too small to play in. A quarter hides half of each row and
 * column, so there smaller cells are the lesser evil. */
const [SMALLEST_CELL, SMALLEST_IF_QUARTERED] = [22, 18];

/** A single grid wider than this can be seen a quarter at a time. */
const WIDEST_UNDIVIDED = 12;

/** Shows a large board whole, or one grid or quarter at a time, with a map to choose from. */
export class Zoom {
  /**
   * @param {Board} board
   * @param {Selection} selection
   * @param {(cell: number) => void} select
   */
  constructor(board, selection, select) {
    this.board = board;
    this.isQuartered = board.size > WIDEST_UNDIVIDED;
    const span = this.isQuartered ? board.size / 2 : board.size;
    const quarters = [0, span, span * board.side, span * board.side + span];
    this.parts = (this.isQuartered ? quarters : board.grids).map((corner) => {
      const [top, left] = board.position(corner);
      return { top, left, span };
    });
    this.whole = { top: 0, left: 0, span: board.side };
    this.view = this.whole;
    this.choices = [this.whole, ...this.parts].map((view, number) => {
      const part = this.isQuartered ? "zoom_quarter" : "zoom_grid";
      const label = say(number ? part : "zoom_whole", { number, count: this.parts.length });
      const button = html("button", { "aria-label": label, title: label }, this.#map(view));
      const middle = view.top * board.side + view.left + Math.floor(span / 2) * (board.side + 1);
      button.onclick = () => {
        this.#show(view);
        if (number) select(this.#holds(view, [selection.cursor]) ? selection.cursor : middle);
      };
      return { view, button };
    });
    byId("zoom").replaceChildren(...this.choices.map(({ button }) => button));
    byId("zoom").hidden = this.parts.length === 1;
    this.#show(this.whole);
  }

  /**
   * Brings these cells into view: in one part if they fit, or else in the least square that holds
   * them. A board that is shown whole stays so if there is room to play on it.
   * @param {number[]} cells
   */
  reveal(cells) {
    const smallest = this.isQuartered ? SMALLEST_IF_QUARTERED : SMALLEST_CELL;
    const isRoomy = byId("viewport").clientWidth >= smallest * this.board.side;
    if (!cells.length || (this.view === this.whole && isRoomy)) return;
    const fitting = this.parts.filter((part) => this.#holds(part, cells));
    if (!fitting.includes(this.view)) this.#show(fitting[0] ?? this.#around(cells));
  }

  /**
   * @param {View} view
   * @param {number[]} cells
   */
  #holds({ top, left, span }, cells) {
    return cells.every((cell) => {
      const [row, column] = this.board.position(cell);
      return Math.min(row - top, column - left) >= 0 && Math.max(row - top, column - left) < span;
    });
  }

  /**
   * @param {number[]} cells
   * @returns {View}
   */
  #around(cells) {
    const { side } = this.board;
    const ranges = [0, 1].map((axis) => {
      const places = cells.map((cell) => this.board.position(cell)[axis]);
      return { first: Math.min(...places), length: Math.max(...places) - Math.min(...places) + 1 };
    });
    const span = Math.max(this.parts[0].span, ...ranges.map(({ length }) => length));
    const [top, left] = ranges.map(({ first }) => Math.min(first, side - span));
    return span < side ? { top, left, span } : this.whole;
  }

  /** @param {View} view */
  #show(view) {
    this.view = view;
    for (const [name, value] of Object.entries({ side: this.board.side, ...view })) {
      byId("player").style.setProperty(`--${name}`, `${value}`);
    }
    for (const [id, first] of Object.entries({ rows: view.top, columns: view.left })) {
      const label = (/** @type {number} */ at) => html("i", {}, `${first + at + 1}`);
      byId(id).replaceChildren(...Array.from({ length: view.span }, (_, at) => label(at)));
    }
    for (const choice of this.choices) choice.button.ariaPressed = `${choice.view === view}`;
  }

  /**
   * A small picture of the parts, with those in view filled in.
   * @param {View} shown
   */
  #map(shown) {
    const squares = this.parts.map((part) => {
      const { top, left, span } = part;
      const opacity = shown === this.whole || shown === part ? 1 : 0.25;
      const size = { width: span - 2, height: span - 2 };
      return svg("rect", { x: left + 1, y: top + 1, ...size, rx: 1, opacity });
    });
    const viewBox = `0 0 ${this.board.side} ${this.board.side}`;
    return svg("svg", { viewBox, "aria-hidden": "true" }, ...squares);
  }
}
