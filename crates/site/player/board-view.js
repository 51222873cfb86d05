/** @import { Board } from "./board.js" */
/** @import { Clash } from "./clashes.js" */
/** @import { Round } from "./round.js" */
/** @import { Candidate, Step } from "./types.js" */
import { describeClashes } from "./clashes.js";
import { digitsOf } from "./digits.js";
import { byId, html } from "./dom.js";
import { openCandidates } from "./hints.js";
import { drawLinks, drawRules } from "./lines.js";
import { count } from "./words.js";

/** The cells, as an ARIA grid with one tab stop. */
export class BoardView {
  /** @type {Map<number, HTMLElement>} */
  #cells = new Map();

  /**
   * @param {Board} board
   * @param {(cell: number) => void} select
   */
  constructor(board, select) {
    this.board = board;
    const rows = Array.from({ length: board.side }, () => html("div", { role: "row" }));
    for (const cell of board.cells) {
      const [row, column] = board.position(cell);
      const attributes = { role: "gridcell", "aria-colindex": column + 1, "data-cell": cell };
      const element = html("div", attributes);
      element.style.gridColumn = `${column + 1}`;
      element.onclick = () => select(cell);
      rows[row].append(element);
      this.#cells.set(cell, element);
    }
    const extra = board.houses.filter(({ kind }) => !["row", "column", "box"].includes(kind));
    this.extraCells = new Set(extra.flatMap((house) => house.cells));
    byId("grid").replaceChildren(...rows);
    byId("grid").ariaColCount = `${board.side}`;
    byId("grid").classList.toggle("caged", board.puzzle.cages.length > 0);
    byId("lines").setAttribute("viewBox", `0 0 ${board.side} ${board.side}`);
    byId("rules").replaceChildren(...drawRules(board));
  }

  /** @param {number} cell */
  focus(cell) {
    this.#cells.get(cell)?.focus({ preventScroll: true });
  }

  /**
   * @param {Round} round
   * @param {Clash[]} clashes
   */
  render(round, clashes) {
    const { game, selected, hint, shownStep: step } = round;
    const selectedDigit = game.digit(selected);
    const targets = step ? [...step.place, ...step.remove].map(([cell]) => cell) : [];
    const open = step?.remove.length ? openCandidates(game) : undefined;
    const quiet = Boolean(hint) || game.solved;
    for (const [cell, element] of this.#cells) {
      const digit = game.digit(cell);
      const clash = describeClashes(game, clashes, cell);
      const states = {
        given: this.board.givens[cell],
        extra: this.extraCells.has(cell),
        peer: !quiet && this.board.peers[selected].includes(cell),
        same: !quiet && digit && digit === selectedDigit,
        area: hint?.area.includes(cell),
        proof: step?.cells.includes(cell),
        target: targets.includes(cell),
        clash,
        wrong: round.isMarkedWrong(cell),
      };
      // An elimination is about candidates, so its cells show them whatever the player has noted.
      const notes = open && (states.proof || states.target) ? open[cell] : game.notes(cell);
      const classes = Object.entries(states).filter(([, on]) => on);
      element.className = classes.map(([name]) => name).join(" ");
      element.tabIndex = cell === selected ? 0 : -1;
      element.ariaSelected = `${cell === selected}`;
      element.ariaLabel = `${this.#describe(cell, digit, notes, states.wrong)} ${clash}`.trim();
      element.replaceChildren(...this.#sum(cell), ...contents(cell, digit, notes, step));
    }
    byId("links").replaceChildren(...drawLinks(this.board, step?.links ?? []));
  }

  /** @param {number} cell */
  #sum(cell) {
    const cage = this.board.cageOf(cell);
    return cage?.sum && cage.cells[0] === cell ? [html("b", { class: "sum" }, `${cage.sum}`)] : [];
  }

  /**
   * What a screen reader says for a cell.
   * @param {number} cell
   * @param {number} digit
   * @param {number} notes
   * @param {boolean} wrong
   */
  #describe(cell, digit, notes, wrong) {
    const { board } = this;
    const [row, column] = board.position(cell);
    const cage = board.cageOf(cell);
    const extraHouses = this.extraCells.has(cell) ? board.groupsOf(cell).slice(3) : [];
    const facts = [
      digit || "empty",
      board.givens[cell] && "given",
      wrong && "wrong",
      !digit && notes && `notes ${digitsOf(notes).join(" ")}`,
      ...extraHouses.map((house) => `in ${house.name}`),
      cage && `in ${board.cageName(cage)}, ${count(cage.cells.length, "cell")}`,
    ];
    return `Row ${row + 1}, column ${column + 1}: ${facts.filter(Boolean).join(", ")}.`;
  }
}

/**
 * @param {number} cell
 * @param {number} digit
 * @param {number} notes
 * @param {Step | undefined} step
 */
function contents(cell, digit, notes, step) {
  if (digit) return [html("span", { class: "digit" }, `${digit}`)];
  const offered = step?.place.find((candidate) => candidate[0] === cell);
  if (offered) return [html("span", { class: "digit offered" }, `${offered[1]}`)];
  const marks = digitsOf(notes).map((note) => {
    const isThis = (/** @type {Candidate} */ [at, digit]) => at === cell && digit === note;
    const role = step?.remove.some(isThis) ? "out" : step?.candidates.some(isThis) ? "key" : "";
    const mark = html("i", { class: role }, `${note}`);
    mark.style.gridArea = `${Math.ceil(note / 3)} / ${((note - 1) % 3) + 1}`;
    return mark;
  });
  return marks.length ? [html("span", { class: "notes" }, ...marks)] : [];
}
