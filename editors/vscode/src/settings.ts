// The extension's settings, as the command line takes them.

import * as path from "node:path";
import { workspace } from "vscode";

export const SECTION = "simile";

function setting<Value>(name: string, fallback: Value): Value {
  return workspace.getConfiguration(SECTION).get(name, fallback);
}

export const executable = () => setting("path", "simile");

export const flags = () => setting<string[]>("flags", []);

// The flags with which a run or the REPL sees a project as the language server does.
export function projectFlags(): string[] {
  const base = workspace.workspaceFolders?.[0]?.uri.fsPath ?? "/";
  const resolve = (folder: string) => path.resolve(base, folder);
  // A variable's value may also be part of a name, as in `$(TARGET_OS).sml`.
  const expand = (value: string) => (/^\.\.?(\/|$)/.test(value) ? resolve(value) : value);
  const variables = Object.entries(setting<Record<string, string>>("pathVariables", {}));
  return [
    ...flags(),
    ...variables.map(([name, value]) => `--path-var=${name}=${expand(value)}`),
    ...setting<string[]>("libraryFolders", []).map((folder) => `--lib-dir=${resolve(folder)}`),
    ...setting<string[]>("annotations", []).map((annotation) => `--default-ann=${annotation}`),
    ...setting<string[]>("defaultTypes", []).map((type) => `--default-type=${type}`),
  ];
}
