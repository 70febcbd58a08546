// The yaml package reads on past a mistake, so that the rest of the tree can tell its cause.
import {
  CST,
  isAlias,
  isMap,
  isPair,
  isSeq,
  Lexer,
  type Pair,
  type ParsedNode,
  parseDocument,
  type Scalar,
  type YAMLError,
} from "yaml";
import { DEEPEST_NESTING, type MapNode, type ScalarStyle, type YamlNode } from "./tree.js";

const UNCOUNTED = ["space", "scalar-mark", "doc-mode", "flow-error-end", "comment"];
const STYLES: Record<Scalar.Type, ScalarStyle> = {
  PLAIN: "plain",
  QUOTE_SINGLE: "single",
  QUOTE_DOUBLE: "double",
  BLOCK_LITERAL: "literal",
  BLOCK_FOLDED: "folded",
};

export interface Parsed {
  readonly root?: YamlNode;
  readonly firstError?: YAMLError;
}

type ParsedPair = Pair<ParsedNode | null, ParsedNode | null>;

/** One of the package's own nodes, as one of ours. What lies deeper than the limit is left out. */
export function treeOf(node: ParsedNode | ParsedPair, depth = 0): YamlNode {
  const inner = (part: ParsedNode | ParsedPair): YamlNode => treeOf(part, depth + 1);
  const pairOf = ({ key, value }: ParsedPair): MapNode["pairs"][number] => ({
    key: key ? inner(key) : undefined,
    value: value ? inner(value) : undefined,
  });
  // The items of a list with the tag !!omap or !!pairs.
  if (isPair(node)) return { kind: "map", pairs: [pairOf(node)], isFlow: true, start: node.key?.range?.[0] ?? 0 };
  const [start, end] = node.range ?? [0, 0];
  const { anchor } = node;
  if (depth > DEEPEST_NESTING) return { kind: "list", items: [], isFlow: true, start };
  if (isAlias(node)) return { kind: "alias", name: node.source, start };
  if (isSeq(node)) return { kind: "list", items: node.items.map(inner), isFlow: !!node.flow, start, anchor };
  if (isMap(node)) return { kind: "map", pairs: node.items.map(pairOf), isFlow: !!node.flow, start, anchor };
  const { type = "PLAIN", source = "", value } = node;
  return { kind: "scalar", style: STYLES[type], source, value, start, end, anchor };
}

/** The type of each key, value, punctuation mark and line end, without building anything. */
export function* tokensIn(text: string): Generator<string> {
  for (const token of new Lexer().lex(text)) {
    const type = token === CST.SCALAR ? "scalar-mark" : (CST.tokenType(token) ?? "");
    if (!UNCOUNTED.includes(type)) yield type;
  }
}

export function parseTolerantly(text: string): Parsed {
  // Keys given twice are found while converting: the parser's own check is quadratic.
  const options = { prettyErrors: false, uniqueKeys: false, logLevel: "error" } as const;
  const { contents, errors, warnings } = parseDocument(text, options);
  const [firstError] = [...errors, ...warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
  return { root: contents ? treeOf(contents) : undefined, firstError };
}
