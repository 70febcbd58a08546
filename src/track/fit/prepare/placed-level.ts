import { firstPassing } from "../../../core/bisect.js";
import { Random } from "../../../core/random.js";
import { zeros } from "../../drive/arrays.js";
import { type Leg, legsOf, Road, type Span } from "../../drive/road.js";
import { type Shapes, UP } from "../../drive/shapes.js";
import { type Course, courseOf } from "../../drive/timed/course.js";
import { timedLegs } from "../../drive/timed/timed-shapes.js";
import { changedCar } from "../../model/car.js";
import { type Cell, type Mark, OPEN, type SectionDesign, type TrackDesign } from "../../model/design.js";
import { handlingOf, roundUp } from "../../model/timing.js";
import { metresText } from "../../model/units.js";
import { Request } from "./request.js";

/** A section with its place on the road. */
export interface PlacedSection extends Leg {
  readonly section: SectionDesign;
  /** What keys its random streams: its name, or else its place. */
  readonly key: string;
  /** Present if the fitter owns spots here. */
  readonly request?: Request;
}

/** A section in which the fitter owns spots. */
export interface FilledSection extends PlacedSection {
  readonly request: Request;
}

export const isFilled = (part: PlacedSection): part is FilledSection => part.request !== undefined;

/** A section's sight, as its designer wrote it. */
export function sightText({ timing }: TrackDesign, { section, car }: PlacedSection): string {
  return timing ? metresText(handlingOf(timing, section.timing).sight) : String(car.sight);
}

/** A design laid out in columns. Its road starts with what was drawn, and the fitter then adds to it. */
export class PlacedLevel {
  readonly design: TrackDesign;
  readonly seed: string;
  /** The sections, with the finish last. */
  readonly parts: readonly PlacedSection[];
  /** Present if the level is timed. */
  readonly course?: Course;
  readonly road: Road;
  /** By column, the lanes that nobody drew, or left to the fitter: where a draw may land. */
  readonly undrawn: Uint16Array;
  /** By column, the lanes of the fitter's spots. */
  readonly owned: Uint16Array;
  /** By column, the slack asked. */
  readonly slack: Uint8Array;
  private readonly legsByPart = new Map<PlacedSection, readonly Leg[]>();
  /** By column, moves that take the place of the car's own there. */
  private readonly reshaped = new Map<number, Shapes>();

  constructor(design: TrackDesign, seed: string) {
    this.design = design;
    this.seed = seed;
    const columns = design.sections.reduce((sum, { segments }) => sum + segments * design.spots, 0);
    this.course = courseOf(design);
    this.road = new Road(design.lanes, columns, design.objects, this.course);
    this.undrawn = zeros(Uint16Array, columns).fill(this.road.allLanes);
    this.owned = zeros(Uint16Array, columns);
    this.slack = zeros(Uint8Array, columns);
    const uses = new Map<string, number>();
    let from = 0;
    this.parts = design.sections.map((section, index) => {
      const leg = { from, to: from + section.segments * design.spots, car: changedCar(design.car, section.car) };
      from = leg.to;
      const label =
        section.name === undefined
          ? `place ${index === design.sections.length - 1 ? "finish" : index}`
          : `name ${section.name}`;
      uses.set(label, (uses.get(label) ?? 0) + 1);
      return {
        from: leg.from,
        to: leg.to,
        car: leg.car,
        section,
        key: `${label} ${uses.get(label)}`,
        request: this.putMarks(section, leg),
      };
    });
    for (const part of this.parts) this.legsByPart.set(part, this.course ? timedLegs(this.course, part) : [part]);
    for (const part of this.parts) if (part.section.checkpoint) this.clearRestart(part);
  }

  /** The first column on which a car that starts at `column` may be asked for an input. */
  runUpEnd(column: number): number {
    const { course, road } = this;
    if (!course) return column;
    const { runUp, spotLength } = course.timing;
    return Math.min(road.columns, roundUp(course.clock.positionAt(course.timeAt(column) + runUp) / spotLength));
  }

  /** Leaves a restarted car its run-up, and then the road to get to any lane. So it can do all that another car can. */
  private clearRestart({ from, car: { startLane } }: PlacedSection): void {
    let to = this.runUpEnd(from);
    for (let steers = Math.max(startLane, this.road.lanes - 1 - startLane); steers > 0; steers--)
      to += this.ownLegs(this.partAt(to)).find((leg) => leg.to > to)?.shapes?.[UP].span ?? 0;
    this.setAside({ from, to });
  }

  /** Whether an object on a spot would be a block under the tail of a car that restarts at the next section. */
  blocksRestart(column: number, lane: number, id: number): boolean {
    const { road, course, design } = this;
    if (!course || lane !== design.car.startLane || !road.isBlock(id)) return false;
    const { to } = this.partAt(column);
    const passed = roundUp(course.encounter(column, id).passedAt / course.timing.spotLength);
    return passed > to && this.partAt(to).section.checkpoint === true;
  }

  /** A stream of a section's own, so that a change elsewhere leaves it alone. */
  random({ key, request }: PlacedSection, ...purpose: (string | number)[]): Random {
    const { seed = this.seed, tuning } = request?.fill ?? {};
    // Draws stay where they are, however often the section is filled.
    return new Random(seed, key, ...purpose, ...(tuning?.variant && purpose[0] !== "draw" ? [tuning.variant] : []));
  }

