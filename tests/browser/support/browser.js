// Chromium, and a server on localhost for the site under test.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { path } from "./product.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

const server = createServer((request, response) => {
  const { pathname } = new URL(request.url, "http://localhost");
  readFile(path(`public${pathname}`)).then(
    (body) =>
      response.setHeader("content-type", TYPES[extname(pathname)] ?? "text/plain").end(body),
    () => response.writeHead(404).end(),
  );
});
await once(server.listen(0, "127.0.0.1"), "listening");
const origin = `http://127.0.0.1:${server.address().port}/`;

const candidates = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
assert.ok(executablePath, "put chromium on PATH, or set CHROMIUM");
const browser = await chromium.launch({ executablePath });

after(async () => {
  await browser.close();
  server.close();
});

/**
 * Opens a page in a new profile. The test fails on a script error or a request to another host.
 * @param {import("node:test").TestContext} test
 * @param {string} address Relative to the site, or a `file:` URL.
 * @param {import("playwright-core").BrowserContextOptions & { before?: () => void }} options
 */
export async function open(test, address, { before, ...options } = {}) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(20_000);
  const faults = [];
  const isForeign = (url) => url.protocol !== "file:" && !url.href.startsWith(origin);
  await context.route(isForeign, (route) => {
    faults.push(route.request().url());
    return route.abort();
  });
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("response", (response) => response.ok() || faults.push(response.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  await page.goto(new URL(address, origin).href);
  return page;
}

/** @param {import("playwright-core").Page} page */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
  assert.deepEqual(found, []);
}
