// The programs that this browser keeps. Each has its own key, so that two windows can edit two.
import { type Program, parseProgram } from "./program";

const PREFIX = "simile.program.";
const LATEST = "simile.latest";

export function shelved(): Map<string, Program> {
  const programs = new Map<string, Program>();
  for (const key of Object.keys(localStorage).sort()) {
    if (!key.startsWith(PREFIX)) continue;
    try {
      programs.set(key, parseProgram(localStorage.getItem(key) ?? ""));
    } catch (error) {
      console.warn(`${key} is damaged`, error);
    }
  }
  return programs;
}

export const newKey = () => PREFIX + Date.now();

/** A reload comes back to this window's program, and a new window to the one used last. */
export const latestKey = () => sessionStorage.getItem(LATEST) ?? localStorage.getItem(LATEST);

export function noteLatest(key: string): void {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(LATEST, key);
}

/** Throws if the browser's storage is full. */
export function shelve(key: string, program: Program): void {
  localStorage.setItem(key, JSON.stringify(program));
  noteLatest(key);
}

export const discard = (key: string) => localStorage.removeItem(key);
