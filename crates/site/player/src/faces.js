/** @import { Board } from "./board.js" */
import { html } from "./dom.js";

/**
 * What stands for a digit in a cell, a note or the pad: its picture, or else its symbol.
 * @param {Board} board
 * @param {number} digit
 */
export function face(board, digit) {
  const [src, alt] = [board.alphabet.pictures[digit - 1], board.symbol(digit)];
  return src ? html("img", { src, alt, draggable: "false" }) : alt;
}
