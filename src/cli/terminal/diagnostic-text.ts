import type { Diagnostic, Note } from "../../core/diagnostics.js";
import type { Position } from "../../core/origin.js";
import { displayWidth, printable, wrapWords } from "../../core/text.js";
import { sourceLines } from "../load/text-file.js";
import { asideColour as colour } from "./colour.js";

const LONGEST_EXCERPT = 160;

function placeOf({ file, line, column }: Partial<Position>): string {
  return printable([file, line, column].filter((part) => part !== undefined).join(":"));
}

/** The source line with a caret under the place. A very long line is cut around it. */
function excerpt(position: Position, gutter: number, caret: (text: string) => string, label = ""): string[] {
  const { file, line, column = 1 } = position;
  const margin = " ".repeat(gutter);
  const heading = `${margin}${colour.dim("-->")} ${placeOf(position)}`;
  const source = line === undefined ? undefined : sourceLines(file)[line - 1];
  if (source === undefined) return [`${heading}${label}`];
  const from = column > LONGEST_EXCERPT ? column - LONGEST_EXCERPT / 2 : 0;
  const shown = (to: number): string => (from ? "…" : "") + printable(source.slice(from, to).replaceAll("\t", "  "));
  const more = source.length > from + LONGEST_EXCERPT ? "…" : "";
  return [
    heading,
    `${colour.dim(`${String(line).padStart(gutter)} |`)} ${shown(from + LONGEST_EXCERPT)}${more}`.trimEnd(),
    `${margin} ${colour.dim("|")} ${" ".repeat(displayWidth(shown(column - 1)))}${caret(`^${label}`)}`,
  ];
}

function inBold(paint: (text: string) => string): (text: string) => string {
  return (text) => paint(colour.bold(text));
}

/** One diagnostic as a person reads it: what is wrong, the source lines, and the fix. */
export function diagnosticText(diagnostic: Diagnostic | Note): string[] {
  const { severity, code, message, hint, file, related = [], picture = [] } = diagnostic;
  const tint = inBold({ error: colour.red, warning: colour.yellow, note: colour.cyan }[severity]);
  const gutter = Math.max(2, ...[diagnostic, ...related].map(({ line = 0 }) => String(line).length));
  const margin = " ".repeat(gutter + 1);
  const paragraph = (label: string, paint: (text: string) => string, text: string): string[] => {
    const lines = wrapWords(`${label} ${printable(text)}`, (process.stderr.columns || Infinity) - 2 * margin.length);
    return lines.map((line, i) => (i === 0 ? paint(label) + line.slice(label.length) : margin + line));
  };
  return [
    ...paragraph(`${severity}[${code}]:`, tint, message),
    ...(file === undefined ? [] : excerpt({ ...diagnostic, file }, gutter, tint)),
    ...related.flatMap((other) => excerpt(other, gutter, colour.cyan, ` ${printable(other.message)}`)),
    ...(picture.length > 0 ? ["", ...picture.map((line) => margin + printable(line))] : []),
    ...(hint === undefined ? [] : paragraph("hint:", inBold(colour.green), hint).map((line) => margin + line)),
    "",
  ];
}

/** One diagnostic on one line, without its source and its hint. */
export function diagnosticLine(diagnostic: Diagnostic | Note): string {
  const { severity, code, message } = diagnostic;
  const place = placeOf(diagnostic);
  return `${place && `${place}: `}${severity}[${code}]: ${printable(message)}`;
}
