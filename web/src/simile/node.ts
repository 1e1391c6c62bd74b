// The page's Simile as a command, for tools/conformance and tools/bench. It sees copies of the
// files that are in the current folder or are named, and writes back only the one that follows `-o`.
import { readdirSync, readFileSync, readSync, statSync, writeFileSync } from "node:fs";
import { perform } from "./instance";

const args = process.argv.slice(2);
const product = args.includes("-o") ? args[args.indexOf("-o") + 1] : undefined;
const files = Object.fromEntries(
  [...readdirSync("."), ...args]
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
    .map((path) => [path, readFileSync(path)]),
);
const module = new WebAssembly.Module(readFileSync(`${import.meta.dirname}/simile.wasm`));
const ending = await perform(
  module,
  { args, files, product, environment: process.env as Record<string, string> },
  {
    read(most) {
      const bytes = new Uint8Array(most);
      return bytes.subarray(0, readSync(0, bytes));
    },
    wait: () => true,
    write: (stream, bytes) => writeFileSync(stream === "stdout" ? 1 : 2, bytes),
  },
);
if (product && ending.product) writeFileSync(product, ending.product);
process.exit(ending.status);
