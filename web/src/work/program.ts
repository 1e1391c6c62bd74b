// A program is a few named texts, in order.
export interface SourceFile {
  name: string;
  text: string;
}

export interface Program {
  title: string;
  files: SourceFile[];
}

export const isFileName = (name: string) => /^[\p{L}\p{N}_][\p{L}\p{N}_ .+-]{0,80}$/u.test(name);
export const isSource = (name: string) => /\.(sml|sig|fun|ml)$/.test(name);
export const isProject = (name: string) => /\.(mlb|cm)$/.test(name);

/** Checks what has come from a link or from storage. */
export function parseProgram(json: string): Program {
  const { title, files } = JSON.parse(json) as Program;
  const isFile = (file: SourceFile) =>
    typeof file.name === "string" && isFileName(file.name) && typeof file.text === "string";
  const names = new Set(files.map(({ name }) => name));
  if (typeof title !== "string" || !files.every(isFile) || names.size !== (files.length || -1)) {
    throw new Error("this is not a program");
  }
  return { title, files };
}

export const contentsOf = (files: SourceFile[]) =>
  Object.fromEntries(files.map(({ name, text }) => [name, text]));

/** What to name on the command line: the first project file, or else every source file. */
export function entryPoints(files: SourceFile[]): string[] {
  const names = files.map(({ name }) => name);
  const project = names.find(isProject);
  return project ? [project] : names.filter(isSource);
}

export const NO_SOURCE = "This program has no .sml file. Add one under Files…";
