/** @import { Board } from "./board.js" */
/** @import { Candidate, Clue, Contents, Layer, Move, Progress } from "./types.js" */
import { has, only } from "./digits.js";
import { restored } from "./restoring.js";

const BLANK = { digit: 0, notes: 0, erased: 0, told: 0, corner: 0, colour: 0 };

/** The player's digits and notes on one board, with undo and redo. It knows nothing of the page. */
export class Game {
  /** Whether every empty cell shows its candidates. */
  automatic = false;
  /** @type {{ cells: number[], removals: Candidate[] }} The last move that a hint showed. */
  #shown = { cells: [], removals: [] };
  /** @type {{ cell: number, digit: number, move?: Move } | undefined} */
  #lastNote;
  /** @type {number[]} Those worked out since the last move. */
  #candidates = [];
  /** @type {Set<number> | undefined} The cells of the move that is being made, in order. */
  #touched;

  /**
   * @param {Board} board
   * @param {Progress} [saved]
   */
  constructor(board, saved) {
    this.board = board;
    this.contents = saved?.contents ?? board.givens.map((digit) => ({ ...BLANK, digit }));
    this.past = saved?.past ?? [];
    this.future = saved?.future ?? [];
  }

  /** @param {number} cell */
  digit(cell) {
    return this.contents[cell].digit;
  }

  /** @param {number[]} cells */
  digitsIn(cells) {
    return this.board.digitsIn(this.contents, cells);
  }

  /**
   * @param {Clue} clue
   * @param {number} cell
   */
  allowedBy(clue, cell) {
    return this.board.allowedBy(this.contents, clue, cell);
  }

