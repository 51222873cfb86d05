// Bundles the script and the styles into `bundle`, or into the folder that is named.

import { build } from "esbuild";

// A day's page must stay under its weight, so the most used of our own property names are
// shortened too. None may also be one of the DOM, of a page's data, of storage or of a phrase.
const SHORTENED = `addNotes advanceHint allDigits allowedBy areCentred armed board cageOf
  candidates cellName cellNames cluesAt constraints contents cursor digitsIn dismiss enterArmed
  extraHouses followSettings game givens hasEdgeMarks hasNumbers isAtLastStage isCursor isGrowing
  isKeypad isOnTop isQuartered isShownWrong lemmas makeByHand message nextMode noteColumns openHint
  peers pending perform phraseGroup playing position render renderBoard reveal running selection
  setMode shapes shownStep shownTargets symbol syncTimer targets timer toggleNote toggleSeveral
  usesValues wrongCells`;

await build({
  entryPoints: [
    "src/main.js",
    ...["player", "archive", "dark", "sheet"].map((name) => `styles/${name}.css`),
  ],
  entryNames: "[name]",
  outdir: process.argv[2] ?? "bundle",
  bundle: true,
  minify: true,
  mangleProps: new RegExp(`^(${SHORTENED.split(/\s+/).join("|")})$`),
  target: "es2022",
});
