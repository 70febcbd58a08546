import { type Diagnostic, errorAt } from "../../../core/diagnostics.js";
import type { Position } from "../../../core/origin.js";
import type { Keys } from "../../../core/schema/parts.js";
import type { BlockTexts } from "../language.js";
import { commentAfter, type ScalarNode, type YamlNode } from "./tree.js";

const DEEPEST_TEXT = 6;

type Damage = "nested" | "cut" | "folded";

const GRID_DAMAGE: Record<Damage, string> = {
  nested: "YAML read this grid as nested lists and maps, because of its - and ? cells.",
  cut: "YAML cut this grid at #, which starts a comment.",
  folded: "YAML folded this grid's rows into one line.",
};

const RULES_DAMAGE: Record<Damage, string> = {
  nested: "YAML read these rules as a map or a list, because of a colon, a dash or a bracket.",
  cut: "YAML cut these rules at #, which starts a comment.",
  folded: "YAML folded the lines of these rules into one.",
};

/** Whether a comment stands where a row would: between a key and its value, after the value, or indented below it. */
function hasCommentForRow(key: ScalarNode, node: ScalarNode, text: string): boolean {
  if (text.slice(key.end, node.start).includes("#") || commentAfter(node, text) !== undefined) return true;
  const below = /^[ \t]*\n\s*#/.exec(text.slice(node.end, node.end + 500))?.[0] ?? "";
  const indent = below.length - below.lastIndexOf("\n") - 2;
  return below !== "" && indent > key.start - text.lastIndexOf("\n", key.start) - 1;
}

/** What YAML did to a drawing that was not written as a `|` block, if anything. */
function damageToGrid(key: ScalarNode, node: YamlNode | undefined, text: string): Damage | undefined {
  const startsNested = /^ *: *[-?] /.test(text.slice(key.end, key.end + 80));
  if (startsNested || node?.kind === "list" || node?.kind === "map") return "nested";
  if (node?.kind !== "scalar" || node.style === "literal") return undefined;
  if (node.style === "plain" && hasCommentForRow(key, node, text)) return "cut";
  const written = text.slice(node.start, node.end).trim();
  const rows = written.split("\n").length - (node.style === "folded" ? 1 : 0);
  return rows > 1 && !written.includes("\\n") ? "folded" : undefined;
}

/** The same for rules, in which # starts a comment too, and a line goes on while a bracket is open. */
function damageToRules(node: YamlNode | undefined, text: string): Damage | undefined {
  if (node?.kind === "list" || node?.kind === "map") return "nested";
  if (node?.kind !== "scalar" || node.style === "literal") return undefined;
  const value = String(node.value);
  if (node.style === "plain" && commentAfter(node, text) && value.split('"').length % 2 === 0) return "cut";
  const written = text.slice(node.start, node.end);
  if (node.style === "double" && written.includes("\\n")) return undefined;
  const statements = (lines: string): number =>
    lines.replace(/\([^()]*\)|\[[^[\]]*\]/g, "()").match(/^.*\S/gm)?.length ?? 0;
  return statements(written) - (node.style === "folded" ? 1 : 0) > statements(value) ? "folded" : undefined;
}

/**
 * Finds the grids and rules that YAML folded, cut or nested. It works on a document with syntax errors, which they
 * often cause.
 */
export function findSpoiledTexts(
  root: YamlNode | undefined,
  text: string,
  { isDrawing, isRules }: BlockTexts,
  positionAt: (offset: number) => Position,
): Diagnostic[] {
  const found: Diagnostic[] = [];
  const search = (node: YamlNode | undefined, keys: Keys): void => {
    if (keys.length >= DEEPEST_TEXT) return;
    if (node?.kind === "list") for (const [i, item] of node.items.entries()) search(item, [...keys, i]);
    if (node?.kind !== "map") return;
    for (const { key, value } of node.pairs) {
      if (key?.kind !== "scalar") continue;
      const path = [...keys, key.source.toLowerCase()];
      const report = (code: string, message: string | undefined, lines: string): void => {
        const hint =
          node.isFlow && code !== "grid-not-block"
            ? "Inside { }, put the text in quotes."
            : `Write "${key.source}: |" and put the ${lines}.`;
        if (message) found.push(errorAt(positionAt(key.start), code, message, hint));
      };
      if (isDrawing?.(path) && key.source !== "<<") {
        const damage = damageToGrid(key, value, text);
        report(
          "grid-not-block",
          damage && GRID_DAMAGE[damage],
          "rows on the lines below it, indented, one for each lane",
        );
      } else if (isRules?.(path)) {
        const damage = damageToRules(value, text);
        report("rules-not-block", damage && RULES_DAMAGE[damage], "rules on the lines below it, indented");
      } else search(value, path);
    }
  };
  search(root, []);
  return found;
}
