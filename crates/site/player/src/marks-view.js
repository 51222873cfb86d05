/** @import { Board } from "./board.js" */
/** @import { Clash } from "./clashes.js" */
/** @import { Clue } from "./types.js" */
import { byId, svg } from "./dom.js";

/** The puzzle's marks, in two layers: under the grid's lines, and over them. A cell is 1 unit. */
export class MarksView {
  /** @type {Map<Clue, SVGElement>} */
  #drawings = new Map();

  /** @param {Board} board */
  constructor(board) {
    const [under, over] = [byId("under"), byId("over")];
    under.replaceChildren();
    over.replaceChildren();
    const drawn = board.clues.filter(({ shapes }) => shapes.length);
    for (const clue of drawn.sort((a, b) => b.breadth - a.breadth)) {
      const [row, column] = board.position(clue.cells[0]);
      const shapes = clue.shapes.map(([tag, attributes, text = ""]) => svg(tag, attributes, text));
      const drawing = svg("g", { transform: `translate(${column} ${row})` }, ...shapes);
      (clue.isOnTop ? over : under).append(drawing);
      this.#drawings.set(clue, drawing);
    }
  }

  /**
   * @param {Clue[]} pointed Those that a hint points at.
   * @param {Clash[]} clashes
   */
  render(pointed, clashes) {
    for (const [clue, drawing] of this.#drawings) {
      const isBroken = clashes.some((clash) => clash.clue === clue);
      drawing.classList.toggle("pointed", pointed.includes(clue));
      drawing.classList.toggle("broken", isBroken);
    }
  }
}
