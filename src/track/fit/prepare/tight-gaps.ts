// Rounding each move up to whole spots can shut a drawn gap that a timed car really gets through, above all where it must
// cross several lanes. There the moves are rounded down instead, and the fitter keeps away. That alone would be hopeful,
// but the route is checked in continuous time, and a level whose route fails is laid out again without this.
import type { Reach } from "../../drive/reach.js";
import type { Span } from "../../drive/road.js";
import { DRIVE, isSteer, type Shape, type Shapes } from "../../drive/shapes.js";
import { approachTo, leavesWindows } from "../../drive/timed/widest-window.js";
import type { PlacedLevel } from "./placed-level.js";

/** Columns that rounding adds to a move at most: one for its time, and one for the car's tail. */
const MOST_ROUNDING = 2;

function shortened(shape: Shape, move: number, by: number): Shape {
  if (move === DRIVE || shape.span === 0) return shape;
  const lasts = shape.span - shape.settle;
  if (isSteer(move)) return { ...shape, span: Math.max(1, lasts - by) + shape.settle };
  const clearsTo = Math.min(lasts, shape.clearsTo + 1);
  return { ...shape, clearsTo, span: Math.max(1, clearsTo, lasts - by + 1) + shape.settle };
}

/** Opens the gaps of one level that only rounding shuts. */
export class TightGaps {
  private readonly level: PlacedLevel;
  private readonly reach: Reach;
  /** By column, the moves as they were before any was shortened. */
  private readonly rounded = new Map<number, Shapes>();

  constructor(level: PlacedLevel, reach: Reach) {
    this.level = level;
    this.reach = reach;
  }

  /** Lets cars get through `column`, if they do in continuous time. Gives the first column whose moves then changed. */
  open(column: number): number | undefined {
    const { level, reach } = this;
    const { moves } = reach;
    const { road, course } = level;
    if (!course || !leavesWindows(road, course, approachTo(reach, course, { from: column, to: column + 1 })))
      return undefined;
    const span = { from: Math.max(0, column - road.lanes * moves.longest), to: column + 1 };
    const before = moves.shapes.slice(span.from, span.to);
    for (const [i, shapes] of before.entries())
      if (!this.rounded.has(span.from + i)) this.rounded.set(span.from + i, shapes);
    for (let by = 1; by <= MOST_ROUNDING; by++) {
      const shapesAt = (x: number): Shapes =>
        (this.rounded.get(x) as Shapes).map((shape, move) => shortened(shape, move, by));
      if (!this.getsThroughWith(span, shapesAt)) continue;
      const margin = moves.longest + road.longestExtent;
      level.setAside({ from: Math.max(0, span.from - margin), to: Math.min(road.columns, span.to + margin) });
      for (let x = span.from; x < span.to; x++) level.reshape(x, moves.shapes[x]);
      return span.from;
    }
    this.getsThroughWith(span, (x) => before[x - span.from]);
    return undefined;
  }

  private getsThroughWith({ from, to }: Span, shapesAt: (x: number) => Shapes): boolean {
    const { moves } = this.reach;
    for (let x = from; x < to; x++) moves.reshape(x, shapesAt(x));
    moves.refresh(from, to);
    return this.reach.firstBlocked(from, to) === undefined;
  }
}
