/** @import { Player } from "./player.js" */
import { settings } from "./settings.js";

/** @type {Record<string, [down: number, right: number]>} */
const ARROWS = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] };

/** @type {Record<string, string>} */
const SHORTCUTS = {
  delete: "erase",
  backspace: "erase",
  0: "erase",
  n: "notes",
  h: "hint",
  c: "check",
  p: "pause",
  escape: "hint-close",
  "ctrl+z": "undo",
  "ctrl+y": "redo",
  "ctrl+shift+z": "redo",
};

/** The actions that a held key goes on with. Any other would flicker, or play the whole puzzle. */
const REPEATING = ["undo", "redo"];

/** @param {() => Player} current */
export function listenToKeys(current) {
  document.addEventListener("keydown", (event) => {
    const within = (/** @type {string} */ selector) =>
      event.target instanceof Element && event.target.closest(selector);
    if (within("dialog, select")) return;
    const holdsHintButton = event.repeat && event.key === "Enter" && within("#hint, #hint-next");
    if (holdsHintButton || press(current(), event)) event.preventDefault();
  });
}

/**
 * Returns whether the key was the player's.
 * @param {Player} player
 * @param {KeyboardEvent} event
 */
function press(player, event) {
  const control = event.ctrlKey || event.metaKey;
  const key = latinKey(event);
  const perform = (/** @type {string} */ action) => {
    if (!event.repeat || REPEATING.includes(action)) player.perform(action);
  };
  if (event.altKey) {
    // A letter that is one of the puzzle's symbols has its shortcut here.
    const action = !control && /^[a-z]$/.test(key) && SHORTCUTS[key];
    if (action) perform(action);
    return Boolean(action);
  }
  const action = SHORTCUTS[control ? `ctrl+${event.shiftKey ? "shift+" : ""}${key}` : key];
  const shifted = event.shiftKey || isShiftedOnPad(event);
  // With Control, a digit's key is the browser's unless the further tools need it.
  const takesDigits = !control || (settings.moreTools && !action);
  const digit = takesDigits ? digitOf(event, shifted, player.round.board.alphabet.keys) : 0;
  if (digit) {
    if (!event.repeat) player.enter(digit, shifted, control);
  } else if (action) perform(action);
  else if (!control && key in ARROWS) player.move(...ARROWS[key], event.shiftKey);
  else return false;
  return true;
}

/**
 * The key in lower case. A letter of another alphabet stands for the Latin one in its place.
 * @param {KeyboardEvent} event
 */
function latinKey({ key, code }) {
  const isLatin = /^[ -~]+$/.test(key) && key !== "Dead";
  return (isLatin ? key : (/^Key(.)$/.exec(code)?.[1] ?? key)).toLowerCase();
}

/**
 * Windows reports Shift with a digit of the number pad as `End` or an arrow, with no Shift at all.
 * The pad's arrows are meant as such only while Num Lock is off.
 * @param {KeyboardEvent} event
 */
function isShiftedOnPad(event) {
  const movesAbout = event.key.startsWith("Arrow") && !event.getModifierState("NumLock");
  return /^Numpad\d$/.test(event.code) && event.key.length > 1 && !movesAbout;
}

/**
 * Shift turns a digit into `!` or `End`, depending on the keyboard, so the key's place counts too.
 * Case matters only where the symbols have both.
 * @param {KeyboardEvent} event
 * @param {boolean} shifted
 * @param {string[]} symbols
 */
function digitOf(event, shifted, symbols) {
  const byPlace = shifted ? /^(?:Digit|Numpad)(\d)$/ : /^Digit(\d)$/;
  const keys = [event.key, latinKey(event), byPlace.exec(event.code)?.[1] ?? ""];
  const typed = keys.flatMap((key) => [key, key.toUpperCase(), key.toLowerCase()]);
  return symbols.indexOf(typed.find((symbol) => symbols.includes(symbol)) ?? "") + 1;
}
