/** @import { Results } from "./results.js" */
/** @import { Layer, PageData, Puzzle } from "./types.js" */
import { isBoardInSight } from "./attention.js";
import { BoardView } from "./board-view.js";
import { Board } from "./board.js";
import { findClashes } from "./clashes.js";
import { all, byId, isVisible, setText } from "./dom.js";
import { tellParent } from "./embed.js";
import { fitToWindow, showHint } from "./fit.js";
import { preparePanel, renderClock, renderPanel } from "./panel-view.js";
import { renderPicker, showProgress } from "./picker.js";
import { renderFinish, share } from "./results-view.js";
import { Round } from "./round.js";
import { settings } from "./settings.js";
import { say } from "./words.js";
import { Zoom } from "./zoom.js";

/** @type {Record<string, (round: Round) => void>} What each button does during play, by its id. */
const ACTIONS = {
  undo: (round) => round.replay("undo"),
  redo: (round) => round.replay("redo"),
  erase: (round) => round.erase(),
  notes: (round) => round.nextMode(),
  several: (round) => round.toggleSeveral(),
  check: (round) => round.check(),
  hint: (round) => round.advanceHint(),
  "hint-next": (round) => round.advanceHint(),
  "hint-close": (round) => round.dismiss(),
};

/** Joins the round of the chosen puzzle to the page. */
export class Player {
  /** Whether the clock has run since the last save. A tab where it has not must not save. */
  #hasUnsavedTime = false;

  /**
   * @param {PageData} page
   * @param {Results} results
   * @param {Puzzle} puzzle
   */
  constructor(page, results, puzzle) {
    this.page = page;
    this.results = results;
    const board = new Board(puzzle, page);
    this.round = new Round(board);
    this.view = new BoardView(board);
    const { selection } = this.round;
    this.zoom = new Zoom(board, selection, (cell) => this.#select(() => selection.only(cell)));
    preparePanel(board);
    this.#listenToButtons();
    this.render();
    fitToWindow();
    this.#renderPicker();
  }

  #listenToButtons() {
    const { round } = this;
    for (const id of [...Object.keys(ACTIONS), "pause"]) byId(id).onclick = () => this.perform(id);
    byId("resume").onclick = () => this.perform("pause");
    byId("restart-yes").onclick = () => this.#update(() => round.restart());
    byId("share").onclick = () => share(round, this.results);
    for (const key of all("[data-digit]")) {
      const digit = Number(key.dataset.digit);
      key.onclick = (event) => {
        const arms = settings.digitFirst && round.selection.cells.length === 1;
        if (arms) this.#play(() => round.arm(digit));
        else this.enter(digit, event.shiftKey, event.ctrlKey || event.metaKey);
      };
    }
    for (const button of all("#modes button")) {
      const mode = /** @type {Layer} */ (button.dataset.mode);
      button.onclick = () => this.#play(() => round.setMode(mode));
    }
  }

  /** @param {string} action A button's id. */
  perform(action) {
    const { round } = this;
    if (action === "pause") this.#update(() => (round.paused = round.playing));
    else this.#play(() => ACTIONS[action](round));
  }

  /**
   * With the further tools, Shift and Control mean what they do in other players that have them.
   * @param {number} digit
   * @param {boolean} shift
   * @param {boolean} control
   */
  enter(digit, shift, control) {
    let { mode } = this.round;
    if (shift || control) mode = "notes";
    if (shift && settings.moreTools) mode = control ? "colour" : "corner";
    this.#play(() => this.round.enter(digit, mode));
  }

  /**
   * @param {number} down
   * @param {number} right
   * @param {boolean} adding
   */
  move(down, right, adding) {
    const { board, selection } = this.round;
    const cell = board.neighbour(selection.cursor, down, right);
    this.#select(() => (adding ? selection.add(cell) : selection.only(cell)));
  }

  /**
   * @param {number} cell
   * @param {boolean} adding
   */
  tap(cell, adding) {
    const { round, zoom } = this;
    const { selection } = round;
    if (adding || selection.isGrowing) return this.#select(() => selection.toggle(cell));
    const { view } = zoom;
    this.#select(() => selection.only(cell));
    // A tap on a board so small that it had to zoom in may well have missed.
    if (round.armed && zoom.view === view) this.#play(() => round.enterArmed());
  }

  /**
   * @param {number} cell
   * @param {boolean} adding
   */
  startDrag(cell, adding) {
    const { selection } = this.round;
    if (adding || selection.isGrowing) selection.add(cell);
    else selection.only(cell);
  }

  /** @param {number} cell */
  drag(cell) {
    this.#select(() => this.round.selection.add(cell), false);
  }

  followSettings() {
    this.round.followSettings();
    this.render();
    fitToWindow();
  }

  /** Runs or stops the clock, as the round and the reader's attention require. */
  syncTimer() {
    const { round } = this;
    round.timer.running = round.playing && round.begun && isBoardInSight();
    this.#hasUnsavedTime ||= round.timer.running;
    renderClock(round);
  }

  /** Stops the clock, and keeps the time. */
  leave() {
    const { round } = this;
    round.timer.running = false;
    if (this.#hasUnsavedTime) round.save();
    this.#hasUnsavedTime = false;
  }

  render() {
    const { round } = this;
    this.syncTimer();
    renderPanel(round, findClashes(round.game));
    this.renderBoard();
    if (!round.game.solved) return;
    this.results.record(round);
    renderFinish(round, this.results);
  }

  renderBoard() {
    this.view.render(this.round, findClashes(this.round.game));
  }

  /**
   * @param {() => void} change Changes the selection.
   * @param {boolean} mayZoom
   */
  #select(change, mayZoom = true) {
    const { round } = this;
    if (round.paused) return;
    change();
    round.message = "";
    if (mayZoom) this.zoom.reveal([round.selection.cursor]);
    this.render();
    this.view.focus(round.selection.cursor);
  }

  /** @param {() => void} change Made only while the round is in play. */
  #play(change) {
    if (this.round.playing) this.#update(change);
  }

  /** @param {() => void} change */
  #update(change) {
    const { round } = this;
    const { cursor } = round.selection;
    const { started, solved } = round.game;
    const isFresh = !round.game.past.length && !round.game.future.length;
    const stage = round.openHint?.stage;
    const focused = document.activeElement;
    round.message = "";
    change();
    this.syncTimer();
    this.#save();
    const newStage = round.openHint?.stage === stage ? undefined : round.openHint;
    if (round.selection.cursor !== cursor) this.zoom.reveal([round.selection.cursor]);
    if (newStage) this.zoom.reveal(newStage.cells);
    this.render();
    if (newStage) showHint();
    if (round.game.started !== started || round.game.solved !== solved) this.#renderPicker();
    if (isFresh && round.game.past.length) tellParent("started", round);
    if (round.game.solved && !solved) {
      tellParent("solved", round);
      byId("share").scrollIntoView({ block: "nearest" });
    }
    // The focus follows the selection, and must not be lost with a button that has just gone.
    const inGrid = byId("grid").contains(focused) || focused === document.body;
    if (inGrid || !focused || !isVisible(focused)) this.view.focus(round.selection.cursor);
  }

  /** If storage refuses, says so once in the status line, and from then on under the controls. */
  #save() {
    const warning = this.round.save() ? "" : say("unsaved");
    if (warning && !byId("unsaved").textContent) this.round.message = warning;
    setText(byId("unsaved"), warning);
  }

  #renderPicker() {
    renderPicker(this.page.puzzles, this.round.board.puzzle);
    showProgress();
  }
}
