// Runs the open file as a task, whose terminal takes the program's input and outlives it.

import { ProcessExecution, Task, TaskScope, tasks, window } from "vscode";
import { executable, projectFlags } from "./settings";

export async function runFile(): Promise<void> {
  const document = window.activeTextEditor?.document;
  if (!document) return;
  if (document.uri.scheme !== "file") {
    void window.showErrorMessage("Save this file before you run it.");
    return;
  }
  // VS Code saves the open files and fills in these variables. No shell takes part.
  const execution = new ProcessExecution(executable(), ["run", ...projectFlags(), "${file}"], {
    cwd: "${fileDirname}",
  });
  const task = new Task({ type: "process" }, TaskScope.Workspace, "run", "simile", execution);
  task.presentationOptions = { clear: true, echo: false, focus: true, showReuseMessage: false };
  await tasks.executeTask(task);
}
