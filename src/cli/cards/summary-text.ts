import type { GameModel } from "../../cards/model/model.js";
import type { Summary } from "../../cards/report/summary.js";
import { printable, wrapWords } from "../../core/text.js";
import { colour } from "../terminal/colour.js";
import { terminalWidth } from "../terminal/output.js";

const LABEL_WIDTH = 11;
const WIDEST = 100;

/** Each line keeps its indentation. Among several, the rest of a long one hangs, so as not to pass for the next. */
function wrapLines(text: string, width: number): string[] {
  const lines = text.split("\n");
  return lines.flatMap((line) => {
    const indent = " ".repeat(Math.max(0, line.search(/[^ ]/)));
    const hang = lines.length > 1 ? "    " : "";
    const parts = wrapWords(printable(line.slice(indent.length)), Math.max(20, width - indent.length - hang.length));
    return parts.map((part, i) => indent + (i > 0 ? hang : "") + part);
  });
}

/** The summary as a page: labels on the left, text wrapped on the right. */
export function summaryText({ name }: GameModel, file: string, { facts, round, match }: Summary): string[] {
  const width = Math.min(WIDEST, terminalWidth());
  const row = (label: string, text: string, number = ""): string[] =>
    wrapLines(text, width - LABEL_WIDTH - number.length).map((line, i) =>
      i === 0
        ? `  ${colour.cyan(label.padEnd(LABEL_WIDTH - 2))}${colour.dim(number)}${line}`
        : " ".repeat(LABEL_WIDTH + number.length) + line,
    );
  return [
    `${colour.bold(printable(name))}  ${colour.dim(printable(file))}`,
    "",
    ...facts.flatMap(([label, text]) => row(label, text)),
    "",
    ...round.flatMap((text, i) => row(i === 0 ? "Round" : "", text, `${i + 1}. `)),
    ...row("Match", match),
    "",
  ];
}
