// A site whose one day has a puzzle of each modern rule, and some mixes.

import { TODAY, buildSite, dayRecord, importMarked, importVariant } from "./product.js";

importVariant("6x6+killer+thermo", "easy", 1);
const variants = [...importMarked(), "6x6+killer+thermo"];
export const CONFIG = variants.map((variant) => `[[slot]]\nvariant = "${variant}"`).join("\n");
buildSite(CONFIG, 1);

/** The day's documented records, by variant. */
export const records = Object.fromEntries(dayRecord(TODAY).puzzles.map((it) => [it.variant, it]));
