// Everything around the board: the status line, the clock, the pad, the tools and the hint.

/** @import { Board } from "./board.js" */
/** @import { Clash } from "./clashes.js" */
/** @import { Round } from "./round.js" */
import { describeClashes } from "./clashes.js";
import { all, byId, html, setText } from "./dom.js";
import { COLOURS } from "./entry.js";
import { face } from "./faces.js";
import { glossary } from "./hints.js";
import { describeResult } from "./results.js";
import { settings } from "./settings.js";
import { clock, say } from "./words.js";

/**
 * Sets up what differs from one puzzle to the next: its caption, id, rules and pad.
 * @param {Board} board
 */
export function preparePanel(board) {
  const { puzzle, alphabet, size, noteColumns } = board;
  const texts = {
    caption: puzzle.caption,
    "puzzle-id": puzzle.id,
    rule: puzzle.variantRules,
    "help-rules": `${puzzle.rules} ${puzzle.variantRules}`,
    "help-terms": glossary(board),
    "help-digits": alphabet.keys.join(" "),
  };
  for (const [id, text] of Object.entries(texts)) setText(byId(id), text);
  const keys = alphabet.symbols.map((_, index) => {
    const digit = index + 1;
    const key = html("button", { "data-digit": digit }, html("b", {}, face(board, digit)), " ");
    key.append(html("small", {}));
    return key;
  });
  byId("pad").replaceChildren(...keys);
  byId("pad").style.setProperty("--keys-across", `${size > 9 ? size / 2 : size}`);
  byId("pad").style.setProperty("--note-columns", `${noteColumns}`);
  byId("player").classList.toggle("large", size > 9);
}

/**
 * @param {Round} round
 * @param {Clash[]} clashes
 */
export function renderPanel(round, clashes) {
  const { game } = round;
  const states = {
    started: game.started,
    solved: game.solved,
    paused: round.paused,
    hinting: round.openHint,
  };
  for (const [name, on] of Object.entries(states)) byId("player").classList.toggle(name, !!on);
  byId("viewport").inert = round.paused;
  byId("pad").dataset.mode = round.mode;
  byId("notes").ariaPressed = `${round.mode === "notes"}`;
  byId("several").ariaPressed = `${round.selection.isGrowing}`;
  for (const button of all("#modes button")) {
    button.ariaPressed = `${button.dataset.mode === round.mode}`;
  }
  byId("pause").ariaPressed = `${round.paused}`;
  byId("undo").ariaDisabled = `${!game.past.length}`;
  byId("redo").ariaDisabled = `${!game.future.length}`;
  renderStatus(round, clashes);
  renderPad(round);
  renderHint(round);
  renderClock(round);
}

/** @param {Round} round */
export function renderClock(round) {
  setText(byId("clock"), clock(round.timer.seconds));
}

/**
 * @param {Round} round
 * @param {Clash[]} clashes
 */
function renderStatus(round, clashes) {
  const { game } = round;
  const selected = round.selection.cursor;
  const clashing = clashes.find((clash) => clash.cells.includes(selected))
    ? selected
    : clashes[0]?.cells[0];
  let warning = clashing === undefined ? "" : describeClashes(game, clashes, clashing);
  if (!warning && game.full) warning = say("full");
  let text = `${round.message} ${warning}`.trim();
  if (game.solved) text = say("solved_in", { result: describeResult(round) });
  if (round.paused) text = say("paused");
  setText(byId("status"), text);
  byId("player").classList.toggle("speaking", Boolean(text));
  byId("status").classList.toggle("warning", round.playing && Boolean(warning));
}

/** @param {Round} round */
function renderPad({ game, board, mode, armed }) {
  for (const key of all("[data-digit]")) {
    const digit = Number(key.dataset.digit);
    const [symbol, count] = [board.symbol(digit), game.remaining(digit)];
    // Where symbols stand for numbers, their values matter more than how many are left.
    const showsValue = board.usesValues && symbol !== `${digit}`;
    setText(
      /** @type {HTMLElement} */ (key.lastElementChild),
      showsValue ? `=${digit}` : `${count}`,
    );
    const colour = mode === "colour" && digit <= COLOURS ? digit : 0;
    key.dataset.colour = `${colour}`;
    key.classList.toggle("unused", mode === "colour" && !colour);
    const label = say("key_label", { digit: symbol, count });
    key.ariaLabel = colour ? `${symbol}, ${say(`colour_${colour}`)}` : label;
    key.ariaPressed = settings.digitFirst ? `${digit === armed}` : null;
    key.classList.toggle("spent", count === 0 && !colour);
  }
}

/** @param {Round} round */
function renderHint({ openHint }) {
  const [hint, hintStage] = [openHint?.hint, openHint?.stage ?? 0];
  const { lead = "", details = [], terms = "", next = "" } = hint?.stages[hintStage] ?? {};
  const text = [html("b", {}, lead), ...details.flatMap((it) => [" ", html("p", {}, it)])];
  // Equal text is left alone, so that a screen reader does not say it again.
  if (byId("hint-text").textContent !== [lead, ...details].join(" ")) {
    byId("hint-text").replaceChildren(...text);
  }
  setText(byId("hint-terms"), terms);
  setText(byId("hint-next"), next);
  const stage = hint && say("hint_stage", { stage: hintStage + 1, stages: hint.stages.length });
  setText(byId("hint-stage"), stage ?? "");
}
