import { EMPTY, hasLane, type Span } from "../../drive/road.js";
import { roundUp } from "../../model/timing.js";
import type { PatternSpot } from "../patterns/sketch.js";
import type { Request } from "../prepare/request.js";
import type { CheckedRoad } from "./checked-road.js";
import { type Limit, Quota } from "./quota.js";

/** Columns by which a count may be used up ahead of its share. */
const HEAD_START = 30;

/** A filled section on a checked road: the fitter's spots in it, and the limits on what may go there. */
export class FillArea implements Span {
  readonly checked: CheckedRoad;
  readonly request: Request;
  readonly from: number;
  readonly to: number;
  readonly quota: Quota;
  /** Object numbers that patterns leave out for now. */
  withheld: readonly number[] = [];
  /** By object number, for counts that are used up evenly: how far into its share of the section each one falls due. */
  readonly phases = new Map<number, number>();

  constructor(checked: CheckedRoad, request: Request, from: number) {
    this.checked = checked;
    this.request = request;
    this.from = from;
    this.to = from + request.columns;
    this.quota = new Quota(request.fill, checked.road, this);
  }

  set(column: number, lane: number, id: number): void {
    this.checked.set(column, lane, id, this.quota);
  }

  /** Whether the request lets an object stand there. */
  allows(column: number, lane: number, id: number, share = 1): boolean {
    return (
      this.request.palette.allows(id, lane) &&
      this.quota.allows(id, column, share) &&
      this.hasRoom(column, lane, id) &&
      !this.wouldPair(column, id)
    );
  }

  /** Whether an object that comes singly has another of its kind within a segment's length. */
  private wouldPair(column: number, id: number): boolean {
    const { road } = this.checked;
    if (!road.objects[id - 1].single) return false;
    const { spots } = this.request;
    return road.cells
      .subarray(Math.max(0, column - spots) * road.lanes, (column + spots + 1) * road.lanes)
      .includes(id);
  }

  /** In a timed level, whether an object keeps to the fitter's spots and clear of others, and is passed within the section. */
  private hasRoom(column: number, lane: number, id: number): boolean {
    const { road, owned } = this.checked;
    const { course, offset } = road;
    if (!course) return true;
    const { passedAt, body } = course.encounter(column + offset, id);
    if (road.isBlock(id) && roundUp(passedAt / course.timing.spotLength) - offset > this.to) return false;
    const bodyTo = Math.min(road.columns, column + body);
    for (let x = column + 1; x < bodyTo; x++) if (!hasLane(owned[x], lane)) return false;
    return !this.checked.overlaps(column, lane, id);
  }

  /** Visits the objects that the fitter put in a span. */
  forEachOwn(span: Span, visit: (column: number, lane: number, id: number) => void): void {
    const { road, owned } = this.checked;
    road.forEachObject(span, (column, lane, id) => {
      if (hasLane(owned[column], lane)) visit(column, lane, id);
    });
  }

  /** The fitter's objects in a span, for `restore`. */
  snapshot(span: Span): PatternSpot[] {
    const spots: PatternSpot[] = [];
    this.forEachOwn(span, (column, lane, id) => spots.push({ x: column - this.from, lane, id }));
    return spots;
  }

  /** Puts objects back, as far as the quota lets them, and commits. */
  restore(spots: readonly PatternSpot[]): boolean {
    for (const { x, lane, id } of spots) {
      const column = this.from + x;
      if (
        this.checked.isFree(column, lane) &&
        this.quota.allows(id, column) &&
        this.hasRoom(column, lane, id) &&
        !this.wouldPair(column, id)
      )
        this.set(column, lane, id);
    }
    return this.checked.commit();
  }

  /** Takes the fitter's objects, or those that `test` picks, out of a span, and commits. */
  clear(span: Span, test: (id: number) => boolean = () => true): boolean {
    this.forEachOwn(span, (column, lane, id) => test(id) && this.set(column, lane, EMPTY));
    return this.checked.commit();
  }

  /** Lays a pattern from `start` on, and commits. A built-in one does without what cannot stand; a level's own does not. */
  lay(spots: readonly PatternSpot[], start: number): boolean {
    const { checked } = this;
    const { savepoint } = checked;
    for (const spot of spots) {
      const column = start + spot.x;
      const isOwnPattern = spot.role === undefined;
      if (spot.id === EMPTY && checked.road.at(column, spot.lane) === EMPTY) continue;
      const id = checked.isFree(column, spot.lane) ? this.objectFor(spot, column) : EMPTY;
      if (id !== EMPTY) this.set(column, spot.lane, id);
      else if (isOwnPattern) {
        checked.undoTo(savepoint);
        return false;
      }
    }
    return checked.savepoint > savepoint && checked.commit();
  }

  /** How much of a scarce object may be used up by a column. It is shared out along the section. */
  private shareBy(column: number, id: number): number {
    const { columns } = this.request;
    const phase = this.phases.size > 0 ? this.phases.get(id) : undefined;
    if (phase === undefined) return Math.min(1, (column - this.from + HEAD_START) / columns);
    const { max } = this.quota.limitOf(id) as Limit;
    return Math.min(1, (Math.floor(((column - this.from) / columns) * max + 1 - phase) - 0.5) / max);
  }

  private mayUse(column: number, lane: number, id: number): boolean {
    const share = this.quota.limits.length === 0 ? 1 : this.shareBy(column, id);
    return this.allows(column, lane, id, share) && !this.withheld.includes(id);
  }

  /** With a tank, gas is put only where it is needed, or it would not matter. */
  private mayCast(column: number, lane: number, id: number): boolean {
    const { palette, car } = this.request;
    return this.mayUse(column, lane, id) && !(car.tank && palette.roles.fuel.includes(id));
  }

  private objectFor({ id, lane, role }: PatternSpot, column: number): number {
    if (role === undefined) return this.mayUse(column, lane, id) ? id : EMPTY;
    if (this.mayCast(column, lane, id)) return id;
    for (const other of this.request.palette.standInsFor(role))
      if (other !== id && this.mayCast(column, lane, other)) return other;
    return EMPTY;
  }
}
