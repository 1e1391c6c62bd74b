// What the page shares with a worker. A program blocks while it reads, and so cannot take messages.
import type { Command, Ending, Stream } from "./instance";

export interface Start {
  module: WebAssembly.Module;
  command: Command;
  input: SharedArrayBuffer;
  output: SharedArrayBuffer;
}

export type Report =
  | { kind: "output" } // The output channel has something to take.
  | { kind: "waiting" } // There is no input, and the command waits for some.
  | { kind: "taken" } // The input channel has room for more.
  | { kind: "ended"; ending: Ending };

export const CAPACITY = 1 << 16;
const HEADER_BYTES = 16;

class Channel {
  protected readonly counters: Int32Array;
  protected readonly bytes: Uint8Array;

  constructor(readonly shared = new SharedArrayBuffer(HEADER_BYTES + CAPACITY)) {
    this.counters = new Int32Array(shared, 0, HEADER_BYTES / 4);
    this.bytes = new Uint8Array(shared, HEADER_BYTES);
  }
}

const FILLED = 0; // 0 if there is no input, and otherwise one more than its length.

/** Holds one piece of input at a time. */
export class InputChannel extends Channel {
  /** For the page. No bytes mean the end of input. Returns false if there is no room yet. */
  offer(input: Uint8Array): boolean {
    if (Atomics.load(this.counters, FILLED) !== 0) return false;
    this.bytes.set(input);
    Atomics.store(this.counters, FILLED, input.length + 1);
    Atomics.notify(this.counters, FILLED);
    return true;
  }

  /** For the worker. */
  take(milliseconds: number): Uint8Array | undefined {
    Atomics.wait(this.counters, FILLED, 0, milliseconds);
    const count = Atomics.load(this.counters, FILLED);
    if (count === 0) return undefined;
    const input = this.bytes.slice(0, count - 1);
    Atomics.store(this.counters, FILLED, 0);
    return input;
  }
}

// The first two count bytes, and wrap around.
const WRITTEN = 0;
const TAKEN = 1;
const IS_STDERR = 2;
const IS_ANNOUNCED = 3;

/**
 * A ring that holds the output of one stream at a time. At most one message about it is on its way,
 * so a program that prints without end cannot keep the page from hearing its Stop button.
 */
export class OutputChannel extends Channel {
  /** For the worker. */
  put(stream: Stream, output: Uint8Array, announce: () => void): void {
    const { counters } = this;
    const isStderr = Number(stream === "stderr");
    for (let done = 0; done < output.length; ) {
      const written = Atomics.load(counters, WRITTEN);
      const taken = Atomics.load(counters, TAKEN);
      const held = (written - taken) | 0;
      if (held === CAPACITY || (held > 0 && Atomics.load(counters, IS_STDERR) !== isStderr)) {
        Atomics.wait(counters, TAKEN, taken);
        continue;
      }
      const at = written & (CAPACITY - 1);
      const part = output.subarray(done, done + CAPACITY - Math.max(at, held));
      this.bytes.set(part, at);
      Atomics.store(counters, IS_STDERR, isStderr);
      Atomics.add(counters, WRITTEN, part.length);
      if (Atomics.exchange(counters, IS_ANNOUNCED, 1) === 0) announce();
      done += part.length;
    }
  }

  /** For the page. */
  take(): { stream: Stream; bytes: Uint8Array } {
    const { counters } = this;
    Atomics.store(counters, IS_ANNOUNCED, 0);
    const taken = Atomics.load(counters, TAKEN);
    const bytes = new Uint8Array((Atomics.load(counters, WRITTEN) - taken) | 0);
    const at = taken & (CAPACITY - 1);
    const first = this.bytes.subarray(at, at + bytes.length);
    bytes.set(first);
    bytes.set(this.bytes.subarray(0, bytes.length - first.length), first.length);
    const stream = Atomics.load(counters, IS_STDERR) ? "stderr" : "stdout";
    Atomics.add(counters, TAKEN, bytes.length);
    Atomics.notify(counters, TAKEN);
    return { stream, bytes };
  }
}
