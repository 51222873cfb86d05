/** @import { Clue, Contents, House, PageData, Puzzle } from "./types.js" */
import { unpackClue } from "./clues.js";
import { limit } from "./constraints.js";
import { digitsOf, only } from "./digits.js";
import { unpackStep } from "./steps.js";
import { list, say } from "./words.js";

/**
 * Tests whether a house, a clue or a constraint has this cell.
 * @param {number} cell
 */
export function holding(cell) {
  return (/** @type {{ cells: number[] }} */ group) => group.cells.includes(cell);
}

/** A puzzle's rules as cells, houses and clues. Nothing in the player asks which variant it is. */
export class Board {
  /**
   * @param {Puzzle} puzzle
   * @param {PageData} page
   */
  constructor(puzzle, page) {
    const layout = page.layouts[puzzle.layout];
    this.puzzle = puzzle;
    this.layout = layout;
    this.alphabet = page.alphabets[puzzle.alphabet];
    this.lessons = page.lessons[puzzle.variant];
    this.side = layout.side;
    /** How many digits there are. */
    this.size = this.alphabet.symbols.length;
    /** Whether some digits are shown as numbers of two figures, which need more room. */
    this.hasNumbers = this.alphabet.symbols.some(
      (it, at) => /^\d\d$/.test(it) && !this.alphabet.pictures[at],
    );
    this.allDigits = 2 ** this.size - 1;
    /** How many notes stand side by side in a cell. */
    this.noteColumns = Math.ceil(Math.sqrt(this.size));
    this.grids = layout.grids;
    /** @type {House[]} */
    this.houses = layout.houses.map(([kind, name, cells]) => ({ kind, name, cells }));
    this.clues = [...puzzle.clues, ...layout.clues].map((clue) => unpackClue(clue, page));
    this.cages = this.clues.filter(({ site }) => site === "cage");
    this.hasEdgeMarks = this.clues.some(({ site }) => site === "edge");
    const marks = this.clues.slice(this.cages.length);
    this.steps = puzzle.steps.map((step) => unpackStep(step, marks));
    this.extraHouses = this.houses.filter(({ kind }) => ["diagonal", "window"].includes(kind));
    // In base 17, A to G are 10 to 16, and a blank is no number.
    this.givens = Array.from(puzzle.puzzle, (character) => parseInt(character, 17) || 0);
    this.solution = Array.from(puzzle.solution, (character) => parseInt(character, 17) || 0);
    this.cells = [...this.solution.keys()].filter((cell) => this.solution[cell]);
    /** The clues that speak of each cell. */
    this.cluesAt = this.solution.map((_, cell) => this.clues.filter(holding(cell)));
    const constraints = this.clues.flatMap((clue) => clue.constraints);
    const groups = [...this.houses, ...constraints.filter(({ type }) => type === "distinct")];
    /** Whether the digits count as numbers, and not only as different things. */
    this.usesValues = constraints.some(({ type }) => type !== "distinct");
    this.peers = this.solution.map((_, cell) => {
      const mates = groups.filter(holding(cell)).flatMap((group) => group.cells);
      return [...new Set(mates)].filter((mate) => mate !== cell);
    });
    const boxes = this.houses.filter(({ kind }) => ["box", "region"].includes(kind));
    /** The cells of each cell's box or region. */
    this.boxes = this.solution.map(
      (_, cell) => boxes.find((box) => box.cells.includes(cell))?.cells ?? [],
    );
  }

  /**
   * @param {Contents[]} contents
   * @param {number[]} cells
   */
  digitsIn(contents, cells) {
    return cells.reduce((set, cell) => set | only(contents[cell].digit), 0);
  }

  /**
   * The digits that a clue plainly leaves one of its empty cells, whatever that cell sees.
   * @param {Contents[]} contents
   * @param {Clue} clue
   * @param {number} cell
   */
  allowedBy(contents, clue, cell) {
    let allowed = this.allDigits;
    for (const constraint of clue.constraints.filter(holding(cell))) {
      const digits = constraint.cells.map((at) => contents[at].digit);
      allowed &= limit(constraint, digits, this.size);
    }
    return allowed;
  }

  /**
   * The digits that an empty cell does not see, and that its clues plainly allow. The grader's
   * steps start from these or more.
   * @param {Contents[]} contents
   * @param {number} cell
   */
  candidates(contents, cell) {
    if (contents[cell].digit || !this.solution[cell]) return 0;
    let digits = this.allDigits & ~this.digitsIn(contents, this.peers[cell]);
    for (const clue of this.cluesAt[cell]) digits &= this.allowedBy(contents, clue, cell);
    return digits;
  }

  /**
   * What the page calls a digit.
   * @param {number} digit
   */
  symbol(digit) {
    return this.alphabet.symbols[digit - 1];
  }

  /**
   * `1, 2 and 5`
   * @param {number} set
   */
  symbols(set) {
    return list(digitsOf(set).map((digit) => this.symbol(digit)));
  }

  /** @param {number} cell */
  cageOf(cell) {
    return this.cages.find(holding(cell));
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
    return say("cell", { row: row + 1, column: column + 1 });
  }

  /** @param {number[]} cells */
  cellNames(cells) {
    return list(cells.map((cell) => this.cellName(cell)));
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
