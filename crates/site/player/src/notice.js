// The bar above the board that offers another day's puzzle.

import { byId, setText } from "./dom.js";
import { fitToWindow } from "./fit.js";

/**
 * @param {object} notice
 * @param {string} notice.text
 * @param {string} notice.action What its link says.
 * @param {string} notice.address
 * @param {() => void} [notice.onDismiss]
 */
export function showNotice({ text, action, address, onDismiss }) {
  byId("notice").hidden = false;
  setText(byId("notice-text"), text);
  setText(byId("notice-link"), action);
  byId("notice-link").setAttribute("href", address);
  byId("notice-close").onclick = () => {
    byId("notice").hidden = true;
    onDismiss?.();
    fitToWindow();
  };
  fitToWindow();
}
