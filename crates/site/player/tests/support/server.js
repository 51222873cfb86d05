// A server on localhost for the site under test.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { path } from "./product.js";

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

/** What has been served under `/cached/`, by address. As a careless cache does, it never asks again. */
const cache = new Map();

const server = createServer(async (request, response) => {
  const { pathname } = new URL(request.url, "http://localhost");
  const file = pathname.replace(/^\/cached\//, "/");
  const body = cache.get(request.url) ?? (await readFile(path(`public${file}`)).catch(() => {}));
  if (!body) return response.writeHead(404).end();
  if (file !== pathname) cache.set(request.url, body);
  response.setHeader("content-type", TYPES[extname(file)] ?? "text/plain").end(body);
});
await once(server.listen(0, "127.0.0.1"), "listening");
server.unref();

export function emptyCache() {
  cache.clear();
}

export const origin = `http://127.0.0.1:${server.address().port}/`;

/** The same server, as a browser would take another site to be. */
export const otherOrigin = origin.replace("127.0.0.1", "localhost");
