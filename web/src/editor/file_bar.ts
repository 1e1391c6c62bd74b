// The tabs of the files, and the buttons that add, rename, order, open and save them.
import { formatDocument } from "@codemirror/lsp-client";
import { byId, element, notify } from "../dom";
import { isFileName } from "../work/program";
import type { Editor } from "./editor";

function refusal(editor: Editor, name: string): string | undefined {
  if (editor.names().includes(name)) return `There is already a file called ${name}.`;
  if (isFileName(name)) return undefined;
  return `“${name}” is not a file's name: use letters, digits, spaces and _ . + -`;
}

function askForName(editor: Editor, question: string, suggestion: string): string | undefined {
  const name = prompt(question, suggestion)?.trim();
  if (!name) return undefined;
  const fault = refusal(editor, name);
  if (fault) notify(fault);
  return fault ? undefined : name;
}

// A new file comes before the one that is shown, which can then use it.
function add(editor: Editor): void {
  const name = askForName(editor, "Name the new file:", "util.sml");
  if (!name) return;
  const at = editor.names().indexOf(editor.current);
  editor.rearrange(editor.files().toSpliced(at, 0, { name, text: "" }), name);
  editor.view.focus();
}

function rename(editor: Editor): void {
  const old = editor.current;
  const name = askForName(editor, `Rename ${old} to:`, old);
  if (!name) return;
  const files = editor.files().map((file) => (file.name === old ? { ...file, name } : file));
  editor.rearrange(files, name);
}

function moveEarlier(editor: Editor): void {
  const files = editor.files();
  const at = editor.names().indexOf(editor.current);
  files.splice(Math.max(at - 1, 0), 0, ...files.splice(at, 1));
  editor.rearrange(files, editor.current);
}

function remove(editor: Editor): void {
  if (!confirm(`Remove ${editor.current}?`)) return;
  editor.rearrange(editor.files().filter(({ name }) => name !== editor.current));
}

// A file whose name is taken gets another, so nothing is overwritten.
async function open(editor: Editor, chosen: File[]): Promise<void> {
  for (const file of chosen) {
    const text = await file.text();
    const wanted = file.name.slice(-70).replace(/^[.+ -]|[^\p{L}\p{N} .+-]/gu, "_");
    let name = wanted;
    for (let number = 2; editor.names().includes(name); ++number) {
      name = wanted.replace(/(\.[^.]*)?$/, `-${number}$&`);
    }
    editor.rearrange([...editor.files(), { name, text }], name);
  }
}

function save(editor: Editor): void {
  const href = URL.createObjectURL(new Blob([editor.view.state.doc.toString()]));
  element("a", { href, download: editor.current }).click();
  URL.revokeObjectURL(href);
}

function showTabs(editor: Editor): void {
  const bar = byId("files");
  const hadFocus = bar.contains(document.activeElement);
  const names = editor.names();
  const tab = (name: string) =>
    element(
      "button",
      { ariaPressed: String(name === editor.current), onclick: () => editor.show(name) },
      name,
    );
  bar.replaceChildren(...names.map(tab));
  const shown = bar.children[names.indexOf(editor.current)] as HTMLElement;
  bar.scrollLeft = shown.offsetLeft - (bar.clientWidth - shown.offsetWidth) / 2;
  if (hadFocus) shown.focus();
  byId<HTMLButtonElement>("remove-file").disabled = names.length === 1;
  byId<HTMLButtonElement>("move-file").disabled = names[0] === editor.current;
}

export function connectFileBar(editor: Editor): void {
  const chooser = byId<HTMLInputElement>("chooser");
  const actions = {
    "add-file": add,
    "rename-file": rename,
    "move-file": moveEarlier,
    "remove-file": remove,
    "save-file": save,
    "open-file": () => chooser.click(),
    format: () => formatDocument(editor.view),
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id).onclick = () => {
      byId("file-menu").hidePopover();
      action(editor);
    };
  }
  chooser.onchange = async () => {
    await open(editor, [...(chooser.files ?? [])]);
    chooser.value = "";
  };
  editor.addEventListener("switch", () => showTabs(editor));
}
