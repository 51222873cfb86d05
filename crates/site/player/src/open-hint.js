/** @import { Game } from "./game.js" */
/** @import { Hint } from "./hints.js" */
/** @import { Candidate } from "./types.js" */

/** A hint on screen: how far the player has read it, and how much of its move they have made. */
export class OpenHint {
  stage = 0;
  #game;

  /**
   * @param {Game} game
   * @param {Hint} hint
   */
  constructor(game, hint) {
    this.#game = game;
    this.hint = hint;
    /** The moves that are still to make. */
    this.pending = hint.moves;
  }

  get isAtLastStage() {
    return this.stage + 1 === this.hint.stages.length;
  }

  /** The deduction, once the player has asked to see it. */
  get shownStep() {
    return this.isAtLastStage ? this.hint.step : undefined;
  }

  /** The cells that the move has yet to change, once the player has asked to see it. */
  get shownTargets() {
    return this.isAtLastStage ? this.pending.map(([cell]) => cell) : [];
  }

  /** The cells that it is pointing at, with all its evidence. */
  get cells() {
    const { area, targets, step } = this.hint;
    return this.isAtLastStage ? [...area, ...targets, ...(step?.cells ?? [])] : area;
  }

  /** The marks that it is pointing at. */
  get clues() {
    const { clue } = this.hint;
    return this.shownStep?.clues ?? (clue ? [clue] : []);
  }

  advance() {
    this.stage += 1;
    if (this.isAtLastStage) this.#game.show(this.hint.targets, this.hint.removals);
  }

  /** @param {Candidate[]} moves Some of those that are pending. */
  make(moves) {
    this.hint.apply(moves);
    this.pending = this.pending.filter((move) => !moves.includes(move));
  }

  /**
   * Makes the moves with this digit in these cells. Returns whether the hint has any, made or not:
   * a second tap on a candidate that has just gone must not write it large.
   * @param {number[]} cells
   * @param {number} digit
   */
  makeByHand(cells, digit) {
    const isMeant = (/** @type {Candidate} */ move) => cells.includes(move[0]) && move[1] === digit;
    if (!this.isAtLastStage || !this.hint.moves.some(isMeant)) return false;
    const due = this.pending.filter(isMeant);
    if (due.length) this.make(due);
    return true;
  }
}
