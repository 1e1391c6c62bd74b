// The way in: VS Code calls `activate` when it first opens a file of one of our languages.

import { type ExtensionContext, commands, workspace } from "vscode";
import { Repl } from "./repl";
import { runFile } from "./run";
import { Server } from "./server";

const server = new Server();

export async function activate(context: ExtensionContext): Promise<void> {
  const repl = new Repl();
  context.subscriptions.push(
    server.log,
    commands.registerCommand("simile.run", runFile),
    commands.registerCommand("simile.sendToRepl", () => { repl.sendSelection(); }),
    commands.registerCommand("simile.showRepl", () => { repl.show(); }),
    commands.registerCommand("simile.restartServer", () => server.restart()),
    workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("simile.path") || change.affectsConfiguration("simile.flags")) {
        await server.restart();
      } else if (change.affectsConfiguration("simile")) {
        await server.sendSettings();
      }
    }),
  );
  await server.restart();
}

export function deactivate(): Promise<void> {
  return server.stop();
}
