import { foldName } from "../../../core/names.js";
import { type InText, KEY, type Origin, type Position } from "../../../core/origin.js";
import { offsetInQuoted } from "../text-position.js";
import { type AliasNode, isMergeKey, keyText, type Pair, type YamlNode } from "./tree.js";

function offsetInScalar(node: YamlNode | undefined, source: string, inText: InText): number {
  const start = node?.start ?? 0;
  if (node?.kind !== "scalar") return start;
  if (node.style === "double") return offsetInQuoted(source, start, "backslash", inText);
  if (node.style === "single" || node.style === "plain") return offsetInQuoted(source, start, node.style, inText);
  let lineStart = source.indexOf("\n", start) + 1;
  if (node.style === "folded" || node.value !== inText.text) return offsetInQuoted(source, lineStart, "plain", inText);
  // Each row of a | block is the end of a line. Counting characters would be slow in a grid of millions.
  for (let row = 0; row < inText.row; row++) lineStart = source.indexOf("\n", lineStart) + 1 || source.length;
  const lineEnd = source.indexOf("\n", lineStart);
  const { length } = inText.text.split("\n", inText.row + 1)[inText.row] ?? "";
  return (lineEnd < 0 ? source.length : lineEnd) - length + Math.min(inText.offset, length);
}

/** Finds parts of a YAML document by their path. A path that leads nowhere gives the last place on its way. */
export function originIn(
  root: YamlNode | undefined,
  source: string,
  anchored: ReadonlyMap<AliasNode, YamlNode>,
  positionAt: (offset: number) => Position,
): Origin {
  const resolved = (node?: YamlNode): YamlNode | undefined => (node?.kind === "alias" ? anchored.get(node) : node);

  function pairIn(node: YamlNode | undefined, name: string): Pair | undefined {
    if (node?.kind !== "map") return undefined;
    const own =
      node.pairs.find(({ key }) => keyText(key) === name) ??
      node.pairs.find(({ key }) => foldName(keyText(key)) === foldName(name));
    if (own) return own;
    const merged = node.pairs.filter(({ key }) => isMergeKey(key)).map(({ value }) => resolved(value));
    const maps = merged.flatMap((part) => (part?.kind === "list" ? part.items.map(resolved) : [part]));
    return maps.map((map) => pairIn(map, name)).find(Boolean);
  }

  return (...path) => {
    let node = root;
    let key: YamlNode | undefined;
    for (const step of path) {
      const holder = resolved(node);
      if (typeof step === "object") return positionAt(offsetInScalar(holder, source, step));
      if (step === KEY) node = key ?? node;
      else if (typeof step === "number" && holder?.kind === "list" && holder.items[step])
        [key, node] = [undefined, holder.items[step]];
      else {
        const pair = pairIn(holder, String(step));
        if (!pair) break;
        [key, node] = [pair.key, pair.value];
      }
    }
    // A value that starts on a later line, or is empty, is best shown by its key.
    const isBlock = (node?.kind === "map" || node?.kind === "list") && !node.isFlow;
    const shown = key && (isBlock || !node || (node.kind === "scalar" && node.source === "")) ? key : node;
    return positionAt(shown?.start ?? 0);
  };
}
