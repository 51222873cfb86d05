/** The chosen cells. There is always at least one. */
export class Selection {
  /** @type {number[]} In the order of their choosing. */
  cells;
  /** Whether a plain tap adds a cell, as one with Shift does. */
  isGrowing = false;

  /** @param {number} cell */
  constructor(cell) {
    this.cells = [cell];
  }

  /** The cell that was chosen last, which has the focus. */
  get cursor() {
    return this.cells[this.cells.length - 1];
  }

  /** @param {number} cell */
  only(cell) {
    this.cells = [cell];
  }

  /** @param {number} cell */
  add(cell) {
    this.cells = [...this.cells.filter((other) => other !== cell), cell];
  }

  /** @param {number} cell */
  toggle(cell) {
    const others = this.cells.filter((other) => other !== cell);
    if (others.length && others.length < this.cells.length) this.cells = others;
    else this.add(cell);
  }
}
