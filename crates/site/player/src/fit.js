// Keeps the board and its controls on screen together. CSS cannot, since the height above the
// board depends on the site's title, its slots, the language and the variant's rule.

import { byId } from "./dom.js";
import { isEmbedded } from "./embed.js";

/** From this width in pixels, the controls stand beside the board. */
const WIDE = 736;
/** A window no higher than this, with this much width to spare, is a phone on its side. */
const [SIDEWAYS_HEIGHT, SIDEWAYS_SPARE] = [480, 200];
const BOTTOM_MARGIN = 4;

/** Chooses the layout, and gives the board the height that everything else leaves. */
export function fitToWindow() {
  const { clientWidth: width, clientHeight: height, classList } = document.documentElement;
  // A frame's height follows its contents, so there nothing may follow the height.
  const isSideways = !isEmbedded && height <= SIDEWAYS_HEIGHT && width >= height + SIDEWAYS_SPARE;
  const isWide = !isSideways && width >= WIDE;
  classList.toggle("sideways", isSideways);
  classList.toggle("wide", isWide);
  // What scrolls must be within the keyboard's reach.
  const rule = byId("rule");
  rule.tabIndex = rule.scrollHeight > rule.clientHeight + 1 ? 0 : -1;
  if (isEmbedded || isSideways) return;
  const top = (/** @type {string} */ id) => byId(id).getBoundingClientRect().top;
  const above = top("board-space") + scrollY;
  const below = byId(isWide ? "status" : "tools").getBoundingClientRect().bottom - top("status");
  const room = height - above - below - BOTTOM_MARGIN;
  byId("player").style.setProperty("--room", `${Math.floor(room)}px`);
}

/** Scrolls to as much of the hint as can be seen without the board covering the controls. */
export function showHint() {
  const isSideways = document.documentElement.classList.contains("sideways");
  for (const id of ["hint-card", isSideways ? "pad" : "board-space"]) {
    byId(id).scrollIntoView({ block: "nearest" });
  }
}
