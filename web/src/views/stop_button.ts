// The Stop button is enabled while anything runs, and ends all of it.
import { byId } from "../dom";

interface Stoppable {
  stop(): void;
}

const running = new Set<Stoppable>();
const button = byId<HTMLButtonElement>("stop");

button.onclick = () => {
  for (const each of [...running]) each.stop();
};

export function noteRunning(work: Stoppable, isRunning: boolean): void {
  if (isRunning) running.add(work);
  else running.delete(work);
  button.disabled = running.size === 0;
}
