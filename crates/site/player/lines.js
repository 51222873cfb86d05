// Everything drawn over the cells: borders, diagonals, cages and a hint's chain. A cell is 1 unit.

/** @import { Board } from "./board.js" */
/** @import { Cage, Candidate, Step } from "./types.js" */
import { svg } from "./dom.js";

const CAGE_INSET = 0.08;
const DIRECTIONS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** @param {Board} board */
export function drawRules(board) {
  /**
   * @param {number} cell
   * @param {number} size
   */
  const square = (cell, size) => {
    const [row, column] = board.position(cell);
    return `M${column} ${row}h${size}v${size}h${-size}z`;
  };
  const ofKind = (/** @type {string} */ kind) => board.houses.filter((h) => h.kind === kind);
  const paths = {
    thin: board.cells.map((cell) => square(cell, 1)),
    diagonal: ofKind("diagonal").map(({ cells }) => {
      const [from, to] = [cells[0], cells[8]].map((cell) => board.position(cell));
      return `M${from[1] + 0.5} ${from[0] + 0.5}L${to[1] + 0.5} ${to[0] + 0.5}`;
    }),
    window: ofKind("window").map(({ cells }) => square(cells[0], 3)),
    cage: board.puzzle.cages.map((cage) => cageOutline(board, cage)),
    thick: ofKind("box").map(({ cells }) => square(cells[0], 3)),
  };
  return Object.entries(paths).map(([name, d]) => svg("path", { class: name, d: d.join("") }));
}

/**
 * A line just inside each side of a cell that has no neighbour in the cage.
 * @param {Board} board
 * @param {Cage} cage
 */
function cageOutline(board, cage) {
  const places = cage.cells.map((cell) => board.position(cell));
  const sides = places.flatMap(([row, column]) => {
    /**
     * @param {number} down
     * @param {number} right
     */
    const inCage = (down, right) =>
      places.some(([r, c]) => r === row + down && c === column + right);
    return DIRECTIONS.filter(([down, right]) => !inCage(down, right)).map(([down, right]) => {
      const ends = [1, -1].map((sign) => {
        const [alongDown, alongRight] = [right * sign, down * sign];
        // The line stops short at an outer corner, and runs on at an inner one.
        let reach = 0.5 - CAGE_INSET;
        if (inCage(alongDown, alongRight)) {
          reach = inCage(alongDown + down, alongRight + right) ? 0.5 + CAGE_INSET : 0.5;
        }
        const x = column + 0.5 + right * (0.5 - CAGE_INSET) + alongRight * reach;
        const y = row + 0.5 + down * (0.5 - CAGE_INSET) + alongDown * reach;
        return `${x} ${y}`;
      });
      return `M${ends.join("L")}`;
    });
  });
  return sides.join("");
}

/**
 * Joins the notes of a chain: solid for a strong link, dashed for a weak one.
 * @param {Board} board
 * @param {Step["links"]} links
 */
export function drawLinks(board, links) {
  const NOTE_PITCH = 0.3;
  const NOTE_RADIUS = 0.16;
  const centre = (/** @type {Candidate} */ [cell, digit]) => {
    const [row, column] = board.position(cell);
    const [down, right] = [Math.floor((digit - 1) / 3) - 1, ((digit - 1) % 3) - 1];
    return [column + 0.5 + right * NOTE_PITCH, row + 0.5 + down * NOTE_PITCH];
  };
  const betweenCells = links.filter(([from, to]) => from[0] !== to[0]);
  return betweenCells.map(([from, to, strong]) => {
    const [[x1, y1], [x2, y2]] = [centre(from), centre(to)];
    const gap = NOTE_RADIUS / Math.hypot(x2 - x1, y2 - y1);
    const [dx, dy] = [(x2 - x1) * gap, (y2 - y1) * gap];
    const d = `M${x1 + dx} ${y1 + dy}L${x2 - dx} ${y2 - dy}`;
    return svg("path", { class: strong ? "link" : "link weak", d });
  });
}
