/** @import { Board } from "./board.js" */
import { byId, html, svg } from "./dom.js";

/** Below this many pixels a cell is too small to play in. */
const SMALLEST_CELL = 22;

/** Shows a board of several grids whole, or one grid at a time, with a map to choose from. */
export class Zoom {
  /** @type {number | undefined} The top-left cell of the grid in view. */
  #grid;

  /**
   * @param {Board} board
   * @param {(cell: number) => void} select
   */
  constructor(board, select) {
    this.board = board;
    this.views = [undefined, ...board.grids];
    this.buttons = this.views.map((grid, index) => {
      const label = index ? `Grid ${index} of ${board.grids.length}` : "Whole board";
      const button = html("button", { "aria-label": label, title: label }, map(board, grid));
      button.onclick = () => {
        this.#show(grid);
        if (grid !== undefined) select(grid + 4 * board.side + 4);
      };
      return button;
    });
    byId("zoom").replaceChildren(...this.buttons);
    byId("zoom").hidden = board.grids.length === 1;
    this.#show(undefined);
  }

  /**
   * Brings these cells into view: in one grid if they fit, or else on the whole board. A board that
   * is shown whole stays so if there is room to play on it.
   * @param {number[]} cells
   */
  reveal(cells) {
    const roomy = byId("viewport").clientWidth >= SMALLEST_CELL * this.board.side;
    if (!cells.length || (this.#grid === undefined && roomy)) return;
    const holdsAll = (/** @type {number} */ grid) => {
      const corner = this.board.position(grid);
      const offsets = cells.flatMap((c) => this.board.position(c).map((at, i) => at - corner[i]));
      return offsets.every((offset) => offset >= 0 && offset < 9);
    };
    if (this.#grid === undefined || !holdsAll(this.#grid)) {
      this.#show(this.board.grids.find(holdsAll));
    }
  }

  /** @param {number | undefined} grid */
  #show(grid) {
    this.#grid = grid;
    const { board } = this;
    const span = grid === undefined ? board.side : 9;
    const [top, left] = board.position(grid ?? 0);
    for (const [name, value] of Object.entries({ side: board.side, span, top, left })) {
      byId("player").style.setProperty(`--${name}`, `${value}`);
    }
    for (const [id, first] of Object.entries({ rows: top, columns: left })) {
      const labels = Array.from({ length: span }, (_, at) => html("i", {}, `${first + at + 1}`));
      byId(id).replaceChildren(...labels);
    }
    this.buttons.forEach((button, at) => (button.ariaPressed = `${this.views[at] === grid}`));
  }
}

/**
 * A small picture of the grids, with those in view filled in.
 * @param {Board} board
 * @param {number | undefined} shown
 */
function map(board, shown) {
  const squares = board.grids.map((grid) => {
    const [y, x] = board.position(grid);
    const opacity = shown === undefined || shown === grid ? 1 : 0.25;
    return svg("rect", { x: x + 1, y: y + 1, width: 7, height: 7, rx: 1, opacity });
  });
  const viewBox = `0 0 ${board.side} ${board.side}`;
  return svg("svg", { viewBox, "aria-hidden": "true" }, ...squares);
}
