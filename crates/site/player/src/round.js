/** @import { Board } from "./board.js" */
/** @import { Layer } from "./types.js" */
import { MODES, enter, erase } from "./entry.js";
import { Game } from "./game.js";
import { findHint } from "./hints.js";
import { OpenHint } from "./open-hint.js";
import { loadProgress, saveProgress } from "./progress.js";
import { Selection } from "./selection.js";
import { settings } from "./settings.js";
import { Timer } from "./timer.js";
import { say, sayCounted } from "./words.js";

/** A check names no more wrong cells than this, since the board shows them all. */
const MOST_NAMED = 4;

/** One sitting at one puzzle: what each of the player's actions does. The views only read it. */
export class Round {
  /** What the last action has to say. */
  message = "";
  /** @type {OpenHint | undefined} */
  openHint;
  /** The digit that a tap on a cell enters, for a player who chooses the digit first. */
  armed = 0;
  /** @type {Map<number, number>} The wrong digits that a check found, by cell. */
  #checked = new Map();

  /** @param {Board} board */
  constructor(board) {
    const saved = loadProgress(board);
    this.board = board;
    this.game = new Game(board, saved);
    this.timer = new Timer(saved?.seconds ?? 0);
    this.hints = saved?.hints ?? 0;
    this.checks = saved?.checks ?? 0;
    this.checkedAsTyped = saved?.checkedAsTyped ?? false;
    this.paused = saved?.paused ?? false;
    /** @type {Layer} */
    this.mode = saved?.mode ?? "digit";
    this.selection = new Selection(board.cells[0]);
    this.followSettings();
  }

  /** Returns whether the board will outlast the page. */
  save() {
    const { timer, hints, checks, checkedAsTyped, paused, mode } = this;
    const help = { hints, checks, checkedAsTyped };
    return saveProgress(this.game, { seconds: timer.seconds, ...help, paused, mode });
  }

  get playing() {
    return !this.paused && !this.game.solved;
  }

  /** Whether the player has made a move or asked for a hint, which starts the clock. */
  get begun() {
    const { past, future, started } = this.game;
    return past.length + future.length + this.hints > 0 || started;
  }

  followSettings() {
    if (this.game.automatic !== settings.automatic) this.openHint = undefined;
    this.game.automatic = settings.automatic;
    if (!settings.digitFirst) this.armed = 0;
    if (!settings.moreTools) {
      this.selection.isGrowing = false;
      if (this.mode !== "notes") this.mode = "digit";
    }
    if (settings.checkAsYouType && this.game.started && !this.game.solved) {
      this.checkedAsTyped = true;
    }
  }

  /** @param {number} cell */
  isShownWrong(cell) {
    const digit = this.game.digit(cell);
    if (!digit || digit === this.board.solution[cell]) return false;
    return (
      settings.checkAsYouType ||
      this.#checked.get(cell) === digit ||
      Boolean(this.openHint?.shownTargets.includes(cell))
    );
  }

  /**
   * @param {number} digit
   * @param {Layer} mode
   */
  enter(digit, mode = this.mode) {
    const { cells, cursor } = this.selection;
    if (mode !== "colour" && this.#followHint(digit)) return;
    this.#change(() => enter(this.game, cells, digit, mode));
    if (settings.checkAsYouType && this.game.digit(cursor) === digit && mode === "digit") {
      if (this.isShownWrong(cursor)) this.message = this.#nameWrong([cursor]);
    }
  }

  erase() {
    const { cells, cursor } = this.selection;
    const digit = this.game.digit(cursor);
    if (digit && cells.length === 1 && this.#followHint(digit)) return;
    this.#change(() => erase(this.game, cells, this.mode));
  }

  /**
   * Chooses the digit that taps on cells will enter, or puts it down again.
   * @param {number} digit
   */
  arm(digit) {
    this.armed = this.armed === digit ? 0 : digit;
    const name = this.mode === "colour" ? say(`colour_${digit}`) : this.board.symbol(digit);
    if (this.armed) this.message = say("armed", { digit: name });
  }

  /** Enters the armed digit. A second tap on the cell takes it out again. */
  enterArmed() {
    const isThere = this.mode === "digit" && this.game.digit(this.selection.cursor) === this.armed;
    if (isThere) this.erase();
    else this.enter(this.armed);
  }

  /** @param {"undo" | "redo"} direction */
  replay(direction) {
    this.#change(() => {
      const cell = this.game[direction]();
      if (cell === undefined) return say(`${direction}_none`);
      this.selection.only(cell);
      return say(`${direction}_done`, { cell: this.board.cellName(cell) });
    });
  }

