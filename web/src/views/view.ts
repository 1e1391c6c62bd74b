import { byId } from "../dom";
import type { Editor } from "../editor/editor";
import type { Command } from "../simile/instance";
import { capture, type Result } from "../simile/process";
import { contentsOf } from "../work/program";
import { noteRunning } from "./stop_button";

/** A pane that shows what commands make of the program, and follows it as it is edited. */
export abstract class View {
  private running = new AbortController();

  constructor(
    readonly name: string,
    protected readonly editor: Editor,
  ) {}

  /** Stops the commands that are running, whose results are then never shown. */
  cancel(): void {
    this.running.abort();
    this.running = new AbortController();
    this.setBusy(false);
  }

  stop(): void {
    this.cancel();
    byId(`${this.name}-messages`).textContent = "Stopped.";
  }

  async refresh(): Promise<void> {
    this.cancel();
    this.setBusy(true);
    byId(`${this.name}-messages`).textContent = await this.render();
    this.setBusy(false);
  }

  /** Returns the errors to show. */
  protected abstract render(): Promise<string>;

  protected simile(args: string[], more: Partial<Command> = {}): Promise<Result> {
    return capture({ args, files: contentsOf(this.editor.files()), ...more }, this.running.signal);
  }

  private setBusy(isBusy: boolean): void {
    byId(this.name).ariaBusy = String(isBusy);
    noteRunning(this, isBusy);
  }
}
