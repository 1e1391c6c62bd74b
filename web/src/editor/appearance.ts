// What the editor and the listings have in common: colours for syntax, and lines that light up.
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { sml } from "@codemirror/legacy-modes/mode/mllike";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

export const smlLanguage = StreamLanguage.define({
  ...sml,
  languageData: {
    commentTokens: { block: { open: "(*", close: "*)" } },
    closeBrackets: { brackets: ["(", "[", "{", '"'] },
  },
});
const tomlLanguage = StreamLanguage.define(toml);

export const languageOf = (name: string) => (name.endsWith(".toml") ? tomlLanguage : smlLanguage);

const setLit = StateEffect.define<number[]>();
const litLine = Decoration.line({ class: "lit" });

const litLines = StateField.define({
  create: () => Decoration.none,
  update(lit, { effects, newDoc, docChanged }) {
    const numbers = effects.find((effect) => effect.is(setLit))?.value as number[] | undefined;
    if (!numbers) return docChanged ? Decoration.none : lit;
    const shown = numbers.filter((number) => number >= 1 && number <= newDoc.lines);
    return Decoration.set(shown.map((number) => litLine.range(newDoc.line(number).from)));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The lines must be in order. */
export function light(view: EditorView, lines: number[], reveals = false): void {
  const effects: StateEffect<unknown>[] = [setLit.of(lines)];
  const first = lines[0];
  if (reveals && first && first <= view.state.doc.lines) {
    effects.push(EditorView.scrollIntoView(view.state.doc.line(first).from, { yMargin: 48 }));
  }
  view.dispatch({ effects });
}

/** Reports the line that the pointer or the cursor moves to. */
export function onPointing(pointed: (line: number) => void): Extension {
  return [
    EditorView.domEventHandlers({
      mousemove(event, view) {
        pointed(view.state.doc.lineAt(view.posAtCoords(event, false)).number);
      },
    }),
    EditorView.updateListener.of(({ selectionSet, state }) => {
      if (selectionSet) pointed(state.doc.lineAt(state.selection.main.head).number);
    }),
  ];
}

export const appearance: Extension = [
  litLines,
  syntaxHighlighting(
    tagHighlighter([
      { tag: tags.keyword, class: "keyword" },
      { tag: tags.comment, class: "comment" },
      { tag: tags.string, class: "string" },
      { tag: [tags.number, tags.atom, tags.bool], class: "number" },
      { tag: [tags.typeName, tags.standard(tags.variableName), tags.labelName], class: "type" },
      { tag: tags.propertyName, class: "keyword" },
    ]),
  ),
];
