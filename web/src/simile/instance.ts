// Runs one `simile` command in a new instance of the module, on files that exist only in memory.
import load, { type StreamOps } from "simile-module";

export const FOLDER = "/work";
const POLL_READABLE = 1;

export type Stream = "stdout" | "stderr";

export interface Command {
  args: string[];
  files: Record<string, string | Uint8Array>;
  /** The streams are then a terminal, so messages have colour and the REPL prompts. */
  isInteractive?: boolean;
  environment?: Record<string, string>;
  /** A file that the command writes, and that the result should hold. */
  product?: string;
}

export interface Streams {
  /** Blocks until there is input. It gives no bytes at the end. */
  read(most: number): Uint8Array;
  /** Blocks for at most this long, and says whether `read` would return at once. */
  wait(milliseconds: number): boolean;
  /** The bytes are valid only during the call. */
  write(stream: Stream, bytes: Uint8Array): void;
}

export interface Ending {
  status: number;
  product?: Uint8Array;
}

function operations(streams: Streams): StreamOps[] {
  const output = (stream: Stream): StreamOps => ({
    write(_, memory, offset, length) {
      streams.write(stream, new Uint8Array(memory.buffer, offset, length));
      return length;
    },
  });
  const input: StreamOps = {
    read(_, memory, offset, length) {
      const bytes = streams.read(length);
      memory.set(bytes, offset);
      return bytes.length;
    },
    poll: () => (streams.wait(0) ? POLL_READABLE : 0),
  };
  return [input, output("stdout"), output("stderr")];
}

function explain(error: unknown): string {
  // Firefox has a class of its own for a full stack.
  if (error instanceof Error && /call stack|too much recursion/.test(error.message)) {
    return (
      "error: the program is nested too deeply for the browser's stack\n" +
      "hint: give names to some of the inner parts\n"
    );
  }
  return `simile: the WebAssembly module stopped: ${error}\n`;
}

export async function perform(
  module: WebAssembly.Module,
  command: Command,
  streams: Streams,
): Promise<Ending> {
  const { FS, callMain } = await load({
    thisProgram: "simile",
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
    preRun: ({ ENV }) => Object.assign(ENV, { TERM: "xterm" }, command.environment),
    waitForInput: streams.wait,
  });
  FS.mkdirTree(FOLDER);
  FS.chdir(FOLDER);
  for (const [path, contents] of Object.entries(command.files)) {
    if (path.startsWith("/")) FS.mkdirTree(path.replace(/[^/]*$/, ""));
    FS.writeFile(path, contents);
  }
  // A recipe can name the running command.
  FS.mkdirTree("/bin");
  FS.writeFile("/bin/simile", "");
  FS.symlink("/bin/simile", "/proc/self/exe");
  operations(streams).forEach((ops, descriptor) => {
    const stream = FS.getStream(descriptor);
    stream.stream_ops = ops;
    if (!command.isInteractive) stream.tty = undefined;
  });
  try {
    const status = callMain([...command.args]);
    const { product } = command;
    return product && FS.analyzePath(product).exists
      ? { status, product: FS.readFile(product) }
      : { status };
  } catch (error) {
    streams.write("stderr", new TextEncoder().encode(explain(error)));
    return { status: 1 };
  }
}
