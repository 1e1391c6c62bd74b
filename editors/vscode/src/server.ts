// Starts and stops `simile lsp`.

import { execFile } from "node:child_process";
import { commands, window, workspace } from "vscode";
import { DidChangeConfigurationNotification, LanguageClient } from "vscode-languageclient/node";
import { SECTION, executable, flags } from "./settings";

const LANGUAGES = ["sml", "sml-mlb", "sml-cm", "sml-lex", "sml-yacc"];

export class Server {
  readonly log = window.createOutputChannel("Simile", { log: true });
  private client?: LanguageClient;
  private lastRestart = Promise.resolve();

  // Restarts wait for each other, so that two servers never run at once.
  restart(): Promise<void> {
    const replace = () => this.stop().finally(() => this.start());
    this.lastRestart = this.lastRestart.then(replace, replace);
    return this.lastRestart;
  }

  async sendSettings(): Promise<void> {
    const settings = workspace.getConfiguration(SECTION);
    await this.client?.sendNotification(DidChangeConfigurationNotification.type, { settings });
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    if (client?.isRunning()) await client.dispose();
  }

  private async start(): Promise<void> {
    const command = executable();
    const args = ["lsp", ...flags()];
    const fault = await faultOf(command, args);
    if (fault) {
      void offerSettings(`Cannot start the language server. ${fault}`);
      return;
    }
    this.client = new LanguageClient(SECTION, "Simile", { command, args }, {
      documentSelector: LANGUAGES.map((language) => ({ language, scheme: "file" })),
      initializationOptions: () => workspace.getConfiguration(SECTION),
      outputChannel: this.log,
    });
    await this.client.start();
  }
}

// Given no input, a sound server ends in silence. This trial finds the reason for a missing command
// or a wrong flag, where the client would retry and then report only a lost connection.
function faultOf(command: string, args: string[]): Promise<string> {
  return new Promise((resolve) => {
    execFile(command, args, (error, _output, complaint) => {
      const isMissing = typeof error?.code === "string";
      resolve(isMissing ? `There is no command "${command}": install Simile, or set simile.path.` : complaint);
    }).stdin?.end();
  });
}

async function offerSettings(message: string): Promise<void> {
  if (await window.showErrorMessage(message, "Open Settings")) {
    await commands.executeCommand("workbench.action.openSettings", "@ext:simile.simile");
  }
}
