// Bundles the script and the styles into `bundle`, or into the folder that is named.

import { build } from "esbuild";

// A day's page must stay under its weight, so the most used of our own property names are
// shortened too. None may also be one of the DOM, of a page's data, of storage or of a phrase.
const SHORTENED = `advanceHint board cageCandidates cageName cageOf candidates cellName cellNames
  contents cursor digitsIn followSettings game givens isAtLastStage isGrowing isShownWrong message
  noteColumns openHint peers pending playing selection shownStep shownTargets symbol syncTimer timer`;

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
