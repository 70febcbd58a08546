import { kindOf } from "../../core/diagnostics.js";
import { blocksIn, isPhase, isRules, type Step } from "../model/blocks.js";
import type { Deck } from "../model/deck.js";
import { LIMITS } from "../model/limits.js";
import { lineCount } from "../rules/syntax/lines.js";
import parser from "../rules/syntax/parse.late.js";
import type { Statement } from "../rules/syntax/tree.js";

function statementsIn(round: readonly Step[]): string[] {
  const hooks = blocksIn(round, "tricks").flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
  return [...round.filter(isRules).map(({ rules }) => rules), ...hooks];
}

/** Whether these steps may move any card and set any counter. An `if` or a `where` only reads, and does not count. */
export function hasStatementsOrPhase(steps: readonly Step[]): boolean {
  return steps.some(isPhase) || statementsIn(steps).length > 0;
}

const hasNode = (tree: unknown, kind: string): boolean =>
  typeof tree === "object" &&
  tree !== null &&
  (kindOf(tree) === kind || Object.values(tree).some((part) => hasNode(part, kind)));

/** Whether any text of the game has such a statement. What cannot be read is reported when the rules are checked. */
function hasStatement(
  kind: Statement["kind"],
  round: readonly Step[],
  { cards, leftOut = [] }: Deck,
  define: string,
): boolean {
  const texts = new Set([...statementsIn(round), ...[...cards, ...leftOut].map(({ effect = "" }) => effect)]);
  const has = (text: string, parse: "parseRules" | "parseDefinitions"): boolean =>
    text.toLowerCase().includes(kind.split(" ")[0]) &&
    lineCount(text) <= LIMITS.ruleLines &&
    hasNode(
      parser()[parse](text, () => {}),
      kind,
    );
  return [...texts].some((text) => has(text, "parseRules")) || has(define, "parseDefinitions");
}

/** Whether a statement gives points. */
export function rulesScore(round: readonly Step[], deck: Deck, define = ""): boolean {
  return hasStatement("score", round, deck, define);
}

/** Whether a phase or a statement may end the match. */
export function rulesEndMatch(round: readonly Step[], deck: Deck, define = ""): boolean {
  return round.some((step) => isPhase(step) && step.endsMatch) || hasStatement("end match", round, deck, define);
}
