// The program's files, each in a CodeMirror view of its own. It sends "change" after any edit, and
// "switch" when another file is shown.
import { indentWithTab } from "@codemirror/commands";
import { lintGutter } from "@codemirror/lint";
import { Compartment } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import { byId } from "../dom";
import { isProject, isSource, type SourceFile } from "../work/program";
import { appearance, languageOf, light, onPointing } from "./appearance";
import { startLanguageServer, uriOf } from "./language_server";

export interface Place {
  file: string;
  line: number;
}

const serverPlugin = new Compartment();
// CodeMirror does this itself only if Escape has nothing to close.
const escapeFreesTab = EditorView.domEventObservers({
  keydown: ({ key }, view) => key === "Escape" && view.setTabFocusMode(2000),
});
const isServed = (name: string) => isSource(name) || isProject(name) || /\.(lex|grm)$/.test(name);

export class Editor extends EventTarget {
  private readonly views = new Map<string, EditorView>();
  private stopServer = () => {};
  current = "";
  pointed: (place: Place) => void = () => {};

  get view(): EditorView {
    return this.views.get(this.current) as EditorView;
  }

  names = () => [...this.views.keys()];

  files(): SourceFile[] {
    return [...this.views].map(([name, view]) => ({ name, text: view.state.doc.toString() }));
  }

  /** Opens another program. */
  load(files: SourceFile[]): void {
    for (const view of this.views.values()) view.destroy();
    this.views.clear();
    this.arrange(files, files.findLast(({ name }) => isSource(name))?.name);
  }

  /** Adds, removes, renames or reorders files. Those that stay keep their undo history. */
  rearrange(files: SourceFile[], shown?: string): void {
    this.arrange(files, shown);
    this.dispatchEvent(new Event("change"));
  }

  show(name: string): void {
    this.current = name;
    for (const [each, view] of this.views) view.dom.hidden = each !== name;
    this.dispatchEvent(new Event("switch"));
  }

  goTo({ file, line }: Place, column: number): void {
    this.show(file);
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    const anchor = Math.max(from, Math.min(from + column - 1, to));
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }

  light(place: Place | undefined, reveals: boolean): void {
    for (const [name, view] of this.views) {
      light(view, name === place?.file ? [place.line] : [], reveals);
    }
  }

  private arrange(files: SourceFile[], shown?: string): void {
    const old = new Map(this.views);
    this.views.clear();
    for (const file of files) {
      this.views.set(file.name, old.get(file.name) ?? this.makeView(file));
      old.delete(file.name);
    }
    for (const view of old.values()) view.destroy();

    this.stopServer();
    const { client, stop } = startLanguageServer(files);
    this.stopServer = stop;
    for (const [name, view] of this.views) {
      if (!isServed(name)) continue;
      view.dispatch({ effects: serverPlugin.reconfigure([]) });
      view.dispatch({ effects: serverPlugin.reconfigure(client.plugin(uriOf(name), "sml")) });
    }
    this.show(shown ?? this.names()[0] ?? "");
  }

  private makeView({ name, text }: SourceFile): EditorView {
    return new EditorView({
      parent: byId("editor"),
      doc: text,
      extensions: [
        basicSetup,
        keymap.of([indentWithTab]),
        escapeFreesTab,
        appearance,
        EditorView.lineWrapping,
        languageOf(name),
        lintGutter(),
        serverPlugin.of([]),
        EditorView.contentAttributes.of({ "aria-label": name }),
        onPointing((line) => queueMicrotask(() => this.pointed({ file: name, line }))),
        EditorView.updateListener.of(({ docChanged }) => {
          if (docChanged) this.dispatchEvent(new Event("change"));
        }),
      ],
    });
  }
}
