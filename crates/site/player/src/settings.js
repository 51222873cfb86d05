// The reader's choices, which hold for every puzzle.

import { read, write } from "./storage.js";

const DEFAULTS = {
  /** Every empty cell shows its candidates. */
  automatic: false,
  checkAsYouType: false,
  hideClock: false,
  /** The pad chooses a digit, and each tap on a cell enters it. */
  digitFirst: false,
  /** Corner notes, colours and a way to choose several cells by touch. */
  moreTools: false,
  /** `light`, `dark`, or empty for the site's own or the device's. */
  scheme: "",
};

export const settings = { ...DEFAULTS };

export function loadSettings() {
  for (const [name, fallback] of Object.entries(DEFAULTS)) {
    const saved = read(name);
    Object.assign(settings, { [name]: typeof saved === typeof fallback ? saved : fallback });
  }
}

/**
 * @param {string} name
 * @param {string | boolean} value
 */
export function changeSetting(name, value) {
  write(name, value);
  loadSettings();
}
