import { type Diagnostic, errorAt } from "../../../core/diagnostics.js";
import type { Position } from "../../../core/origin.js";
import type { YamlNode } from "./tree.js";

// Word processors, chats and web pages put these in. They look like spaces and quotes, but to YAML they are letters.
const ODD_SPACE = "[\\u00a0\\u2000-\\u200b\\u202f\\u205f\\u3000]";
const ANY_ODD = new RegExp(`${ODD_SPACE}|[“„‘«]`);
const SPACE_IN_STRUCTURE = new RegExp(`(?<=^ *(?:- +)*-?|^[^#"'\\n]{0,200}:)${ODD_SPACE}`, "m");
const SPACE_IN_KEY = new RegExp(`^-?${ODD_SPACE}|:${ODD_SPACE}`);
const OPEN_QUOTE = /^(“[^”"]*|„[^“”"]*|‘[^’']*|«[^»]*)$/;

function firstOf<T>(items: readonly T[], find: (item: T) => Diagnostic | undefined): Diagnostic | undefined {
  return items.reduce<Diagnostic | undefined>((found, item) => found ?? find(item), undefined);
}

/** The first such character that has changed what the document means. `isBroken` says that it has a syntax error. */
export function findTypography(
  root: YamlNode | undefined,
  text: string,
  isBroken: boolean,
  positionAt: (offset: number) => Position,
): Diagnostic | undefined {
  if (!ANY_ODD.test(text)) return undefined;
  const oddSpace = (offset: number): Diagnostic => {
    const code = text.charCodeAt(offset).toString(16).toUpperCase().padStart(4, "0");
    const message = `This is a no-break or other special space (U+${code}), which YAML does not take for a space.`;
    return errorAt(
      positionAt(offset),
      "syntax",
      message,
      "It comes with pasted text. Replace each with a plain space.",
    );
  };
  const inStructure = isBroken || root?.kind === "scalar" ? text.search(SPACE_IN_STRUCTURE) : -1;
  if (inStructure >= 0) return oddSpace(inStructure);
  const search = (node: YamlNode | undefined, isKey = false): Diagnostic | undefined => {
    if (node?.kind === "list") return firstOf(node.items, (item) => search(item));
    if (node?.kind === "map") return firstOf(node.pairs, ({ key, value }) => search(key, true) ?? search(value));
    if (node?.kind !== "scalar" || node.style !== "plain") return undefined;
    const { source, start, end } = node;
    if (isKey && SPACE_IN_KEY.test(source)) return oddSpace(start + source.search(new RegExp(ODD_SPACE)));
    if (!OPEN_QUOTE.test(source) || !/^\s*[,:#].*[”“’»]/.test(text.slice(end, end + 500))) return undefined;
    const message = "YAML does not take curly quotes for quotes, so it cuts this text short.";
    return errorAt(positionAt(start), "syntax", message, 'Use straight quotes: "like this".');
  };
  return search(root);
}