  /** @param {number} cell */
  candidates(cell) {
    return (this.#candidates[cell] ??= this.board.candidates(this.contents, cell));
  }

  /**
   * The notes that a cell shows.
   * @param {number} cell
   */
  notes(cell) {
    const { digit, notes, erased } = this.contents[cell];
    if (digit) return 0;
    return this.automatic ? (notes | this.candidates(cell)) & ~erased : notes;
  }

  /**
   * How many more of a digit the finished board has.
   * @param {number} digit
   */
  remaining(digit) {
    const placed = this.contents.filter((it) => it.digit === digit).length;
    return Math.max(0, this.board.cells.length / this.board.size - placed);
  }

  wrongCells() {
    const { cells, solution } = this.board;
    return cells.filter((cell) => this.digit(cell) && this.digit(cell) !== solution[cell]);
  }

  get started() {
    const { givens } = this.board;
    return this.contents.some(
      (it, cell) => it.digit !== givens[cell] || it.notes || it.erased || it.corner || it.colour,
    );
  }

  get full() {
    return this.board.cells.every((cell) => this.digit(cell));
  }

  get solved() {
    return this.board.cells.every((cell) => this.digit(cell) === this.board.solution[cell]);
  }

  /**
   * Writes a digit, and takes it out of its peers' notes.
   * @param {number} cell
   * @param {number} digit
   */
  place(cell, digit) {
    if (this.digit(cell) === digit || this.board.givens[cell]) return;
    this.move(() => {
      this.#change(cell, { digit });
      for (const peer of this.board.peers[cell]) {
        const { notes, corner } = this.contents[peer];
        this.#change(peer, { notes: notes & ~only(digit), corner: corner & ~only(digit) });
      }
      this.#credit(cell);
    });
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  toggleNote(cell, digit) {
    if (this.digit(cell)) return;
    const last = this.#lastNote;
    if (last?.cell === cell && last.digit === digit && last.move === this.past.at(-1)) {
      // A note tapped on and off is a slip, which must leave no trace.
      this.move(() => last.move?.forEach((change) => this.#change(change.cell, change.before)));
    } else if (has(this.notes(cell), digit)) {
      // Only striking from a full list rules a digit out of the automatic candidates.
      const { notes, erased } = this.contents[cell];
      const isListed = !(this.candidates(cell) & ~erased & ~this.notes(cell));
      this.move(() => {
        if (isListed) this.#erase([cell, digit]);
        else this.#change(cell, { notes: notes & ~only(digit) });
        this.#credit(cell);
      });
    } else {
      this.addNotes([[cell, digit]]);
      this.#lastNote = { cell, digit, move: this.past.at(-1) };
    }
  }

  /** @param {Candidate[]} candidates */
  addNotes(candidates) {
    this.move(() => {
      for (const [cell, digit] of candidates) {
        const { notes, erased } = this.contents[cell];
        this.#change(cell, { notes: notes | only(digit), erased: erased & ~only(digit) });
        this.#credit(cell);
      }
    });
  }

  /**
   * Sets what hints never read: a cell's corner notes, or its colour.
   * @param {number} cell
   * @param {{ corner: number } | { colour: number }} jotting
   */
  jot(cell, jotting) {
    this.move(() => this.#change(cell, jotting));
  }

  /**
   * @param {number[]} cells Not givens, unless it is their colour that goes.
   * @param {Layer} layer
   */
  clear(cells, layer) {
    this.move(() => cells.forEach((cell) => this.#change(cell, { [layer]: 0 })));
  }

  /**
   * Hears what a hint has shown. Its removals count as told once the player acts in one of its
   * cells, since notes that were partial may look no different afterwards.
   * @param {number[]} cells
   * @param {Candidate[]} removals
   */
  show(cells, removals) {
    this.#shown = { cells, removals };
    this.#lastNote = undefined;
  }

  /**
   * Makes the removals that a hint has shown, and writes down what their cells have left.
   * @param {Candidate[]} removals
   * @param {number[]} left Each cell's candidates afterwards.
   */
  ruleOut(removals, left) {
    this.move(() => {
      for (const [cell, digit] of removals) {
        this.#erase([cell, digit]);
        const erased = this.contents[cell].erased & ~left[cell];
        if (!this.automatic) this.#change(cell, { notes: left[cell], erased });
      }
      this.#credit(removals[0][0]);
    });
  }

  /** Returns the cell that the undone move began in, if there was a move. */
  undo() {
    return this.#replay(this.past, this.future, "before");
  }

  redo() {
    return this.#replay(this.future, this.past, "after");
  }

  /** @param {Candidate} candidate */
  #erase([cell, digit]) {
    const { notes, erased } = this.contents[cell];
    this.#change(cell, { notes: notes & ~only(digit), erased: erased | only(digit) });
  }

  /** @param {number} acted The cell that the player has changed. */
  #credit(acted) {
    if (!this.#shown.cells.includes(acted)) return;
    for (const [cell, digit] of this.#shown.removals) {
      this.#change(cell, { told: this.contents[cell].told | only(digit) });
    }
  }

  /**
   * Gives back the notes that digits kept out, if the move that is being made takes any digit away.
   * @param {Contents[]} before
   */
  #restoreNotes(before) {
    if (before.every(({ digit }, cell) => !digit || digit === this.digit(cell))) return;
    const lifting = { board: this.board, before, after: [...this.contents], past: this.past };
    for (const cell of this.board.cells) {
      const [{ notes, corner }, back] = [this.contents[cell], restored(lifting, cell)];
      this.#change(cell, { notes: notes | back.notes, corner: corner | back.corner });
    }
  }

  /**
   * @param {Move[]} from
   * @param {Move[]} to
   * @param {"before" | "after"} side
   */
  #replay(from, to, side) {
    const move = from.pop();
    if (!move) return undefined;
    for (const change of move) this.#change(change.cell, change[side]);
    to.push(move);
    return move[0].cell;
  }

  /**
   * @param {number} cell
   * @param {Partial<Contents>} change
   */
  #change(cell, change) {
    this.contents[cell] = { ...this.contents[cell], ...change };
    this.#touched?.add(cell);
    this.#candidates = [];
  }

  /**
   * Records whatever `edit` changes as one move, which begins in the cell that it changes first.
   * Moves that it makes itself are part of that one.
   * @param {() => void} edit
   */
  move(edit) {
    if (this.#touched) return edit();
    const before = [...this.contents];
    const touched = (this.#touched = new Set());
    edit();
    this.#restoreNotes(before);
    this.#touched = undefined;
    const move = [...touched]
      .map((cell) => ({ cell, before: before[cell], after: this.contents[cell] }))
      .filter(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after));
    if (!move.length) return;
    this.past.push(move);
    this.future = [];
  }
}
