// Runs the real binary in a folder of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const REPOSITORY = fileURLToPath(new URL("../../../../..", import.meta.url));
const BINARY = resolve(REPOSITORY, process.env.CARGO_TARGET_DIR ?? "target", "debug/gridsmith");

export const TODAY = "2027-03-02";
export const YESTERDAY = "2027-03-01";

const folder = mkdtempSync(join(tmpdir(), "gridsmith-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** @param {string} name */
export function path(name) {
  return join(folder, name);
}

/**
 * @param {string} name A program on `PATH`.
 * @param {string} variable The environment variable that may name it instead.
 */
export function findProgram(name, variable) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  const found = process.env[variable] ?? onPath.find(existsSync);
  assert.ok(found, `put ${name} on PATH, or set ${variable}`);
  return found;
}

/**
 * @param {string} line Arguments, split at spaces.
 * @param {string} [input]
 */
export function gridsmith(line, input) {
  const options = { cwd: folder, input, encoding: "utf8", stdio: "pipe" };
  return execFileSync(BINARY, line.split(" "), options);
}

/**
 * Imports the first few classic test puzzles of each rung.
 * @param {number} count
 */
export function importClassics(count) {
  const rows = testData("graded.tsv")
    .slice(1)
    .map((line) => line.split("\t"));
  const rungs = [...new Set(rows.map((row) => row[3]))];
  const chosen = rungs.flatMap((rung) => rows.filter((row) => row[3] === rung).slice(0, count));
  gridsmith("import - --no-se", chosen.map((row) => row[0]).join("\n"));
}

/**
 * Generates puzzles of a variant into the bank.
 * @param {string} variant
 * @param {string} level
 * @param {number} count
 */
export function importVariant(variant, level, count) {
  const order = `--variant ${variant} --level ${level} --count ${count}`;
  gridsmith("import - --no-se", gridsmith(`generate ${order} --seed 1 --format jsonl`));
}

/** Imports the test puzzles that have marks or a chess rule, one of each variant. Returns those. */
export function importMarked() {
  const rows = testData("marks.jsonl").filter((line) => JSON.parse(line).solutions === "unique");
  const variantOf = (line) => JSON.parse(line).variant;
  const rules = readFileSync(join(REPOSITORY, "crates/phrases/data/en.toml"), "utf8");
  // The data may be ahead of the rules that gridsmith has.
  const isKnown = (part) => part === "6x6" || rules.includes(`\n${part} = `);
  const known = rows.filter((line) => variantOf(line).split("+").every(isKnown));
  gridsmith("import - --no-se", known.join("\n"));
  return known.map(variantOf);
}

/**
 * Schedules yesterday and today, and writes them to `public`.
 * @param {string} config The text of `daily.toml`, after its name.
 * @param {1 | 2} days With 1, today alone.
 */
export function buildSite(config, days = 2) {
  writeFileSync(path("daily.toml"), `name = "daily"\n${config}`);
  gridsmith(`schedule --start ${days === 2 ? YESTERDAY : TODAY} --days ${days}`);
  gridsmith(`site --out public --today ${TODAY}`);
}

/**
 * A day's documented JSON.
 * @param {string} date
 */
export function dayRecord(date) {
  return JSON.parse(readFileSync(path(`public/days/${date}.json`), "utf8"));
}

/** @param {string} name */
function testData(name) {
  return readFileSync(join(REPOSITORY, "tests/data", name), "utf8")
    .trim()
    .split("\n");
}
