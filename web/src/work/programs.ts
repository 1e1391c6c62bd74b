// The menu of programs. An example or a link becomes a new program of the user's at its first edit,
// so opening one overwrites nothing.
import { byId, element, notify } from "../dom";
import type { Editor } from "../editor/editor";
import { hasLinkedProgram, linkedProgram, linkTo } from "./link";
import type { Program } from "./program";
import { discard, latestKey, newKey, noteLatest, shelve, shelved } from "./shelf";

export interface Example extends Program {
  view: string;
}

declare const EXAMPLES: [Example, ...Example[]]; // build.ts reads them from examples/.

const BLANK: Program = { title: "Untitled", files: [{ name: "main.sml", text: "" }] };

export class Programs {
  private readonly menu = byId<HTMLSelectElement>("programs");
  private title = "";
  private key: string | undefined; // There is none until the program is the user's own.

  /** `opened` is given the example, if the program is one. */
  constructor(
    private readonly editor: Editor,
    private readonly opened: (example?: Example) => void,
  ) {
    editor.addEventListener("change", () => this.keep());
    this.menu.onchange = () => this.choose(this.menu.value);
    byId("new-program").onclick = () => this.open(BLANK);
    byId("delete-program").onclick = () => this.delete();
    byId("share").onclick = () => this.share();
    addEventListener("hashchange", () => hasLinkedProgram() && this.start());
    // Another window has edited this program, so this one's next edit must not replace that.
    addEventListener("storage", ({ key }) => {
      if (key === this.key) this.key = undefined;
      this.list();
    });
  }

  async start(): Promise<void> {
    if (hasLinkedProgram()) {
      try {
        this.open(await linkedProgram());
        notify("This program came from a link. It has not been run.");
        return;
      } catch {
        notify("The link is damaged or too large, so its program was not opened.");
      }
    }
    this.choose(latestKey() ?? "");
  }

  showExampleFor(view: string): void {
    this.choose(EXAMPLES.find((example) => example.view === view)?.title ?? "");
  }

  private choose(choice: string): void {
    const own = shelved().get(choice);
    const example = EXAMPLES.find(({ title }) => title === choice) ?? EXAMPLES[0];
    noteLatest(choice);
    this.forgetLink();
    if (own) this.open(own, choice);
    else this.open(example, undefined, example);
  }

  private open(program: Program, key?: string, example?: Example): void {
    this.title = program.title;
    this.key = key;
    this.editor.load(program.files);
    this.list();
    this.opened(example);
  }

  private forgetLink(): void {
    history.replaceState(null, "", location.pathname);
  }

  private keep(): void {
    const isNew = this.key === undefined;
    if (isNew) {
      const taken = new Set([...shelved().values(), ...EXAMPLES].map(({ title }) => title));
      const stem = this.title.replace(/ \(\d+\)$/, "");
      for (let number = 2; taken.has(this.title); ++number) this.title = `${stem} (${number})`;
    }
    this.key ??= newKey();
    try {
      shelve(this.key, { title: this.title, files: this.editor.files() });
    } catch {
      notify("The browser has no room to keep this program. Save its files.");
    }
    if (!isNew) return;
    this.forgetLink();
    this.list();
  }

  private list(): void {
    const own = [...shelved()].map(([key, { title }]) => new Option(title, key));
    const examples = EXAMPLES.map(({ title }) => new Option(title));
    this.menu.replaceChildren(
      element("option", { hidden: true, value: "" }, this.title),
      element("optgroup", { label: "Your programs", hidden: own.length === 0 }, ...own),
      element("optgroup", { label: "Examples" }, ...examples),
    );
    this.menu.value = this.key ?? "";
    byId("delete-program").hidden = this.key === undefined;
  }

  private delete(): void {
    if (!this.key || !confirm(`Delete “${this.title}” and all its files?`)) return;
    discard(this.key);
    this.choose([...shelved().keys()].at(-1) ?? "");
  }

  private async share(): Promise<void> {
    const link = await linkTo({ title: this.title, files: this.editor.files() });
    try {
      await navigator.clipboard.writeText(link);
      notify("A link that holds this program is on the clipboard.");
    } catch {
      prompt("This link holds the program:", link);
    }
  }
}
