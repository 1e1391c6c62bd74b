// Reads which line of the source each line of a stage's listing comes from.
import type { Place } from "../editor/editor";

export interface Listing {
  lines: string[];
  places: (Place | undefined)[];
}

type Reader = (text: string, onlyFile: string) => Listing;

const placeOf = (file = "", line = "") => ({ file, line: Number(line) });

export const withoutPlaces: Reader = (text) => ({ lines: text.split("\n"), places: [] });

/** Lines that end in `at "FILE":LINE:COLUMN`. */
export const withEndings: Reader = (text) => {
  const ending = / at "([^"]*)":(\d+):\d+(?: .*)?$/;
  const lines = text.split("\n");
  return {
    lines: lines.map((line) => line.replace(ending, "")),
    places: lines.map((line) => {
      const found = ending.exec(line);
      return found ? placeOf(found[1], found[2]) : undefined;
    }),
  };
};

/** Lines that start with `LINE:COLUMN`, under `== FILE` if there are several files. */
export const withPositions: Reader = (text, onlyFile) => {
  let file = onlyFile;
  const lines = text.split("\n");
  const places = lines.map((line) => {
    file = /^== (.*)/.exec(line)?.[1] ?? file;
    const found = /^(\d+):/.exec(line);
    return found ? placeOf(file, found[1]) : undefined;
  });
  return { lines, places };
};

/** Assembly, in which a comment quotes the source of the instructions below it. */
export const withComments: Reader = (text) => {
  let place: Place | undefined;
  const lines = text.split("\n");
  const places = lines.map((line) => {
    const found = /^\s*## (.+?):(\d+):/.exec(line);
    if (found) place = placeOf(found[1], found[2]);
    else if (!/^[\s.]/.test(line)) place = undefined; // Another function starts.
    return place;
  });
  return { lines, places };
};
