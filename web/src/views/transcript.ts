// The text of the console. It keeps the end of what is written.
import { element } from "../dom";
import type { Editor } from "../editor/editor";

export type Voice = "stdout" | "stderr" | "typed" | "note";

const MOST_CHARACTERS = 100_000;
const MOST_PIECES = 2000;
// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches a terminal's colours.
const COLOUR = /\x1b\[([\d;]*)m/;
const PLACE = /([^\s(:]{1,81}):(\d+)[:.](\d+)/g;

export class Transcript {
  private pieces: { voice: Voice; text: string }[] = [];
  private hasLostStart = false;
  private isDrawDue = false;
  private restUntil = 0;

  constructor(
    private readonly pane: HTMLElement,
    private readonly editor: Editor,
  ) {}

  clear(): void {
    this.pieces = [];
    this.hasLostStart = false;
    this.restUntil = 0;
    this.pane.replaceChildren();
  }

  write(voice: Voice, text: string): void {
    const last = this.pieces.at(-1);
    if (last?.voice === voice && voice !== "note") last.text += text;
    else this.pieces.push({ voice, text });
    if (this.pieces.length > 2 * MOST_PIECES || (last?.text.length ?? 0) > 2 * MOST_CHARACTERS) {
      this.trim();
    }
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    setTimeout(() => this.draw(), this.restUntil - performance.now());
  }

  private trim(): void {
    let room = MOST_CHARACTERS;
    const kept = [];
    for (const { voice, text } of this.pieces.slice(-MOST_PIECES).reverse()) {
      if (room > 0) kept.push({ voice, text: text.slice(-room) });
      room -= text.length;
    }
    this.hasLostStart ||= room < 0 || this.pieces.length > MOST_PIECES;
    this.pieces = kept.reverse();
  }

  private draw(): void {
    this.isDrawDue = false;
    const started = performance.now();
    this.trim();
    const { pane } = this;
    const isAtEnd = pane.scrollTop + pane.clientHeight > pane.scrollHeight - 40;
    const spans = this.pieces.map(({ voice, text }) => this.span(voice, text));
    if (this.hasLostStart) spans.unshift(this.span("note", "Earlier output is not shown."));
    pane.replaceChildren(...spans);
    if (isAtEnd) pane.scrollTop = pane.scrollHeight;
    // A long text is slow to lay out, and most of the time should be left to the program.
    const now = performance.now();
    this.restUntil = now + Math.min(Math.max(16, 8 * (now - started)), 500);
  }

  private span(voice: Voice, text: string): HTMLElement {
    const span = element("span", { className: voice });
    // The parts are a text, and then by turns a colour and its text.
    const parts = text.split(COLOUR);
    for (let at = 0; at < parts.length; at += 2) {
      const className = (parts[at - 1] ?? "").replace(/(\d+);?/g, "sgr-$1 ");
      const part = parts[at] ?? "";
      span.append(
        element("span", { className }, ...(voice === "stderr" ? this.linked(part) : [part])),
      );
    }
    return span;
  }

  private linked(text: string): (Node | string)[] {
    const nodes: (Node | string)[] = [];
    let end = 0;
    for (const { 0: whole, 1: file = "", 2: line, 3: column, index } of text.matchAll(PLACE)) {
      if (!this.editor.names().includes(file)) continue;
      const onclick = () => this.editor.goTo({ file, line: Number(line) }, Number(column));
      nodes.push(text.slice(end, index), element("button", { className: "place", onclick }, whole));
      end = index + whole.length;
    }
    return [...nodes, text.slice(end)];
  }
}
