// js-yaml is three times as quick as the tolerant parser, and half as much to load. But it stops at the first mistake.
import {
  COLLECTION_STYLE,
  CORE_SCHEMA,
  EVENT_ID,
  type Event,
  getScalarValue,
  type MappingEvent,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  type SequenceEvent,
  YAMLException,
} from "js-yaml";
import type { Pair, ScalarNode, ScalarStyle, YamlNode } from "./tree.js";

const STYLES: Record<ScalarEvent["style"], ScalarStyle> = {
  [SCALAR_STYLE.PLAIN]: "plain",
  [SCALAR_STYLE.SINGLE_QUOTED]: "single",
  [SCALAR_STYLE.DOUBLE_QUOTED]: "double",
  [SCALAR_STYLE.LITERAL_BLOCK]: "literal",
  [SCALAR_STYLE.FOLDED_BLOCK]: "folded",
};
const BLOCK_HEADER = /[|>][-+]?(?:[ \t]+#.*|[ \t]*)$/m;
const COLON = / *: */y;
/** Where js-yaml lets pass what is a mistake: tabs that indent, and stray marks of a document's start or end. */
const DOUBTFUL = /^ *\t|^ +---|^\.\.\.|\ufeff/m;

class TreeBuilder {
  /** False once the document has something that is left to the tolerant parser. */
  isSimple = true;
  private readonly text: string;
  private readonly events: readonly Event[];
  /** Past the document's own event. */
  private next = 1;
  /** Where the last key or value ended. */
  private offset = 0;

  constructor(text: string, events: readonly Event[]) {
    this.text = text;
    this.events = events;
  }

  get hasMoreDocuments(): boolean {
    return this.next + 1 < this.events.length;
  }

  node(isValueOfKey = false): YamlNode {
    const event = this.events[this.next++] as MappingEvent | SequenceEvent | ScalarEvent;
    if (event.type !== EVENT_ID.SCALAR) return this.collection(event);
    // What is empty has no offset here. A key tells where its value would be, but nothing does for an item.
    if (event.valueStart < 0 && !isValueOfKey) this.isSimple = false;
    const scalar = this.scalar(event);
    this.offset = scalar.end;
    return scalar;
  }

  private collection({ type, style, start }: MappingEvent | SequenceEvent): YamlNode {
    const isFlow = style === COLLECTION_STYLE.FLOW;
    if (type === EVENT_ID.SEQUENCE) {
      const items: YamlNode[] = [];
      while (!this.takeEnd()) items.push(this.node());
      return { kind: "list", items, isFlow, start };
    }
    const pairs: Pair[] = [];
    while (!this.takeEnd()) {
      const { text } = this;
      const key = this.node();
      // js-yaml lets a key follow a closing bracket on its line.
      if (!isFlow && pairs.length > 0 && text.slice(text.lastIndexOf("\n", key.start) + 1, key.start).trim() !== "")
        this.isSimple = false;
      pairs.push({ key, value: this.node(true) });
    }
    return { kind: "map", pairs, isFlow, start };
  }

  private takeEnd(): boolean {
    if (this.events[this.next].type !== EVENT_ID.POP) return false;
    this.next++;
    return true;
  }

  private scalar(event: ScalarEvent): ScalarNode {
    const { text, offset } = this;
    const style = STYLES[event.style];
    const source = getScalarValue(text, event);
    let { valueStart: start, valueEnd: end } = event;
    if (start < 0) {
      COLON.lastIndex = offset;
      start = end = COLON.test(text) ? COLON.lastIndex : offset;
    } else if (style === "single" || style === "double") {
      start--;
      end++;
    } else if (style !== "plain") {
      const headerLine = Math.max(offset, text.lastIndexOf("\n", start - 2) + 1);
      const header = text.slice(headerLine, start).search(BLOCK_HEADER);
      // The two parsers do not always count an indentation such as |2 from the same place.
      if (header < 0) this.isSimple = false;
      start = headerLine + header;
    }
    const value = style === "plain" ? CORE_SCHEMA.resolveImplicitScalarTag(source).value : source;
    // js-yaml takes a number such as 1e999 for text.
    if (style === "plain" && value === source && Math.abs(Number(source)) === Infinity) this.isSimple = false;
    return { kind: "scalar", style, source, value, start, end };
  }
}

function isBare(event: Event): boolean {
  if (event.type === EVENT_ID.DOCUMENT) return event.directives.length === 0;
  return event.type === EVENT_ID.POP || (event.type !== EVENT_ID.ALIAS && event.anchorStart < 0 && event.tagStart < 0);
}

/** The tree of one sound document without anchors, tags or directives. Any other text gives undefined. */
export function parseQuickly(text: string): YamlNode | undefined {
  if (DOUBTFUL.test(text)) return undefined;
  let events: Event[];
  try {
    events = parseEvents(text, {});
  } catch (thrown) {
    if (thrown instanceof YAMLException) return undefined;
    throw thrown;
  }
  if (events.length === 0 || !events.every(isBare)) return undefined;
  const builder = new TreeBuilder(text, events);
  const root = builder.node();
  return builder.isSimple && !builder.hasMoreDocuments ? root : undefined;
}
