// A timed road as a graph, in continuous time: the stays that a car can make in a lane, and the inputs between them.

import { firstPassing } from "../../core/bisect.js";
import { laneAfter } from "../drive/moves.js";
import type { Road, Spot } from "../drive/road.js";
import { DOWN, isSteer, JUMP, SLIDE, UP } from "../drive/shapes.js";
import type { Course } from "../drive/timed/course.js";
import { type Gap, gapsIn } from "../drive/timed/gaps.js";
import { durationKey, INSTANT } from "../drive/timed/timed-shapes.js";

/** A time in which a car can be free in a lane and still finish. One that lasts to the finish has no `deadline`. */
export interface Stay {
  readonly gap: Gap;
  readonly lane: number;
  readonly from: number;
  /** No car is free here before this. Infinity if no passage leads here. */
  earliest: number;
  /** The last moment at which perfect timing still finishes from here. */
  deadline: number;
  /** For each move that leads on, its passages in order. */
  exits: Passage[][];
}

/** An input that leads from one stay to another, if it lands between `from` and `to`. */
export interface Passage {
  readonly source: Stay;
  readonly target: Stay;
  readonly move: number;
  readonly from: number;
  to: number;
  /** Seconds from the input until the car is free again. */
  readonly busy: number;
  /** The blocks that end a run whose input lands too early, and too late. */
  readonly early: Spot;
  late: Spot;
}

const blockEnding = ({ gap, lane }: Stay): Spot => ({ column: gap.before, lane });

/** The passages of one move out of a stay, whatever lies beyond them. A jump or slide must clear something. */
function passagesOf(lanes: readonly Stay[][], lane: number, index: number, move: number, course: Course): Passage[] {
  const source = lanes[lane][index];
  const targets = lanes[laneAfter(lane, move)] ?? [];
  const { clock, timing } = course;
  const key = durationKey(move);
  const found: Passage[] = [];
  const late = blockEnding(source);
  // A move takes the time of the zone in which it starts.
  for (let z = clock.indexAt(clock.positionAt(source.from)); clock.zones[z]?.start <= source.gap.to; z++) {
    const duration = clock.zones[z].handling[key];
    const opens = Math.max(source.from, clock.zones[z].start);
    const closes = Math.min(source.gap.to - (isSteer(move) ? duration : 0), clock.zones[z + 1]?.start ?? Infinity);
    const add = (target: Stay, earliest: number): void => {
      const early = target.gap.after < 0 ? late : { column: target.gap.after, lane: target.lane };
      const from = Math.max(opens, earliest);
      if (from <= closes + INSTANT)
        found.push({ source, target, move, from, to: closes, busy: duration + timing.recover, early, late });
    };
    if (key === "laneChange") {
      const first = firstPassing(targets, ({ gap }) => gap.to >= opens);
      for (let i = first; targets[i]?.from <= closes + INSTANT; i++) add(targets[i], targets[i].from);
    } else {
      for (let i = index + 1; duration > 0 && targets[i]?.gap.reachedBy.includes(key); i++) {
        if (targets[i].from - duration > closes + INSTANT) break;
        add(targets[i], targets[i].from - duration);
      }
    }
  }
  return found;
}

/** Works out each stay's deadline, from the finish back, and cuts the passages down to those that can still finish. */
function keepFinishing(stays: readonly Stay[]): void {
  const entries = new Map<Stay, Passage[]>(stays.map((stay) => [stay, []]));
  const fatal = new Map<Stay, Spot>();
  const lastChance = ({ to, target, busy }: Passage): number => Math.min(to, target.deadline - busy);
  const lateBlock = (passage: Passage): Spot =>
    lastChance(passage) < passage.to ? (fatal.get(passage.target) ?? passage.late) : passage.late;
  for (const stay of stays.toSorted((a, b) => (a.gap.to === b.gap.to ? 0 : b.gap.to - a.gap.to))) {
    const open = stay.exits.flat();
    for (const passage of open) entries.get(passage.target)?.push(passage);
    // Lanes lead to each other and back, so a later deadline is passed on to the stays already seen.
    for (let passage = open.pop(); passage; passage = open.pop()) {
      const { source, from } = passage;
      const last = lastChance(passage);
      if (last < from - INSTANT || last <= source.deadline) continue;
      source.deadline = last;
      fatal.set(source, lateBlock(passage));
      for (const entry of entries.get(source) ?? []) open.push(entry);
    }
  }
  for (const stay of stays) {
    for (const passage of stay.exits.flat()) [passage.late, passage.to] = [lateBlock(passage), lastChance(passage)];
    stay.exits = stay.exits
      .map((all) => all.filter(({ from, to }) => to >= from - INSTANT))
      .filter((all) => all.length > 0);
  }
}

export interface StayGraph {
  /** Where the car starts. */
  readonly start: Stay;
  /** Those that a car may enter, and from which an input is still needed, in the order in which they begin. */
  readonly stays: readonly Stay[];
}

export function stayGraphOf(road: Road, course: Course, startLane: number): StayGraph {
  const finish = course.timeAt(road.columns);
  const lanes = Array.from({ length: road.lanes }, (_, lane) =>
    gapsIn(road, course, lane, { from: 0, to: road.columns }).map((gap): Stay => {
      const from = Math.max(0, Math.min(finish, gap.from));
      return { gap, lane, from, earliest: Infinity, deadline: gap.to === Infinity ? Infinity : -Infinity, exits: [] };
    }),
  );
  for (const [lane, stays] of lanes.entries()) {
    for (let index = 0; index < stays.length - 1; index++)
      stays[index].exits = [UP, DOWN, JUMP, SLIDE].map((move) => passagesOf(lanes, lane, index, move, course));
  }
  const all = lanes.flat();
  keepFinishing(all);
  const start = lanes[startLane][0];
  start.earliest = 0;
  for (const { exits } of all)
    for (const { target, from, busy } of exits.flat()) target.earliest = Math.min(target.earliest, from + busy);
  const entered = all.filter(({ exits, earliest }) => exits.length > 0 && earliest < Infinity);
  return { start, stays: entered.sort((a, b) => a.from - b.from) };
}
