import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseQuickly } from "../../src/cli/load/yaml/quick-parser.js";
import { parseTolerantly } from "../../src/cli/load/yaml/tolerant-parser.js";
import { root } from "../support/cli.js";
import { runs } from "../support/runs.js";

const SHIPPED = ["levels", "games"].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => readFileSync(join(root, folder, file), "utf8")),
);

const SLIPS = [
  ...[
    " ",
    "\n",
    "\n  ",
    "\t",
    ":",
    ": ",
    "- ",
    "? ",
    " #",
    '"',
    "'",
    "[",
    "]",
    "{",
    "}",
    ", ",
    "\\",
    "\u00a0",
    "\ufeff",
  ],
  ...["|", "|-", "|+", "|2", ">", "&a ", "*a", "!!str ", "---\n", "...\n", "~", "null", "010", "0x1F", ".5", "1e999"],
];

/** All that the loader reads of a tree. The parsers differ on where an empty value lies, and on a block's last blanks. */
function asRead(node) {
  if (node?.kind === "list") return { ...node, items: node.items.map(asRead) };
  if (node?.kind === "map") return { ...node, pairs: node.pairs.map(({ key, value }) => [asKey(key), asRead(value)]) };
  if (!node || (node.style === "plain" && node.source === "")) return "empty";
  return ["literal", "folded"].includes(node.style) ? { ...node, end: undefined } : node;
}

/** A list or a map is refused as a key, whatever is in it. */
const asKey = (key) => (key?.kind === "scalar" ? asRead(key) : key?.kind);

function expectAgreement(text) {
  const quick = parseQuickly(text);
  if (!quick || quick.kind === "scalar") return false;
  const { root, firstError } = parseTolerantly(text);
  expect(firstError?.message).toBeUndefined();
  expect(asRead(quick)).toEqual(asRead(root));
  return true;
}

test("both parsers read the shipped files alike, and the quick one takes nearly all", () => {
  expect(SHIPPED.filter(expectAgreement).length).toBeGreaterThan(0.9 * SHIPPED.length);
});

test("what the quick parser takes of a mistyped file, the tolerant one reads alike", () => {
  const entries = SHIPPED.flatMap((text) => text.split(/^(?=\w)/m)).map((entry) => entry.split("\n", 6).join("\n"));
  const slips = fc.array(fc.tuple(fc.nat(300), fc.constantFrom(...SLIPS), fc.nat(2)), { minLength: 1, maxLength: 3 });
  let taken = 0;
  fc.assert(
    fc.property(fc.constantFrom(...entries), slips, (entry, made) => {
      const mistyped = made.reduce((text, [place, slip, lost]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + slip + text.slice(at + lost);
      }, entry);
      if (expectAgreement(mistyped)) taken++;
    }),
    runs(1500),
  );
  expect(taken).toBeGreaterThan(100);
});

test.each([
  ["a tab that indents", "\tlanes: 2"],
  ["a key after a bracket", "car: { tank: 1 }lanes: 2"],
  ["an indented document mark", "  ---\nlanes: 2"],
  ["a second document", "lanes: 2\n---\nlanes: 3"],
  ["a document after an end mark", "...\nlanes: 2"],
  ["a directive", "%YAML 1.1\n---\nintro: no"],
  ["a tag", "seed: !!str 10"],
  ["an anchor", "name: &a b: c"],
  ["an empty item", "sections:\n  -\n"],
  ["a number past the largest", "seed: 3e4512"],
  ["a block with its indentation given", "name: |2\n   a\n"],
])("%s is left to the tolerant parser", (_, text) => {
  expect(parseQuickly(text)).toBeUndefined();
});