  nextMode() {
    if (settings.moreTools) {
      this.setMode(MODES[(MODES.indexOf(this.mode) + 1) % MODES.length]);
    } else {
      this.mode = this.mode === "digit" ? "notes" : "digit";
      this.message = say(this.mode === "notes" ? "notes_on" : "notes_off");
    }
  }

  /** @param {Layer} mode */
  setMode(mode) {
    if ([mode, this.mode].includes("colour")) this.armed = 0;
    this.mode = mode;
    this.message = say(`mode_${mode}`);
  }

  toggleSeveral() {
    const { selection } = this;
    selection.isGrowing = !selection.isGrowing;
    if (selection.isGrowing) this.message = say("several_on");
    else selection.only(selection.cursor);
  }

  /** Closes the hint, or if there is none, lets go of all cells but one and of the armed digit. */
  dismiss() {
    if (!this.openHint) {
      this.selection.only(this.selection.cursor);
      this.armed = 0;
    }
    this.openHint = undefined;
  }

  check() {
    const wrong = this.game.wrongCells();
    if (this.game.started) this.checks += 1;
    this.#checked = new Map(wrong.map((cell) => [cell, this.game.digit(cell)]));
    this.message = wrong.length ? this.#nameWrong(wrong) : say("checked_right");
  }

  /** Starts a hint, shows its next stage, or after the last makes its move. */
  advanceHint() {
    const { openHint } = this;
    if (!openHint) {
      this.openHint = new OpenHint(this.game, findHint(this.game, this.selection.cursor));
      this.hints += 1;
    } else if (openHint.isAtLastStage) {
      const [[cell]] = openHint.pending;
      this.selection.only(cell);
      openHint.make(openHint.pending);
      this.#madeHintsMove();
    } else {
      openHint.advance();
    }
  }

  restart() {
    this.game = new Game(this.board);
    this.timer = new Timer(0);
    this.hints = this.checks = 0;
    this.checkedAsTyped = this.paused = false;
    this.openHint = undefined;
    this.#checked.clear();
    this.followSettings();
    this.message = say("restarted");
  }

  /**
   * A key that the open hint names for the chosen cell does what the hint says, whatever the mode.
   * Returns whether this was such a key.
   * @param {number} digit
   */
  #followHint(digit) {
    const isNamed = this.openHint?.makeByHand(this.selection.cells, digit) ?? false;
    if (isNamed) this.#madeHintsMove();
    return isNamed;
  }

  #madeHintsMove() {
    this.message = say("made_move", { cell: this.board.cellName(this.selection.cursor) });
    if (!this.openHint?.pending.length) this.openHint = undefined;
    this.#forgetMendedDigits();
  }

  /**
   * A hint and a check are about the board as it was, so they do not outlast a change to it.
   * @param {() => string} action Returns what to say.
   */
  #change(action) {
    const lastMove = this.game.past.at(-1);
    this.message = action();
    if (this.game.past.at(-1) === lastMove) return;
    this.openHint = undefined;
    this.checkedAsTyped ||= settings.checkAsYouType;
    this.#forgetMendedDigits();
  }

  #forgetMendedDigits() {
    for (const [cell, digit] of this.#checked) {
      if (this.game.digit(cell) !== digit) this.#checked.delete(cell);
    }
  }

  /** @param {number[]} wrong */
  #nameWrong(wrong) {
    if (wrong.length > MOST_NAMED) return say("checked_many", { count: wrong.length });
    return sayCounted("checked", wrong.length, { cells: this.board.cellNames(wrong) });
  }
}
