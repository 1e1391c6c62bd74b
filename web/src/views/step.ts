// The substitution table of `simile step --format=json`, for one strategy or two side by side.
import { byId, element } from "../dom";
import type { Editor } from "../editor/editor";
import { entryPoints, NO_SOURCE } from "../work/program";
import { View } from "./view";

interface Row {
  target: string;
  highlights: [number, number][];
  action: string;
  used: string[];
  store: string[];
  output: string;
  over: number;
}

interface Derivation {
  strategy: string;
  steps: number;
  ending: string;
  result: string;
  rows: Row[];
}

function targetOf({ target, highlights }: Row): HTMLElement {
  const characters = [...target];
  const part = (from: number, to?: number) => characters.slice(from, to).join("");
  const shown = element("pre");
  let end = 0;
  for (const [from, to] of highlights) {
    shown.append(part(end, from), element("mark", {}, part(from, to)));
    end = to;
  }
  shown.append(part(end));
  return shown;
}

function itemOf(row: Row): HTMLElement {
  const words = row.action
    .split("`")
    .map((part, at) => (at % 2 ? element("code", {}, part) : part));
  const facts = [...row.used, ...row.store].map((fact) => element("code", {}, fact));
  if (row.output) facts.push(element("code", { className: "printed" }, row.output));
  return element(
    "li",
    {},
    targetOf(row),
    element("p", { className: "action" }, ...words),
    element("p", { className: "facts" }, ...facts),
  );
}

function columnOf({ strategy, steps, ending, result, rows }: Derivation): HTMLElement {
  const count = `${steps} step${steps === 1 ? "" : "s"}${ending === "stopped" ? ", unfinished" : ""}`;
  const items = rows.map(itemOf);
  if (ending === "stopped") items.at(-1)?.append(element("p", { className: "action" }, result));
  return element(
    "section",
    { className: "derivation" },
    element("h3", {}, strategy, element("small", {}, count)),
    element("ol", { tabIndex: 0, ariaLabel: `The ${strategy} steps` }, ...items),
  );
}

export class StepView extends View {
  private readonly slider = byId<HTMLInputElement>("step-slider");
  private readonly expression = byId<HTMLInputElement>("step-expression");
  private rows: Row[] = []; // Those of the first strategy.

  constructor(editor: Editor) {
    super("step", editor);
    const moves: [string, string, (at: number) => number][] = [
      ["first", "Home", () => 0],
      ["back", "ArrowLeft", (at) => at - 1],
      ["forward", "ArrowRight", (at) => at + 1],
      ["over", "o", (at) => Math.max(this.rows[at]?.over ?? 0, at + 1)],
      ["last", "End", () => Number(this.slider.max)],
    ];
    for (const [name, key, move] of moves) {
      const go = () => this.moveTo(move(this.slider.valueAsNumber));
      byId(`step-${name}`).onclick = go;
      byId("step").addEventListener("keydown", (event) => {
        if (event.key !== key || (event.target as Element).matches("input, select")) return;
        event.preventDefault();
        go();
      });
    }
    this.slider.oninput = () => this.moveTo(this.slider.valueAsNumber);
    byId("step-options").onchange = () => this.refresh();
  }

  reset(): void {
    this.expression.value = "";
    this.show([]);
  }

  protected async render(): Promise<string> {
    const expression = this.expression.value.trim();
    const files = entryPoints(this.editor.files());
    if (files.length === 0 && !expression) return NO_SOURCE;
    const args = ["step", "--no-warnings", ...files];
    if (expression) args.push(`--expression=${expression}`);
    if (byId<HTMLInputElement>("step-into").checked) args.push("--into=List,ListPair,Option");
    if (byId<HTMLInputElement>("step-substitute").checked) args.push("--substitute");
    const strategies = byId<HTMLSelectElement>("step-strategies").value.split(" ");
    const results = await Promise.all(
      strategies.map((name) => this.simile([...args, "--format=json", `--strategy=${name}`])),
    );
    const isDerived = results.every(({ stdout }) => stdout.startsWith("{\n"));
    const derivations: Derivation[] = isDerived
      ? results.map(({ stdout }) => JSON.parse(stdout))
      : [];
    this.show(derivations);
    if (isDerived) return "";
    // The errors are JSON too, so the command is asked again for their usual text.
    return (await this.simile(args)).stderr.replace("name one with -e", "type one above");
  }

  private show(derivations: Derivation[]): void {
    this.rows = derivations[0]?.rows ?? [];
    this.slider.max = String(Math.max(1, ...derivations.map(({ rows }) => rows.length)) - 1);
    byId("derivations").replaceChildren(...derivations.map(columnOf));
    this.moveTo(this.slider.valueAsNumber);
  }

  private moveTo(wanted: number): void {
    this.slider.valueAsNumber = wanted;
    const at = this.slider.valueAsNumber;
    byId("step-count").textContent = `${at} / ${this.slider.max}`;
    for (const list of byId("derivations").querySelectorAll("ol")) {
      const items = [...list.children] as HTMLElement[];
      const current = Math.min(at, items.length - 1);
      items.forEach((item, index) => {
        item.hidden = index > current;
        item.ariaCurrent = index === current ? "step" : null;
      });
      list.scrollTop = list.scrollHeight;
    }
  }
}
