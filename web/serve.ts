// Serves the built site to this computer alone.
import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { basename, extname } from "node:path";

export const SITE = "../build-web/site";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Without `isolates`, it sends no more headers than a host of static pages does. */
export function siteServer(isolates: boolean): Server {
  return createServer((request, response) => {
    const name = basename(request.url?.split("?")[0] ?? "") || "index.html";
    try {
      const body = readFileSync(`${SITE}/${name}`);
      response.setHeader("Content-Type", TYPES[extname(name)] ?? "text/plain");
      if (isolates) {
        response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
        response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
      }
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
}