  /** What the passes drive by: the parts, or in a timed level pieces of them. */
  get legs(): readonly Leg[] {
    return this.course ? this.parts.flatMap((part) => this.ownLegs(part)) : this.parts;
  }

  get hasTightGaps(): boolean {
    return this.reshaped.size > 0;
  }

  reshape(column: number, shapes: Shapes): void {
    this.reshaped.set(column, shapes);
  }

  /** Keeps draws and the fitter off a span. */
  setAside({ from, to }: Span): void {
    this.undrawn.fill(0, from, to);
    this.owned.fill(0, from, to);
  }

  /** A section's legs, for a road of its own on which it starts at column `start`. */
  legsIn(part: PlacedSection, start: number): Leg[] {
    return legsOf(this.ownLegs(part), part, start);
  }

  partAt(column: number): PlacedSection {
    const { parts } = this;
    return parts[firstPassing(parts, ({ to }) => to > column)] ?? parts[parts.length - 1];
  }

  /** The parts that have a column in [from, to]. */
  partsBetween(from: number, to: number): PlacedSection[] {
    const found: PlacedSection[] = [];
    for (
      let column = Math.max(0, from);
      column <= to && column < this.road.columns;
      column = found[found.length - 1].to
    ) {
      found.push(this.partAt(column));
    }
    return found;
  }

  /** What is asked of the next section after `part` that has anything asked. */
  nextRequest(part: PlacedSection): Request | undefined {
    for (let next = part; next.to < this.road.columns; ) {
      next = this.partAt(next.to);
      if (next.request) return next.request;
    }
    return undefined;
  }

  placeOf(column: number): { segment: number; spot: number } {
    const { spots, firstSegment = 0 } = this.design;
    return { segment: Math.max(0, firstSegment + Math.floor(column / spots)), spot: column % spots };
  }

  /** Whether a span is not all the fitter's, has drawn spots within `join` columns, or is the first to follow some. */
  isNearDrawn(join: number, { from, to }: Span): boolean {
    const { road, undrawn, owned } = this;
    // A blank road passes on the lane into which drawn spots sent the car.
    let start = from;
    while (start > 0 && owned[start - 1] === 0 && undrawn[start - 1] === road.allLanes) start--;
    for (let column = Math.max(0, start - join); column < Math.min(road.columns, to + join); column++) {
      if (undrawn[column] !== road.allLanes) return true;
      if (column >= from && column < to && owned[column] !== road.allLanes) return true;
    }
    return false;
  }

  /** The mark that drew a spot, if one did. */
  markAt(column: number, lane: number): Mark | undefined {
    const { section, from } = this.partAt(column);
    const { spots } = this.design;
    const [segment, spot] = [Math.floor((column - from) / spots), (column - from) % spots];
    return section.marks.findLast((mark) =>
      mark.kind === "grid"
        ? column - from < mark.rows[lane].length
        : mark.lane === lane && mark.spot === spot && (mark.segment === segment || mark.segment === "every"),
    );
  }

  private ownLegs(part: PlacedSection): readonly Leg[] {
    const legs = this.legsByPart.get(part) ?? [];
    if (!this.hasTightGaps) return legs;
    return legs.flatMap((leg) => {
      const pieces: Leg[] = [];
      let from = leg.from;
      for (let x = from; x < leg.to; x++) {
        const shapes = this.reshaped.get(x);
        if (!shapes) continue;
        if (from < x) pieces.push({ ...leg, from, to: x });
        pieces.push({ ...leg, from: x, to: x + 1, shapes });
        from = x + 1;
      }
      return from < leg.to ? [...pieces, { ...leg, from }] : pieces;
    });
  }

  /** Puts what was drawn on the road. Gives what is then asked of the fitter, if anything. */
  private putMarks(section: SectionDesign, leg: Leg): Request | undefined {
    const { design, road, undrawn, owned } = this;
    const { from, to } = leg;
    const ids = new Map<Cell, number>();
    if (section.fill) owned.fill(road.allLanes, from, to);
    const put = (column: number, lane: number, cell: Cell): void => {
      if (!ids.has(cell)) ids.set(cell, road.idOf(cell));
      road.set(column, lane, ids.get(cell) as number);
      const bit = 1 << lane;
      undrawn[column] = cell === OPEN ? undrawn[column] | bit : undrawn[column] & ~bit;
      owned[column] = cell === OPEN ? owned[column] | bit : owned[column] & ~bit;
    };
    for (const mark of section.marks) {
      if (mark.kind === "grid") {
        for (const [lane, row] of mark.rows.entries()) for (let i = 0; i < row.length; i++) put(from + i, lane, row[i]);
      } else if (mark.segment !== "every") put(from + mark.segment * design.spots + mark.spot, mark.lane, mark.object);
      else for (let column = from + mark.spot; column < to; column += design.spots) put(column, mark.lane, mark.object);
    }
    if (!section.fill && owned.subarray(from, to).every((lanes) => lanes === 0)) return undefined;
    const request = new Request(design, section.fill ?? design.fill, leg, section.timing);
    request.writeSlack(this.slack.subarray(from, to));
    return request;
  }
}
