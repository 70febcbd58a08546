import { isSeq, parseDocument } from "yaml";
import { BLOCK_NAMES } from "../../../cards/build/blocks/specs.js";
import { Problems } from "../../../core/diagnostics.js";
import { findName, foldName } from "../../../core/names.js";
import { count, grouped, quote } from "../../../core/words.js";
import { toData } from "../../load/yaml/to-data.js";
import { treeOf } from "../../load/yaml/tolerant-parser.js";
import { UsageError } from "../../usage-error.js";

/** One `--set` or `--vary`. */
export interface TypedSetting {
  readonly path: readonly string[];
  readonly choices: readonly { readonly label: string; readonly value: unknown }[];
}

const EXAMPLE = "Write it like cardsInHand=5,7 or numbers.prize=1..6.";

const LONGEST_RANGE = 1000;

/** "2..5" as its numbers. Any other value stands for itself. */
function valuesIn(value: unknown, text: string): { readonly value: unknown; readonly text: string }[] {
  const [from, to] = /^(-?\d+)\s*\.\.\s*(-?\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (from === undefined) return [{ value, text }];
  if (to < from) throw new UsageError(`The range ${text} runs backwards.`, `Write ${to}..${from}.`);
  if (to - from >= LONGEST_RANGE)
    throw new UsageError(
      `The range ${text} has more than the limit of ${grouped(LONGEST_RANGE)} values.`,
      "List some, with commas.",
    );
  return Array.from({ length: to - from + 1 }, (_, i) => ({ value: from + i, text: String(from + i) }));
}

/** The values are read as the items of a YAML list, so they mean what they would in a file. */
export function readSetting(typed: string): TypedSetting {
  const [, key = "", values = ""] = /^([^=]*)=(.*)$/s.exec(typed) ?? [];
  const text = `[${values}]`;
  const document = parseDocument(text);
  // A card's name may have a point in it: cards.Mr. Black.copies.
  const path = (/^(\s*cards)\.(.+)\.([^.]+)$/i.exec(key)?.slice(1) ?? key.split(".")).map((part) => part.trim());
  const { contents } = document;
  if (path.includes("") || document.errors.length > 0 || !isSeq(contents) || contents.items.length === 0) {
    throw new UsageError(`Cannot read the setting ${quote(typed)}.`, EXAMPLE);
  }
  const problems = new Problems();
  const data = toData(treeOf(contents), text, () => ({ file: "--set" }), problems).data as unknown[];
  problems.throwIfAny();
  const all = contents.items.flatMap(({ range }, i) => valuesIn(data[i], text.slice(range[0], range[1])));
  const isPlayers = foldName(key) === "players";
  const choices = all.map(({ value, text }) => {
    const isCount = isPlayers && typeof value === "number";
    return { label: isCount ? count(value, "player") : `${key.trim()}=${text}`, value };
  });
  if (isPlayers) return { path: ["players"], choices };
  // A block's option needs no "change." before it.
  return { path: path.length > 1 && findName(path[0], BLOCK_NAMES) ? ["change", ...path] : path, choices };
}
