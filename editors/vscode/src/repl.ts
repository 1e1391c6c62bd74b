// A terminal that runs the REPL, with no shell around it.

import { type Terminal, Uri, window } from "vscode";
import { executable, projectFlags } from "./settings";

export class Repl {
  private terminal?: Terminal;

  show(): void {
    this.open().show();
  }

  // Sends the selection, or else the cursor's line, as one input.
  sendSelection(): void {
    const editor = window.activeTextEditor;
    if (!editor) return;
    const { document, selection } = editor;
    const range = selection.isEmpty ? document.lineAt(selection.active).range : selection;
    // A terminal takes control characters for keys, so they are sent as spaces.
    const text = document.getText(range).replace(/[^\P{Cc}\n\t]/gu, " ").trim();
    if (text === "") return;
    const terminal = this.open();
    terminal.show(/* preserveFocus */ true);
    terminal.sendText(text.endsWith(";") ? text : `${text};`);
  }

  private open(): Terminal {
    if (this.terminal && !this.terminal.exitStatus) return this.terminal;
    const file = window.activeTextEditor?.document.uri;
    this.terminal = window.createTerminal({
      name: "Simile REPL",
      shellPath: executable(),
      shellArgs: ["repl", ...projectFlags()],
      // `use` takes its paths from here.
      cwd: file?.scheme === "file" ? Uri.joinPath(file, "..") : undefined,
      isTransient: true,
    });
    return this.terminal;
  }
}
