import { firstPassing } from "../../../core/bisect.js";
import { EMPTY, type Road, type Span } from "../../drive/road.js";
import type { Fill } from "../../model/design.js";

export interface Limit {
  readonly id: number;
  min: number;
  max: number;
  spacing: number;
  /** How many of these objects the section has, and the sum of their columns. */
  amount: number;
  columnSum: number;
  /** The column of each, in order. It is kept only for `spacing`, since a crowded list is slow to change. */
  readonly columns: number[];
  /** The column of the last one before the section, where spacing reaches back. */
  before: number;
}

/** How far before their even places objects stand on average, in steps between two of them, when they are bunched. */
const BUNCHED = 0.25;

const insertionPoint = (columns: readonly number[], column: number): number =>
  firstPassing(columns, (other) => other >= column);

/** A section's `counts` and `spacing`, and how the road stands against them. */
export class Quota {
  readonly limits: Limit[] = [];
  private readonly byId: (Limit | undefined)[] = [];

  constructor(fill: Fill | undefined, road: Road, span: Span) {
    const limitOf = (object: string): Limit => {
      const id = road.idOf(object);
      const limit = this.byId[id] ?? {
        id,
        min: 0,
        max: Infinity,
        spacing: 0,
        amount: 0,
        columnSum: 0,
        columns: [],
        before: -Infinity,
      };
      if (!this.byId[id]) this.limits.push(limit);
      this.byId[id] = limit;
      return limit;
    };
    for (const { object, min, max } of fill?.counts ?? []) Object.assign(limitOf(object), { min, max });
    for (const { object, columns } of fill?.spacing ?? []) limitOf(object).spacing = columns;
    if (this.limits.length > 0) road.forEachObject(span, (column, _, id) => this.replace(column, EMPTY, id));
  }

  limitOf(id: number): Limit | undefined {
    return this.limits.length === 0 ? undefined : this.byId[id];
  }

  /** Whether one more may stand at `column`. `share` is how much of the most may be used up by now. */
  allows(id: number, column: number, share = 1): boolean {
    const limit = this.limitOf(id);
    if (!limit) return true;
    const { amount, columns, spacing, max, before } = limit;
    if (amount >= max * share) return false;
    const next = insertionPoint(columns, column);
    return (
      column - (next > 0 ? columns[next - 1] : before) >= spacing &&
      (next === columns.length || columns[next] - column >= spacing)
    );
  }

  /** Whether the section can do with one fewer. */
  canSpare(id: number): boolean {
    const limit = this.limitOf(id);
    return !limit || limit.amount > limit.min;
  }

  replace(column: number, before: number, after: number): void {
    if (this.limits.length === 0) return;
    const gone = this.byId[before];
    const come = this.byId[after];
    if (gone) {
      gone.amount--;
      gone.columnSum -= column;
      if (gone.spacing > 0) gone.columns.splice(insertionPoint(gone.columns, column), 1);
    }
    if (come) {
      come.amount++;
      come.columnSum += column;
      if (come.spacing > 0) come.columns.splice(insertionPoint(come.columns, column), 0, column);
    }
  }

  /** The limits that are used up, with their objects crowded towards the start of a span. Chance alone is seldom so uneven. */
  bunched({ from, to }: Span): Limit[] {
    return this.limits.filter(({ amount, columnSum, max }) => {
      const middle = (columnSum / amount - from) / (to - from);
      return amount === max && middle < 0.5 - BUNCHED / max;
    });
  }

  /** The limits whose least count is not reached. */
  short(): Limit[] {
    return this.limits.filter(({ amount, min }) => amount < min);
  }
}
