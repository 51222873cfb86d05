import { readJson } from "./dom.js";

/** @type {import("./types.js").Edition} */
export const edition = readJson("edition");
