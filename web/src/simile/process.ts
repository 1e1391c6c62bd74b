// The page's handle on a `simile` command, which runs in a worker of its own.
import { CAPACITY, InputChannel, OutputChannel, type Report, type Start } from "./channel";
import type { Command, Ending, Stream } from "./instance";

const compiled = WebAssembly.compileStreaming(fetch("simile.wasm"));

export interface Listener {
  output(stream: Stream, bytes: Uint8Array): void;
  waiting?(): void;
  ended?(ending: Ending): void;
}

export class Process {
  private readonly worker = new Worker("worker.js", { type: "module" });
  private readonly input = new InputChannel();
  private readonly output = new OutputChannel();
  private readonly unsent: Uint8Array[] = [];

  constructor(
    command: Command,
    private listener: Listener | undefined,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<Report>) => this.receive(data);
    this.worker.onerror = (event) => this.fail(event.message ?? "its worker did not load");
    const channels = { input: this.input.shared, output: this.output.shared };
    compiled.then(
      (module) => this.worker.postMessage({ module, command, ...channels } satisfies Start),
      (error) => this.fail(error),
    );
  }

  /** No bytes mean the end of input. */
  write(bytes: Uint8Array): void {
    for (let at = 0; at === 0 || at < bytes.length; at += CAPACITY) {
      this.unsent.push(bytes.subarray(at, at + CAPACITY));
    }
    this.send();
  }

  /** The listener hears nothing more. */
  stop(): void {
    this.listener = undefined;
    this.worker.terminate();
  }

  private send(): void {
    if (this.unsent[0] && this.input.offer(this.unsent[0])) this.unsent.shift();
  }

  private fail(reason: unknown): void {
    this.listener?.output("stderr", new TextEncoder().encode(`Simile cannot start: ${reason}\n`));
    this.receive({ kind: "ended", ending: { status: 1 } });
  }

  private receive(report: Report): void {
    const { listener } = this;
    switch (report.kind) {
      case "output": {
        const { stream, bytes } = this.output.take();
        if (bytes.length > 0) listener?.output(stream, bytes);
        break;
      }
      case "waiting":
        listener?.waiting?.();
        break;
      case "taken":
        this.send();
        break;
      case "ended":
        this.stop();
        listener?.ended?.(report.ending);
    }
  }
}

export type Result = Ending & Record<Stream, string>;

/** Runs a command that has no input. If the signal stops it, the promise never settles. */
export function capture(command: Command, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve) => {
    const texts = { stdout: "", stderr: "" };
    const decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
    const process = new Process(command, {
      output(stream, bytes) {
        texts[stream] += decoders[stream].decode(bytes, { stream: true });
      },
      waiting: () => process.write(new Uint8Array()),
      ended: (ending) => resolve({ ...ending, ...texts }),
    });
    signal.addEventListener("abort", () => process.stop());
  });
}
