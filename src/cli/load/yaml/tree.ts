// A YAML document as both parsers give it. Offsets are into its text.

export const DEEPEST_NESTING = 64;

export type ScalarStyle = "plain" | "single" | "double" | "literal" | "folded";

export interface ScalarNode {
  readonly kind: "scalar";
  readonly style: ScalarStyle;
  /** Its text, unquoted and unfolded, and what that means: "010" and 10. */
  readonly source: string;
  readonly value: unknown;
  /** With its quotes, or its header such as `|`. */
  readonly start: number;
  readonly end: number;
  readonly anchor?: string;
}

export interface Pair {
  readonly key?: YamlNode;
  readonly value?: YamlNode;
}

export interface MapNode {
  readonly kind: "map";
  readonly pairs: readonly Pair[];
  /** Whether it is written in brackets. */
  readonly isFlow: boolean;
  readonly start: number;
  readonly anchor?: string;
}

export interface ListNode {
  readonly kind: "list";
  readonly items: readonly YamlNode[];
  readonly isFlow: boolean;
  readonly start: number;
  readonly anchor?: string;
}

export interface AliasNode {
  readonly kind: "alias";
  readonly name: string;
  readonly start: number;
}

export type YamlNode = ScalarNode | MapNode | ListNode | AliasNode;

export function keyText(key: YamlNode | undefined): string {
  return key?.kind === "scalar" ? key.source.normalize("NFC") : "";
}

export function isMergeKey(key: YamlNode | undefined): boolean {
  return key?.kind === "scalar" && key.style === "plain" && key.source === "<<";
}

const COMMENT = /[ \t]*,?[ \t]*#([^\n]*)/y;

/** The comment that follows a scalar on its line, without the #. */
export function commentAfter({ end }: ScalarNode, text: string): string | undefined {
  COMMENT.lastIndex = end;
  return COMMENT.exec(text)?.[1];
}
