import { isMap, isSpelled, type Spelled } from "../../../core/data.js";
import { DefinitionError, errorAt, type Problems, relatedAt } from "../../../core/diagnostics.js";
import type { Position } from "../../../core/origin.js";
import { grouped, quote } from "../../../core/words.js";
import {
  type AliasNode,
  commentAfter,
  DEEPEST_NESTING,
  isMergeKey,
  keyText,
  type MapNode,
  type ScalarNode,
  type YamlNode,
} from "./tree.js";

const MOST_ALIASED_VALUES = 100_000;
const MOST_ALIASED_CHARACTERS = 20_000_000;

function scalarData({ value, source }: ScalarNode): unknown {
  if (typeof value === "string" || String(value) === source) return value;
  if (value === null && ["", "~"].includes(source)) return null;
  return { kind: "spelled", value, source } satisfies Spelled;
}

/**
 * Turns a parsed document into plain data, following aliases and merge keys within limits. Unlike the parsers' own
 * conversion, it keeps the source text of keys and of scalars such as `010`. A key given twice goes to `problems`,
 * and its first value counts; anything worse throws a `DefinitionError`.
 */
export function toData(
  root: YamlNode | undefined,
  text: string,
  positionAt: (offset: number) => Position,
  problems: Problems,
): { data: unknown; anchored: ReadonlyMap<AliasNode, YamlNode> } {
  const anchors = new Map<string, YamlNode>();
  const anchored = new Map<AliasNode, YamlNode>();
  let [aliasedValues, aliasedCharacters] = [0, 0];
  const positionOf = (node?: YamlNode): Position => positionAt(node?.start ?? 0);
  const refuse = (node: YamlNode | undefined, code: string, message: string, hint?: string): DefinitionError =>
    new DefinitionError([errorAt(positionOf(node), code, message, hint)]);

  function countText(node: YamlNode | undefined, alias?: AliasNode): void {
    if (alias && node?.kind === "scalar") aliasedCharacters += node.source.length;
    if (aliasedCharacters <= MOST_ALIASED_CHARACTERS) return;
    throw refuse(
      alias,
      "limit",
      `Aliases repeat more than the limit of ${grouped(MOST_ALIASED_CHARACTERS)} characters.`,
    );
  }

  function mapData({ pairs }: MapNode, depth: number, alias?: AliasNode): unknown {
    const entries = new Map<string, unknown>();
    const written = new Map<string, YamlNode>();
    for (const { key, value } of pairs) {
      countText(key, alias);
      const name = keyText(key);
      if (key?.kind !== "scalar" || name === "__proto__")
        throw refuse(key, "syntax", "This cannot be a key.", "Use a plain name.");
      const data = convert(value, depth + 1, alias);
      if (isMergeKey(key)) {
        for (const merged of [data].flat()) {
          if (!isMap(merged) || isSpelled(merged)) throw refuse(key, "syntax", "<< merges maps only.");
          for (const [other, part] of Object.entries(merged)) if (!entries.has(other)) entries.set(other, part);
        }
      } else if (written.has(name)) {
        const twice = errorAt(positionOf(key), "duplicate-key", `${quote(name)} is given twice.`, "Keep one of them.");
        problems.add({ ...twice, related: relatedAt(positionOf(written.get(name)), "first given here") });
      } else {
        written.set(name, key);
        entries.set(name, data);
      }
    }
    return Object.fromEntries(entries);
  }

  function convert(node: YamlNode | undefined, depth: number, alias?: AliasNode): unknown {
    if (depth > DEEPEST_NESTING)
      throw refuse(alias ?? node, "limit", `Nesting goes deeper than the limit of ${DEEPEST_NESTING}.`);
    if (alias && ++aliasedValues > MOST_ALIASED_VALUES) {
      throw refuse(alias, "limit", `Aliases repeat more than the limit of ${grouped(MOST_ALIASED_VALUES)} values.`);
    }
    if (!node) return null;
    if (node.kind === "alias") {
      const target = anchored.get(node) ?? anchors.get(node.name);
      if (!target)
        throw refuse(
          node,
          "syntax",
          `No &${node.name} comes before this alias.`,
          "Text that starts with * needs quotes.",
        );
      anchored.set(node, target);
      return convert(target, depth, alias ?? node);
    }
    if (!alias && node.anchor) anchors.set(node.anchor, node);
    if (node.kind === "list") return node.items.map((item) => convert(item, depth + 1, alias));
    if (node.kind === "map") return mapData(node, depth, alias);
    countText(node, alias);
    const comment = node.style === "plain" && typeof node.value === "string" && commentAfter(node, text);
    if (comment && /^\d+\s*$/.test(comment)) {
      throw refuse(
        node,
        "syntax",
        `YAML cuts this text at #${comment}, which starts a comment.`,
        "Put the text in quotes.",
      );
    }
    return scalarData(node);
  }

  return { data: convert(root, 0), anchored };
}
