// A link holds its program after the `#`, which a browser sends to no server.
import { type Program, parseProgram } from "./program";

const PREFIX = "#program=";
const MOST_BYTES = 4 << 20;

export const hasLinkedProgram = () => location.hash.startsWith(PREFIX);

export async function linkTo(program: Program): Promise<string> {
  const packed = new Blob([JSON.stringify(program)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const digits = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const code = digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(PREFIX + code, location.href).href;
}

/** Throws if the link is damaged, or unpacks to too much. */
export async function linkedProgram(): Promise<Program> {
  const digits = location.hash.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, output) {
      size += bytes.length;
      if (size > MOST_BYTES) throw new Error("the program is too large");
      output.enqueue(bytes);
    },
  });
  const unpacked = new Blob([Uint8Array.from(atob(digits), (digit) => digit.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(limit);
  return parseProgram(await new Response(unpacked).text());
}
