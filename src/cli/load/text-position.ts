import { firstPassing } from "../../core/bisect.js";
import { once } from "../../core/once.js";
import type { InText, Position } from "../../core/origin.js";

// Quoting, folding and indentation change a text's white space and add escapes, but keep its other characters in
// order. So a place in a text is found in its source by counting those.

/** How a text is written in its file. */
export type Quoting = "plain" | "single" | "csv" | "backslash";

/** One character as it is written. */
const WRITTEN: Record<Quoting, RegExp> = {
  plain: /\S/g,
  single: /''|\S/g,
  csv: /""|\S/g,
  backslash: /\\(?:u\{\w+\}|u\w{4}|U\w{8}|x\w\w|.)|\S/gs,
};

function decoded(written: string): string {
  if (written.length === 1 || written[0] !== "\\") return written[0];
  const code = written.length > 2 ? Number.parseInt(written.replace(/^\\.\{?/, ""), 16) : Number.NaN;
  if (code <= 0x10ffff) return String.fromCodePoint(code).trim();
  return "nrtfv".includes(written[1]) ? "" : written[1].trim();
}

/** A source without its white space and escapes. `offsets` tells where each character that is left was written. */
export interface Squeezed {
  readonly text: string;
  readonly offsets: readonly number[];
}

export const squeeze = (text: string): string => text.replace(/\s+/g, "");

export function squeezeSource(source: string, quoting: Quoting, from = 0, most = Infinity): Squeezed {
  const pattern = WRITTEN[quoting];
  const offsets: number[] = [];
  let text = "";
  pattern.lastIndex = from;
  for (let match = pattern.exec(source); match && text.length < most; match = pattern.exec(source)) {
    text += decoded(match[0]);
    while (offsets.length < text.length) offsets.push(match.index);
  }
  return { text, offsets };
}

/** The offset in the source of a place in a text, given the offset of the text's nth character that is no space. */
export function offsetOfPlace({ text, row, offset }: InText, offsetOf: (nth: number) => number): number {
  const rows = text.split("\n", row + 1);
  const before = rows[row]?.slice(0, offset) ?? "";
  const nth = squeeze(rows.slice(0, row).join("") + before).length;
  const isOnSpace = !/\S/.test(rows[row]?.[offset] ?? "");
  const isPastEnd = nth >= squeeze(text).length;
  // A space, or the end of a row, lies after the character before it.
  if (nth > 0 && isOnSpace && (before.trim() !== "" || isPastEnd))
    return offsetOf(nth - 1) + 1 + before.length - before.trimEnd().length;
  return offsetOf(nth);
}

/** The offset in `source` of a place in the text that is written from `start` on, its opening quote included. */
export function offsetInQuoted(source: string, start: number, quoting: Quoting, inText: InText): number {
  const { offsets } = squeezeSource(source, quoting, quoting === "plain" ? start : start + 1, inText.text.length);
  return offsetOfPlace(inText, (nth) => offsets[nth] ?? start);
}

/** Gives the position of an offset in a source. Its lines are found when it is first asked, since most never are. */
export function positionsIn(file: string, source: string): (offset: number) => Position {
  const lineStarts = once(() => [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)]);
  return (offset) => {
    const starts = lineStarts();
    const line = firstPassing(starts, (start) => start > offset);
    return { file, line, column: Math.min(offset, source.length) - starts[line - 1] + 1 };
  };
}
