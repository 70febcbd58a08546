import { readRecord } from "../../cards/match/read-record.js";
import type { GameRecord } from "../../cards/match/record.js";
import { DefinitionError, errorAt } from "../../core/diagnostics.js";
import { NOWHERE, type Origin } from "../../core/origin.js";
import { originIn } from "../load/yaml/origin.js";
import { parseYaml } from "../load/yaml/read.js";

const MEGABYTE = 1 << 20;
const LONGEST_RECORD = 16 * MEGABYTE;
/** In a longer line, a problem is given its line but not its column. */
const LONGEST_SEARCHED = MEGABYTE / 4;

export interface RecordLine {
  readonly line: number;
  readonly origin: Origin;
  readonly record: GameRecord;
}

/** JSON is YAML too, and the YAML parser knows columns. It is slow, so it is asked only when there is a problem. */
function originInLine(file: string, line: number, text: string): Origin {
  let inLine = NOWHERE;
  return (...path) => {
    if (text.length > LONGEST_SEARCHED) return { file, line, column: 1 };
    if (inLine === NOWHERE) {
      inLine = originIn(parseYaml(text).root, text, new Map(), (offset) => ({ file, line, column: offset + 1 }));
    }
    return inLine(...path);
  };
}

function parseLine(file: string, line: number, text: string): unknown {
  const refuse = (column: number, code: string, message: string, hint?: string): DefinitionError =>
    new DefinitionError([errorAt({ file, line, column }, code, message, hint)]);
  if (text.length > LONGEST_RECORD)
    throw refuse(1, "limit", `A record may take at most ${LONGEST_RECORD / MEGABYTE} MB.`);
  try {
    return JSON.parse(text);
  } catch (thrown) {
    const { message } = thrown as Error;
    const offset = /position (\d+)/.exec(message)?.[1] ?? (message.includes("end of JSON") ? text.length : 0);
    const hint = "A record file has one whole JSON object on each line.";
    throw refuse(
      Number(offset) + 1,
      "syntax",
      `This line is not JSON: ${message.replace(/ in JSON at .*/s, "")}.`,
      hint,
    );
  }
}

/**
 * The records of a JSON Lines text, one at a time.
 * Blank lines are skipped, and so are all but `onlyLine` if that is given. Throws a `DefinitionError`.
 */
export function* recordsIn(file: string, whole: string, onlyLine?: number): Generator<RecordLine> {
  let found = 0;
  for (let start = 0, line = 1; start < whole.length; line++) {
    const end = whole.indexOf("\n", start) + 1 || whole.length;
    // Files that were joined end to end have a byte-order mark at each seam.
    const text = whole
      .slice(start, end)
      .trimEnd()
      .replace(/^\ufeff/, " ");
    start = end;
    if (text === "") continue;
    found++;
    if (onlyLine !== undefined && line !== onlyLine) continue;
    const origin = originInLine(file, line, text);
    yield { line, origin, record: readRecord(parseLine(file, line, text), origin) };
  }
  if (found === 0)
    throw new DefinitionError([errorAt({ file, line: 1, column: 1 }, "empty-file", "The file has no records.")]);
}
