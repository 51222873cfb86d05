// Local storage, which may be blocked, full or damaged: none of that stops play.

/** @type {Map<string, string>} What storage refused, so that it lasts as long as the page. */
const unsaved = new Map();

/** @param {string} name */
export function storageKey(name) {
  return `gridsmith:${name}`;
}

/**
 * @param {string} name
 * @returns {any} Anything at all, or null.
 */
export function read(name) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(storageKey(name)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Returns whether it will outlast the page.
 * @param {string} name
 * @param {unknown} value
 * @param {unknown} [essentials] What to store in its place if there is no room for all of it.
 */
export function write(name, value, essentials) {
  const text = JSON.stringify(value);
  unsaved.delete(name);
  if (store(name, text)) return true;
  unsaved.set(name, text);
  return essentials !== undefined && store(name, JSON.stringify(essentials));
}

/**
 * @param {string} name
 * @param {string} text
 */
function store(name, text) {
  try {
    localStorage.setItem(storageKey(name), text);
    return true;
  } catch {
    return false;
  }
}
