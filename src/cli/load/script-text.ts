import { HOLE, type InText, type Position } from "../../core/origin.js";
import { sourceLines } from "./text-file.js";
import { offsetOfPlace, positionsIn, type Squeezed, squeeze, squeezeSource } from "./text-position.js";

const QUOTES = "\"'`";
const squeezedFiles = new WeakMap<readonly string[], Squeezed & { readonly source: string }>();

function squeezedFile(file: string): Squeezed & { readonly source: string } {
  const lines = sourceLines(file);
  let squeezed = squeezedFiles.get(lines);
  if (!squeezed) {
    const source = lines.join("\n");
    squeezed = { source, ...squeezeSource(source, "backslash") };
    squeezedFiles.set(lines, squeezed);
  }
  return squeezed;
}

/** Where each part starts, if a literal of these parts, with a `${…}` between each two, starts at `first`. */
function partsAt(code: string, first: number, parts: readonly string[]): number[] | undefined {
  const mark = code[first - 1];
  const ends = parts.map((part, i) => part + (i < parts.length - 1 ? "${" : mark));
  if (first === 0 || !QUOTES.includes(mark) || !code.startsWith(ends[0], first)) return undefined;
  const starts = [first];
  for (let i = 1; i < parts.length; i++) {
    const brace = code.indexOf(`}${ends[i]}`, starts[i - 1] + ends[i - 1].length);
    if (brace < 0) return undefined;
    starts.push(brace + 1);
  }
  return starts;
}

/** A place in the first literal from `start` on that holds the text, or else in the last one before. */
function inLiteral({ file, line = 1, column = 1 }: Position, inText: InText): Position | undefined {
  const { source, text: code, offsets } = squeezedFile(file);
  const parts = squeeze(inText.text).split(HOLE);
  const from = sourceLines(file)
    .slice(0, line - 1)
    .reduce((sum, { length }) => sum + length + 1, column - 1);
  const opening = parts.length > 1 ? `${parts[0]}\${` : parts[0];
  let starts: number[] | undefined;
  for (let at = opening ? code.indexOf(opening) : -1; at >= 0; at = code.indexOf(opening, at + 1)) {
    const found = partsAt(code, at, parts);
    starts = found ?? starts;
    if (found && offsets[at] >= from) break;
  }
  if (!starts) return undefined;
  const indexes = parts.flatMap((part, i) => Array.from({ length: part.length + 1 }, (_, n) => starts[i] + n));
  return positionsIn(file, source)(offsetOfPlace(inText, (nth) => offsets[indexes[nth]]));
}

/** A place in a text that was joined from rows, each on a line of its own: the first copy from `start` on, or before. */
function inRows(start: Position, { text, row, offset }: InText): Position | undefined {
  const lines = sourceLines(start.file);
  const rows = text.split("\n");
  const wanted = rows[row].trim();
  const inRow = offset - rows[row].indexOf(wanted);
  const standsAt = (first: number): boolean =>
    rows.every((other, i) => (lines[first + i] ?? "").includes(other.trim()));
  const from = (start.line ?? 1) - 1;
  for (let step = 0; step < lines.length; step++) {
    const first = from + step < lines.length ? from + step : lines.length - 1 - step;
    if (!standsAt(first)) continue;
    return { file: start.file, line: first + row + 1, column: lines[first + row].lastIndexOf(wanted) + inRow + 1 };
  }
  return undefined;
}

/**
 * Finds a place inside a text, such as a grid or rules, that the statement at `start` was given. It may be a constant
 * in one of the script's other `files`. Gives `start` for a text that was computed.
 */
export function positionInScript(start: Position, inText: InText, files: readonly string[]): Position {
  const inOtherFile = (): Position | undefined =>
    files.reduce<Position | undefined>((found, file) => found ?? inLiteral({ file }, inText), undefined);
  return inLiteral(start, inText) ?? inRows(start, inText) ?? inOtherFile() ?? start;
}
