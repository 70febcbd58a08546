import type { Located } from "../../core/inherit.js";
import { foldName } from "../../core/names.js";
import type { Origin } from "../../core/origin.js";
import { LIMITS } from "../model/limits.js";
import { lineCount } from "../rules/syntax/lines.js";
import parser from "../rules/syntax/parse.late.js";

/** One row of a `define` text. */
interface Row {
  /** Without the margin that its text's definitions start at. */
  readonly text: string;
  /** The kind and name of the definition that it is a part of. A comment belongs to the definition just below it. */
  readonly definition: string | undefined;
  positionOf(offset: number): ReturnType<Origin>;
}

/** What cannot be read is kept, and is reported when the rules are checked. */
function rowsOf({ data: text, origin }: Located<string>): Row[] {
  const rows = text.trimEnd().split("\n");
  const margin = rows.find((row) => lineCount(row) > 0)?.search(/\S/) ?? 0;
  const firstRows = new Map<number, string | undefined>();
  let [headRow, headStart] = [0, 0];
  for (const read of lineCount(text) <= LIMITS.ruleLines ? parser().parseDefinitions(text, () => {}) : []) {
    headRow += text.slice(headStart, read.start).split("\n").length - 1;
    headStart = read.start;
    let row = headRow;
    while (rows[row - 1]?.trimStart().startsWith("#") && rows[row - 1].indexOf("#") <= margin) row--;
    firstRows.set(row, read.kind === "unreadable" ? undefined : `${read.kind} ${foldName(read.name.text)}`);
  }
  let definition: string | undefined;
  return rows.map((whole, row) => {
    if (firstRows.has(row)) definition = firstRows.get(row);
    const cut = Math.min(margin, whole.length - whole.trimStart().length);
    return { text: whole.slice(cut), definition, positionOf: (offset) => origin({ text, row, offset: offset + cut }) };
  });
}

/** The formulas and procedures of `base` that `own` does not give anew, and then those of `own`, as one text. */
export function mergeDefinitions(base: Located<string>, own: Located<string>): Located<string> {
  const added = rowsOf(own);
  const replaced = new Set(added.flatMap(({ definition }) => definition ?? []));
  const rows = [...rowsOf(base).filter(({ definition = "" }) => !replaced.has(definition)), ...added];
  return {
    data: rows.map(({ text }) => text).join("\n"),
    origin: (...path) => {
      const [place] = path;
      return typeof place === "object" ? rows[place.row]?.positionOf(place.offset) : own.origin(...path);
    },
  };
}
