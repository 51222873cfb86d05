/** @import { Cage, House, Layout, Puzzle } from "./types.js" */

/** A puzzle's rules as cells, houses and cages. Nothing in the player asks which variant it is. */
export class Board {
  /**
   * @param {Puzzle} puzzle
   * @param {Layout} layout
   */
  constructor(puzzle, layout) {
    this.puzzle = puzzle;
    this.side = layout.side;
    this.grids = layout.grids;
    this.houses = layout.houses;
    this.extraHouses = layout.houses.filter(({ kind }) => !["row", "column", "box"].includes(kind));
    this.givens = Array.from(puzzle.puzzle, (character) => Number(character) || 0);
    this.solution = Array.from(puzzle.solution, (character) => Number(character) || 0);
    this.cells = [...this.solution.keys()].filter((cell) => this.solution[cell]);
    /** @type {(House & { sum?: number | null })[]} Every group in which no digit may repeat. */
    this.groups = [
      ...layout.houses,
      ...puzzle.cages.map((cage) => ({ ...cage, kind: "cage", name: this.cageName(cage) })),
    ];
    this.peers = this.solution.map((_, cell) => {
      const mates = this.groupsOf(cell).flatMap((group) => group.cells);
      return [...new Set(mates)].filter((mate) => mate !== cell);
    });
  }

  /** @param {number} cell */
  groupsOf(cell) {
    return this.groups.filter((group) => group.cells.includes(cell));
  }

  /** @param {number} cell */
  cageOf(cell) {
    return this.puzzle.cages.find((cage) => cage.cells.includes(cell));
  }

  /**
   * The row and column, both counted from 0.
   * @param {number} cell
   * @returns {[number, number]}
   */
  position(cell) {
    return [Math.floor(cell / this.side), cell % this.side];
  }

  /** @param {number} cell */
  cellName(cell) {
    const [row, column] = this.position(cell);
    return `r${row + 1}c${column + 1}`;
  }

  /** @param {Cage} cage */
  cageName(cage) {
    return `the ${cage.sum ? `${cage.sum} ` : ""}cage at ${this.cellName(cage.cells[0])}`;
  }

  /**
   * The next cell in a direction, across any gap in the board. At the edge, the same cell.
   * @param {number} cell
   * @param {number} down
   * @param {number} right
   */
  neighbour(cell, down, right) {
    let [row, column] = this.position(cell);
    for (;;) {
      row += down;
      column += right;
      if (Math.min(row, column) < 0 || Math.max(row, column) >= this.side) return cell;
      if (this.solution[row * this.side + column]) return row * this.side + column;
    }
  }
}
