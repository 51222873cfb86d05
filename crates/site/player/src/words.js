// Every word that the player says comes from the page, which takes it from the phrase files.

/** @type {Record<string, string>} */
let phrases = {};

/** @param {Record<string, string>} table By key; those of the `player` group without its name. */
export function usePhrases(table) {
  phrases = table;
}

/**
 * A phrase with its placeholders filled in. The values are never searched for more.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  return phrases[key].replace(/\{(\w+)\}/g, (whole, name) => `${values[name] ?? whole}`);
}

/** @param {string} key */
export function canSay(key) {
  return key in phrases;
}

/**
 * A phrase that has a form of its own for a count of one.
 * @param {string} key
 * @param {number} count
 * @param {Record<string, string | number>} values
 */
export function sayCounted(key, count, values = {}) {
  return say(count === 1 ? `${key}_one` : key, { count, ...values });
}

/**
 * `1, 2 and 3`
 * @param {string[]} items
 */
export function list(items) {
  if (items.length < 2) return items.join("");
  return say("step.and", { first: items.slice(0, -1).join(", "), last: items[items.length - 1] });
}

/** @param {string} sentence */
export function capitalised(sentence) {
  return sentence.replace(/^./, (letter) => letter.toUpperCase());
}

/**
 * `this; that`
 * @param {string[]} items At least one.
 */
export function clauses(items) {
  return items.reduce((first, last) => say("step.also", { first, last }));
}

/**
 * `4:07`, `1:04:07`
 * @param {number} seconds
 */
export function clock(seconds) {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}
