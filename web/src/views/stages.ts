// What each stage of the compiler makes of the program, tied line by line to the source.
import { StreamLanguage } from "@codemirror/language";
import { simpleMode } from "@codemirror/legacy-modes/mode/simple-mode";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { minimalSetup } from "codemirror";
import { byId, element } from "../dom";
import { appearance, light, onPointing, smlLanguage } from "../editor/appearance";
import type { Editor, Place } from "../editor/editor";
import { entryPoints, isSource, NO_SOURCE } from "../work/program";
import { type Listing, withComments, withEndings, withoutPlaces, withPositions } from "./listing";
import { View } from "./view";

const instructions = StreamLanguage.define(
  simpleMode({
    start: [
      { regex: /##.*/, token: "comment" },
      { regex: /"(?:[^\\"]|\\.)*"/, token: "string" },
      { regex: /\S.*:$|fun(?:ction)? .*/, sol: true, token: "typeName" },
      { regex: /( +(?:\S+(?:: \S+)? = )?)([a-z][\w.]*)/, sol: true, token: ["", "keyword"] },
      { regex: /[%a-z_.@][\w.]*/i, token: null },
      { regex: /-?\d\w*/, token: "number" },
    ],
  }),
);

const stage = (name: string, about: string, words: string, read = withEndings, isCode = false) => ({
  name,
  about,
  args: words.split(" "),
  read,
  language: isCode ? instructions : smlLanguage,
});

// biome-ignore format: this is a table.
const STAGES = [
  stage("Tokens", "The lexer cuts the text into words.", "emit tokens", withPositions, true),
  stage("Tree", "The parser nests them. Infix operators are still flat.", "emit ast --places"),
  stage("Types", "The elaborator infers the type of every binding.", "emit types --places"),
  stage("Core", "Modules and derived forms are gone, and types are explicit.", "emit core --places"),
  stage("SSA", "Specialised and optimised. Each value is assigned once.", "emit ssa --places", withEndings, true),
  stage("Bytecode", "What this page runs. Calls and checks know their source.", "emit bytecode", withEndings, true),
  stage("x86-64", "What Simile runs on an Intel or AMD processor.", "emit asm --target=x86-64", withComments, true),
  stage("AArch64", "What Simile runs on an Arm processor.", "emit asm --target=aarch64", withComments, true),
  stage("Simplified", "The program, with what is known beforehand computed.", "simplify", withoutPlaces),
] as const;

export class StagesView extends View {
  private stage = STAGES[4];
  private places: Listing["places"] = [];
  private readonly listing = new EditorView({ parent: byId("listing") });

  constructor(editor: Editor) {
    super("stages", editor);
    for (const each of STAGES) {
      const onchange = () => {
        this.stage = each;
        this.listing.scrollDOM.scrollTop = 0;
        this.refresh();
      };
      const checked = each === this.stage;
      const choice = element("input", { type: "radio", name: "stage", checked, onchange });
      byId("stage-choices").append(element("label", {}, choice, each.name));
    }
    editor.pointed = (place) => byId("stages").hidden || this.pointAt(place, "source");
  }

  protected async render(): Promise<string> {
    const { about, args, read, language } = this.stage;
    byId("stage-about").textContent = about;
    const files = entryPoints(this.editor.files());
    const { stdout, stderr } =
      files.length === 0
        ? { stdout: "", stderr: NO_SOURCE }
        : await this.simile([...args, "--no-warnings", ...files]);
    const { lines, places } = read(stdout, this.editor.names().find(isSource) ?? "");
    this.places = places;
    const extensions = [
      minimalSetup,
      appearance,
      language,
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({ "aria-label": "Listing", inputmode: "none" }),
      onPointing((line) => queueMicrotask(() => this.pointAt(places[line - 1], "listing"))),
    ];
    this.listing.setState(EditorState.create({ doc: lines.join("\n"), extensions }));
    return stderr;
  }

  // Only the other side scrolls, since the pointer would otherwise lose its line.
  private pointAt(place: Place | undefined, side: "source" | "listing"): void {
    const lines = this.places.flatMap((each, index) =>
      each && each.line === place?.line && each.file === place.file ? [index + 1] : [],
    );
    if (place && place.file !== this.editor.current && this.editor.names().includes(place.file)) {
      this.editor.show(place.file);
    }
    light(this.listing, lines, side === "source");
    this.editor.light(lines.length > 0 ? place : undefined, side === "listing");
  }
}
