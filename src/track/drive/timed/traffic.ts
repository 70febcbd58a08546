import type { TrafficEntry } from "../../model/timing.js";
import { rounded } from "../../model/units.js";
import type { Road, Span } from "../road.js";
import type { Course } from "./course.js";
import type { Encounter } from "./encounter.js";

/** In metres. Two things that only touch do not overlap. */
const TOUCHING = 1e-6;

function overlapBetween(one: Encounter, other: Encounter, from: number, to: number): boolean {
  const first = other.nearEndAt(from) - one.nearEndAt(from);
  const last = first + (other.speed - one.speed) * (to - from);
  return Math.min(first, last) < one.length - TOUCHING && Math.max(first, last) > TOUCHING - other.length;
}

/** Whether two blocks in one lane overlap while one that moves is on the road. Two at one speed do so always or never. */
function overlap(one: Encounter, other: Encounter): boolean {
  if (one.speed === other.speed) return overlapBetween(one, other, 0, 0);
  return (
    (one.speed !== 0 && overlapBetween(one, other, one.seen, one.passed)) ||
    (other.speed !== 0 && overlapBetween(one, other, other.seen, other.passed))
  );
}

/** The columns of the blocks that object `id` overlaps, or would, on a spot of a timed road. It stops once it has found `most`. */
export function collisionsOf(road: Road, column: number, lane: number, id: number, most = Infinity): number[] {
  const { course, offset } = road;
  const found: number[] = [];
  if (!course || !road.isBlock(id)) return found;
  const one = course.encounter(column + offset, id);
  const to = Math.min(road.columns, column + course.trafficRange + 1);
  let x = road.nextInLane(lane, Math.max(0, column - course.trafficRange), to);
  for (; x < to && found.length < most; x = road.nextInLane(lane, x + 1, to)) {
    const other = road.at(x, lane);
    if (x !== column && road.isBlock(other) && overlap(one, course.encounter(x + offset, other))) found.push(x);
  }
  return found;
}

/** The moving objects whose spots are in a span of a timed road, in the order in which they come on it. */
export function trafficOf(road: Road, course: Course, span: Span): TrafficEntry[] {
  const entries: TrafficEntry[] = [];
  road.forEachObject(span, (x, lane, id) => {
    if (!road.objects[id - 1].speed) return;
    const mover = course.encounter(x + road.offset, id);
    const [when, at] = [rounded(mover.seenAt), rounded(mover.nearEndAt(mover.seen))];
    entries.push({ object: mover.object.name, lane, column: mover.column, when, at });
  });
  return entries.sort((a, b) => a.when - b.when);
}
