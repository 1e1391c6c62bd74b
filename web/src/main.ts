// Joins the editor, the menu of programs and the views.
import { byId, debounced } from "./dom";
import { Editor } from "./editor/editor";
import { connectFileBar } from "./editor/file_bar";
import { BootstrapView } from "./views/bootstrap";
import { Console } from "./views/console";
import { StagesView } from "./views/stages";
import { StepView } from "./views/step";
import type { View } from "./views/view";
import { Programs } from "./work/programs";

const TRIED = "simile.isolating"; // It keeps a reload that does not help from repeating.

function start(): void {
  const editor = new Editor();
  const terminal = new Console(editor);
  const stepper = new StepView(editor);
  const views = [stepper, new StagesView(editor), new BootstrapView(editor)];
  const tabs = [...byId("views").querySelectorAll("button")];
  let shown: View | undefined;

  function show(name: string): void {
    shown?.cancel();
    editor.light(undefined, false);
    for (const tab of tabs) {
      tab.ariaPressed = String(tab.value === name);
      byId(tab.value).hidden = tab.value !== name;
    }
    shown = views.find((view) => view.name === name);
    shown?.refresh();
  }

  function run(mode: "run" | "repl"): void {
    show("run");
    terminal.start(mode);
  }

  // Only an example runs unasked. Stepping runs a program too, so any other opens at the console.
  const programs = new Programs(editor, (example) => {
    terminal.reset();
    stepper.reset();
    if (example?.view === "run") run("run");
    else show(example?.view ?? "run");
  });

  connectFileBar(editor);
  const refresh = debounced(400, () => shown?.refresh());
  editor.addEventListener("change", refresh);
  for (const tab of tabs) tab.onclick = () => show(tab.value);
  byId("start").onclick = () => run("run");
  byId("repl").onclick = () => run("repl");
  byId("show-recipe").onclick = () => programs.showExampleFor("bootstrap");
  const onKey = (event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey)) return;
    const button = { Enter: event.shiftKey ? "repl" : "start", ".": "stop", s: "save-file" }[
      event.key
    ];
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    byId(button).click();
  };
  addEventListener("keydown", onKey, { capture: true });
  programs.start();
}

// Shared memory needs two headers. Where the host does not send them, a service worker adds them.
async function isolate(): Promise<void> {
  if (sessionStorage.getItem(TRIED)) {
    sessionStorage.removeItem(TRIED);
    throw new Error("the service worker had no effect");
  }
  await navigator.serviceWorker.register("isolate.js");
  await navigator.serviceWorker.ready;
  sessionStorage.setItem(TRIED, "yes");
  location.reload();
}

if (crossOriginIsolated) {
  sessionStorage.removeItem(TRIED);
  start();
} else {
  isolate().catch(() => {
    byId("unsupported").hidden = false;
  });
}
