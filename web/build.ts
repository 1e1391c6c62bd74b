// Bundles the page into build-web/site, around the module that CMake has built. Then it serves
// that folder, unless it is given --no-serve.
import { chmodSync, copyFileSync, cpSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { SITE, siteServer } from "./serve";

const OUTPUT = "../build-web";

function examples(): unknown {
  const index: { files: string[] }[] = JSON.parse(readFileSync("examples/index.json", "utf8"));
  const read = (path: string) => ({
    name: basename(path),
    text: readFileSync(`examples/${path}`, "utf8"),
  });
  return index.map((example) => ({ ...example, files: example.files.map(read) }));
}

function serve(port: number): void {
  siteServer(true)
    .on("error", (error) => {
      console.error(`playground: ${error.message}; choose another port with --port`);
      process.exitCode = 1;
    })
    .listen(port, "127.0.0.1", () => console.log(`The playground is at http://localhost:${port}/`));
}

const { values } = parseArgs({
  options: { "no-serve": { type: "boolean" }, port: { type: "string", default: "8097" } },
});
const shared = {
  bundle: true,
  format: "esm",
  alias: { "simile-module": `${OUTPUT}/simile.mjs` },
} as const;

await build({
  ...shared,
  entryPoints: { main: "src/main.ts", worker: "src/simile/worker.ts", style: "src/style.css" },
  outdir: SITE,
  minify: true,
  define: { EXAMPLES: JSON.stringify(examples()) },
});
await build({
  ...shared,
  entryPoints: ["src/simile/node.ts"],
  outfile: `${OUTPUT}/simile-node.mjs`,
  platform: "node",
  banner: { js: "#!/usr/bin/env node" },
});
chmodSync(`${OUTPUT}/simile-node.mjs`, 0o755);
cpSync("static", SITE, { recursive: true });
copyFileSync(`${OUTPUT}/simile.wasm`, `${SITE}/simile.wasm`);
if (!values["no-serve"]) serve(Number(values.port));
