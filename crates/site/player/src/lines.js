// Everything drawn over the cells: borders, diagonals, cages and a hint's chain. A cell is 1 unit.

/** @import { Board } from "./board.js" */
/** @import { Candidate, Step } from "./types.js" */
import { svg } from "./dom.js";

/**
 * The borders and outlines come with the page, from the code that draws them in print.
 * @param {Board} board
 */
export function drawRules(board) {
  const diagonals = board.houses.filter(({ kind }) => kind === "diagonal");
  const diagonal = diagonals.map(({ cells }) => {
    const [from, to] = [cells[0], cells[board.size - 1]].map((cell) => board.position(cell));
    return `M${from[1] + 0.5} ${from[0] + 0.5}L${to[1] + 0.5} ${to[0] + 0.5}`;
  });
  const { thin, windows, thick } = board.layout;
  const paths = {
    thin,
    diagonal: diagonal.join(""),
    window: windows,
    cage: board.puzzle.outlines,
    thick,
  };
  return Object.entries(paths).map(([name, d]) => svg("path", { class: name, d }));
}

/**
 * Joins the notes of a chain: solid for a strong link, dashed for a weak one.
 * @param {Step["links"]} links
 * @param {(note: Candidate) => { x: number, y: number, radius: number }} locate
 */
export function drawLinks(links, locate) {
  const betweenCells = links.filter(([from, to]) => from[0] !== to[0]);
  return betweenCells.map(([from, to, strong]) => {
    const [start, end] = [locate(from), locate(to)];
    const gap = start.radius / Math.hypot(end.x - start.x, end.y - start.y);
    const [dx, dy] = [(end.x - start.x) * gap, (end.y - start.y) * gap];
    const d = `M${start.x + dx} ${start.y + dy}L${end.x - dx} ${end.y - dy}`;
    return svg("path", { class: strong ? "link" : "link weak", d });
  });
}
