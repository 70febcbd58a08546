import { DefinitionError, errorAt, Problems } from "../../../core/diagnostics.js";
import type { Located } from "../../../core/inherit.js";
import { grouped } from "../../../core/words.js";
import { extensionOf } from "../find-files.js";
import type { BlockTexts } from "../language.js";
import { readText } from "../text-file.js";
import { positionsIn } from "../text-position.js";
import { findSpoiledTexts } from "./block-texts.js";
import { originIn } from "./origin.js";
import { parseQuickly } from "./quick-parser.js";
import { explainSyntaxError } from "./syntax-errors.js";
import { toData } from "./to-data.js";
import type { Parsed } from "./tolerant-parser.js";
import tolerantParser from "./tolerant-parser.late.js";
import { DEEPEST_NESTING } from "./tree.js";
import { findTypography } from "./typography.js";

const MOST_TOKENS = 500_000;
const MOST_LINES = 500_000;

/** The limit that a text is past, in words. */
function limitPassed(text: string): string | undefined {
  if (text.length < MOST_TOKENS) return undefined;
  let [tokens, lines] = [0, 0];
  for (const token of tolerantParser().tokensIn(text)) {
    if (token === "newline" && ++lines > MOST_LINES) return `${grouped(MOST_LINES)} lines`;
    if (token !== "newline" && ++tokens > MOST_TOKENS)
      return `${grouped(MOST_TOKENS)} keys, values and punctuation marks`;
  }
  return undefined;
}

/** A long track's export is past what the YAML parser reads in good time. It loads, but without line numbers. */
function readLargeExport(file: string, text: string): Located<unknown> {
  try {
    return { data: JSON.parse(text), origin: () => ({ file }) };
  } catch (thrown) {
    throw new DefinitionError([errorAt({ file }, "syntax", (thrown as Error).message)]);
  }
}

export function parseYaml(text: string): Parsed {
  const root = parseQuickly(text);
  return root ? { root } : tolerantParser().parseTolerantly(text);
}

/** Reads a YAML or JSON file as plain data that knows its lines. Throws a `DefinitionError`, but for mere `slips`. */
export function readYaml(file: string, slips: Problems, texts: BlockTexts = {}): Located<unknown> {
  const text = readText(file);
  const limit = limitPassed(text);
  if (limit && extensionOf(file) === ".json" && /^\s*\{\s*"kind"\s*:/.test(text)) return readLargeExport(file, text);
  if (limit) throw new DefinitionError([errorAt({ file }, "limit", `The file has more than the limit of ${limit}.`)]);
  const positionAt = positionsIn(file, text);
  const { root, firstError } = parseYaml(text);
  const problems = new Problems();
  const typography =
    firstError?.code === "RESOURCE_EXHAUSTION" ? undefined : findTypography(root, text, !!firstError, positionAt);
  if (typography) throw new DefinitionError([typography]);
  if (firstError?.code !== "TAB_AS_INDENT") {
    for (const spoiled of findSpoiledTexts(root, text, texts, positionAt)) problems.add(spoiled);
  }
  // After the first syntax error, the parser's other complaints are mostly its echoes.
  if (problems.count === 0 && firstError)
    problems.add(explainSyntaxError(firstError, text, positionAt, DEEPEST_NESTING));
  problems.throwIfAny();
  const { data, anchored } = toData(root, text, positionAt, slips);
  return { data, origin: originIn(root, text, anchored, positionAt) };
}
