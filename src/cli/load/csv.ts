import { DefinitionError, errorAt } from "../../core/diagnostics.js";
import { findName } from "../../core/names.js";
import type { InText, Position } from "../../core/origin.js";
import { count } from "../../core/words.js";
import { readText } from "./text-file.js";
import { offsetInQuoted, positionsIn } from "./text-position.js";

const LARGEST_CSV = 4 << 20;
const MOST_ROWS = 10_000;
const MOST_COLUMNS = 1000;
const MOST_CELLS = 200_000;
const SEPARATORS = [",", ";", "\t"];
const MOST_TITLE_LINES = 50;
const WELL_QUOTED = /[ \t]*"[^"]*(?:""[^"]*)*"[ \t]*(?:[,;\t\n]|$)/y;

export interface Cell {
  /** Without the spaces around it. */
  readonly text: string;
  /** Where the cell is, or a place in its text. */
  at(inText?: InText): Position;
}

export interface Sheet {
  readonly header: readonly Cell[];
  /** The rows below the header that have something in them. */
  readonly rows: readonly (readonly Cell[])[];
}

/** The line that names the most of `columns`, and the separator with which it does. What is above it is a title. */
function findHeader(text: string, columns: readonly string[]): { start: number; separator: string } | undefined {
  let best: { start: number; separator: string } | undefined;
  let [most, start] = [0, 0];
  for (const line of text.split("\n", MOST_TITLE_LINES)) {
    for (const separator of SEPARATORS) {
      const names = line.split(separator, 200).map((cell) => findName(cell.replaceAll('"', ""), columns));
      const known = new Set(names.filter(Boolean)).size;
      if (known > most) [best, most] = [{ start, separator }, known];
    }
    start += line.length + 1;
  }
  return best;
}

/**
 * Reads a table as a spreadsheet saves it. Undefined if no line names any of `columns`.
 * Throws a `DefinitionError`.
 */
export function readCsv(file: string, columns: readonly string[]): Sheet | undefined {
  // Few games have a card list, so the others are spared loading the parser.
  const { CsvError, parse }: typeof import("csv-parse/sync") = require("csv-parse/sync");
  const text = readText(file, LARGEST_CSV);
  const positionAt = positionsIn(file, text);
  const { start, separator } = findHeader(text, columns) ?? {};
  if (start === undefined) return undefined;
  // Rows of bare separators, of which a spreadsheet may save a million, are not worth parsing at the end.
  let end = text.length;
  while (/[\s,;]/.test(text[end - 1])) end--;
  const bytes = Buffer.from(text.slice(start, end));
  // The parser tells where each cell ends, in bytes. The next starts one further on.
  let [nextByte, nextOffset] = [0, start];
  const refuseQuotes = (offset: number): DefinitionError => {
    const hint =
      'A cell that starts with a quote must end with one, and a quote inside it is written twice: "say ""Hi""".';
    const at = positionAt(offset);
    return new DefinitionError([errorAt(at, "syntax", "The quotes of this cell do not match.", hint)]);
  };
  const refuseSize = (limit: string): DefinitionError => {
    const message = `The table has more than the limit of ${limit}, empty ones included.`;
    return new DefinitionError([errorAt(positionAt(nextOffset), "limit", message)]);
  };
  const cellOf = (value: string, endByte: number): Cell => {
    const written = bytes.toString("utf8", nextByte, endByte);
    const offset = nextOffset + Math.max(0, written.search(/\S/));
    [nextByte, nextOffset] = [endByte + 1, nextOffset + written.length + 1];
    const isQuoted = value !== "" && text[offset] === '"';
    WELL_QUOTED.lastIndex = offset;
    if (isQuoted && !WELL_QUOTED.test(text)) throw refuseQuotes(offset);
    const placeOf = (inText: InText): number => offsetInQuoted(text, offset, isQuoted ? "csv" : "plain", inText);
    return { text: value.trim(), at: (inText) => positionAt(inText ? placeOf(inText) : offset) };
  };
  const rows: Cell[][] = [];
  let row: Cell[] = [];
  let cells = 0;
  try {
    parse(bytes, {
      delimiter: separator,
      record_delimiter: "\n",
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      to: MOST_ROWS,
      cast: (value, { bytes: endByte }) => {
        if (row.length === MOST_COLUMNS) throw refuseSize(count(MOST_COLUMNS, "column"));
        if (++cells > MOST_CELLS) throw refuseSize(count(MOST_CELLS, "cell"));
        return row.push(cellOf(value, endByte));
      },
      on_record: (record) => {
        if (row.some((cell) => cell.text !== "")) rows.push(row);
        row = [];
        return record;
      },
    });
  } catch (thrown) {
    throw thrown instanceof CsvError ? refuseQuotes(nextOffset) : thrown;
  }
  if (nextByte < bytes.length) throw refuseSize(count(MOST_ROWS, "row"));
  return { header: rows[0], rows: rows.slice(1) };
}
