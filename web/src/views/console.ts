// Runs the program or the REPL, with a line for its input.
import { byId } from "../dom";
import type { Editor } from "../editor/editor";
import { Process } from "../simile/process";
import { contentsOf, entryPoints, NO_SOURCE } from "../work/program";
import { noteRunning } from "./stop_button";
import { Transcript } from "./transcript";

const PROMPTS = {
  idle: "Try an expression, such as 1 + 1;",
  run: "Input for the program",
  repl: "End an input with ;",
};

export class Console {
  private readonly transcript: Transcript;
  private readonly input = byId<HTMLTextAreaElement>("input");
  private process: Process | undefined;
  // A line is sent when the program asks for it, so that its echo follows its prompt.
  private typedAhead: string[] = [];
  private isWaiting = false;
  private readonly history: string[] = [];
  private recalled = 0;

  constructor(private readonly editor: Editor) {
    this.transcript = new Transcript(byId("transcript"), editor);
    this.input.onkeydown = (event) => this.onKey(event);
    byId("end-input").onclick = () => this.type("");
    this.reset();
  }

  reset(): void {
    this.enter("idle");
    this.transcript.clear();
  }

  start(mode: "run" | "repl"): void {
    this.reset();
    const files = this.editor.files();
    if (mode === "run" && entryPoints(files).length === 0) {
      this.end(NO_SOURCE);
      return;
    }
    this.enter(mode);
    const args = [mode, ...(mode === "run" ? ["--no-cache"] : []), ...entryPoints(files)];
    const decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
    const started = performance.now();
    this.process = new Process(
      { args, files: contentsOf(files), isInteractive: true },
      {
        output: (stream, bytes) =>
          this.transcript.write(stream, decoders[stream].decode(bytes, { stream: true })),
        waiting: () => {
          this.isWaiting = true;
          byId("run").dataset.waiting = "true";
          this.sendLine();
        },
        ended: ({ status }) => {
          const seconds = ((performance.now() - started) / 1000).toFixed(2);
          this.end(status === 0 ? `Finished in ${seconds} s.` : `Ended with status ${status}.`);
        },
      },
    );
    if (mode === "repl") this.input.focus();
  }

  stop(): void {
    this.end("Stopped.");
  }

  private end(note: string): void {
    this.enter("idle");
    this.transcript.write("note", note);
  }

  private enter(mode: keyof typeof PROMPTS): void {
    this.process?.stop();
    this.process = undefined;
    this.typedAhead = [];
    this.isWaiting = false;
    this.input.placeholder = PROMPTS[mode];
    byId("run").dataset.waiting = "false";
    byId("run").dataset.mode = mode;
    noteRunning(this, mode !== "idle");
    byId("end-input").hidden = mode !== "run";
  }

  /** An empty text is the end of input. */
  private type(text: string): void {
    if (!this.process && text) this.start("repl");
    this.typedAhead.push(...text.split(/(?<=\n)/));
    this.sendLine();
  }

  private sendLine(): void {
    const line = this.isWaiting ? this.typedAhead.shift() : undefined;
    if (line === undefined) return;
    this.isWaiting = false;
    byId("run").dataset.waiting = "false";
    this.transcript.write("typed", line);
    this.process?.write(new TextEncoder().encode(line));
  }

  private onKey(event: KeyboardEvent): void {
    const { input, history } = this;
    const isPlain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing);
    const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.key === "Enter" && isPlain) {
      if (input.value.trim()) history.push(input.value);
      this.recalled = history.length;
      this.type(`${input.value}\n`);
      input.value = "";
    } else if (event.key === "d" && event.ctrlKey) {
      this.type("");
    } else if (move && isPlain && !input.value.includes("\n")) {
      this.recalled = Math.max(0, Math.min(this.recalled + move, history.length));
      input.value = history[this.recalled] ?? "";
    } else {
      return;
    }
    event.preventDefault();
  }
}
