import type { Car } from "../model/car.js";
import type { NamedObject } from "../model/objects.js";
import { zeros } from "./arrays.js";
import type { Shapes } from "./shapes.js";
import type { Course } from "./timed/course.js";
import type { Encounter } from "./timed/encounter.js";

/**
 * A set of lanes, one bit each. The hot loops visit one without making a list, by taking off its first lane each time:
 * `for (let rest = lanes; rest !== 0; rest &= rest - 1) firstLane(rest)`.
 */
export type Lanes = number;

export function hasLane(lanes: Lanes, lane: number): boolean {
  return ((lanes >> lane) & 1) === 1;
}

export function firstLane(lanes: Lanes): number {
  return 31 - Math.clz32(lanes & -lanes);
}

export function lanesIn(lanes: Lanes): number[] {
  const found: number[] = [];
  for (let rest = lanes; rest !== 0; rest &= rest - 1) found.push(firstLane(rest));
  return found;
}

/**
 * Columns [from, to). An object of metres or seconds should start with another key than `from`: Node gives objects that
 * start alike one layout, and would then keep all columns as floating point, which is slow.
 */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A part of the road on which the car handles the same throughout. */
export interface Leg extends Span {
  readonly car: Car;
  /** A timed car's moves. Those of a car in columns follow from `car`. */
  readonly shapes?: Shapes;
}

export interface Spot {
  readonly column: number;
  readonly lane: number;
}

/** The legs of a span, for a road on which it starts at column `start`. The first goes back to column 0. */
export function legsOf(legs: readonly Leg[], { from, to }: Span, start = 0): Leg[] {
  return legs
    .filter((leg) => leg.to > from && leg.from < to)
    .map((leg, i) => ({
      ...leg,
      from: i === 0 ? 0 : leg.from - from + start,
      to: Math.min(leg.to, to) - from + start,
    }));
}

/** The object number of an empty spot. Number n is the level's object n − 1. */
export const EMPTY = 0;

/** The road is open past its end for more than the longest move, which may still be under way there. */
const RUN_OUT = 256;
// A mask has, for each column, the lanes with some kind of object. Bit n of these flags stands for `masks[n]`.
const [BLOCKS, BLOCKS_JUMP, BLOCKS_SLIDE, SLOWS, FUELS] = [1, 2, 4, 8, 16];

/** The first spot in [from, to) that is not empty, looking at one in each `stride`; else one from `to` on. */
function nextTaken(cells: Uint8Array, from: number, to: number, stride = 1): number {
  let index = from;
  while (index < to && cells[index] === EMPTY) index += stride;
  return index;
}

/** The spots of a track, and for each column the lanes that matter to a car. */
export class Road {
  readonly lanes: number;
  readonly columns: number;
  readonly allLanes: Lanes;
  readonly objects: readonly NamedObject[];
  readonly cells: Uint8Array;
  /** The lanes in which a car crashes: driving, settling or steering; jumping; sliding. */
  readonly blocked: Uint16Array;
  readonly blockedJumping: Uint16Array;
  readonly blockedSliding: Uint16Array;
  readonly slow: Uint16Array;
  readonly fuel: Uint16Array;
  /** Present if the level is timed. An object may then be in the way on more columns than its own. */
  readonly course?: Course;
  /** The column of the course that is column 0 here. */
  readonly offset: number;
  private readonly masks: readonly Uint16Array[];
  /** For each object number, the masks in which it stands, one bit each. */
  private readonly membership: Uint8Array;
  /** No block is in the way from this column on. */
  private blocksEnd = 0;

  constructor(lanes: number, columns: number, objects: readonly NamedObject[], course?: Course, offset = 0) {
    this.course = course;
    this.offset = offset;
    this.lanes = lanes;
    this.columns = columns;
    this.allLanes = (1 << lanes) - 1;
    this.objects = objects;
    this.cells = zeros(Uint8Array, columns * lanes);
    const mask = (): Uint16Array => zeros(Uint16Array, columns + RUN_OUT);
    this.blocked = mask();
    this.blockedJumping = mask();
    this.blockedSliding = mask();
    this.slow = mask();
    this.fuel = mask();
    this.masks = [this.blocked, this.blockedJumping, this.blockedSliding, this.slow, this.fuel];
    this.membership = new Uint8Array(objects.length + 1);
    objects.forEach(({ effect, clearedBy }, index) => {
      const blocking =
        BLOCKS | (clearedBy.includes("jump") ? 0 : BLOCKS_JUMP) | (clearedBy.includes("slide") ? 0 : BLOCKS_SLIDE);
      this.membership[index + 1] =
        effect === "block" ? blocking : effect === "slow" ? SLOWS : effect === "fuel" ? FUELS : 0;
    });
  }

  at(column: number, lane: number): number {
    return this.cells[column * this.lanes + lane];
  }

  objectAt(column: number, lane: number): NamedObject | undefined {
    const id = this.at(column, lane);
    return id === EMPTY ? undefined : this.objects[id - 1];
  }

  /** The first column in [from, to) that has an object in a lane; else `to`. */
  nextInLane(lane: number, from: number, to: number): number {
    const { cells, lanes } = this;
    return (nextTaken(cells, from * lanes + lane, to * lanes, lanes) - lane) / lanes;
  }

  idOf(name: string | null): number {
    return this.objects.findIndex((object) => object.name === name) + 1;
  }

  isBlock(id: number): boolean {
    return (this.membership[id] & BLOCKS) !== 0;
  }

  /** The columns, from its own on, on which an object stops or slows a car. */
  extentOf(column: number, id: number): number {
    return (this.membership[id] & (BLOCKS | SLOWS) && this.encounter(column, id)?.extent) || 1;
  }

  /** On a timed road, how the car meets object `id` if its spot is in `column`. */
  encounter(column: number, id: number): Encounter | undefined {
    return id === EMPTY ? undefined : this.course?.encounter(column + this.offset, id);
  }

  /** The greatest extent of any object. */
  get longestExtent(): number {
    return this.course?.longestExtent ?? 1;
  }

  /** The blocks that are in the way on a spot, the nearest first. */
  blocksOver(column: number, lane: number): Spot[] {
    const blocks: Spot[] = [];
    for (let x = column; x >= 0 && x > column - this.longestExtent; x--) {
      const id = this.at(x, lane);
      if (this.isBlock(id) && x + this.extentOf(x, id) > column) blocks.push({ column: x, lane });
    }
    return blocks;
  }

  /** Returns the number of columns, from the spot's on, that may now stop other moves than before. */
  set(column: number, lane: number, id: number): number {
    const { membership } = this;
    const index = column * this.lanes + lane;
    const before = this.cells[index];
    const changed = membership[before] ^ membership[id];
    this.cells[index] = id;
    if (membership[id] & BLOCKS)
      this.blocksEnd = Math.max(this.blocksEnd, Math.min(this.columns, column + this.extentOf(column, id)));
    if (this.course) return this.replaceLong(column, lane, before, id);
    for (let rest = changed; rest !== 0; rest &= rest - 1) this.masks[firstLane(rest)][column] ^= 1 << lane;
    return changed & (BLOCKS | BLOCKS_JUMP | BLOCKS_SLIDE) ? 1 : 0;
  }

  /** Extents may overlap, so taking one object off means marking its neighbours again. */
  private replaceLong(column: number, lane: number, before: number, id: number): number {
    const { membership, masks } = this;
    let to = column;
    if (membership[before] !== 0) {
      to = Math.min(this.columns, column + this.extentOf(column, before));
      for (const mask of masks) for (let x = column; x < to; x++) mask[x] &= ~(1 << lane);
      for (let x = Math.max(0, column - this.longestExtent + 1); x < to; x++) this.mark(x, lane);
    }
    to = Math.max(to, this.mark(column, lane));
    return (membership[before] | membership[id]) & BLOCKS ? to - column : 0;
  }

  /** Puts a spot's object in its masks, and gives the column after its last. */
  private mark(column: number, lane: number): number {
    const id = this.at(column, lane);
    if (this.membership[id] === 0) return column;
    const to = Math.min(this.columns, column + this.extentOf(column, id));
    for (let rest = this.membership[id]; rest !== 0; rest &= rest - 1) {
      const mask = this.masks[firstLane(rest)];
      for (let x = column; x < to; x++) mask[x] |= 1 << lane;
    }
    return to;
  }

  /** The column after the last block; 0 on an open road. From there on, the passes have nothing to find. */
  get openFrom(): number {
    while (this.blocksEnd > 0 && this.blocked[this.blocksEnd - 1] === 0) this.blocksEnd--;
    return this.blocksEnd;
  }

  /** Visits every object in a span, in the order of the road. */
  forEachObject({ from, to }: Span, visit: (column: number, lane: number, id: number) => void): void {
    const { cells, lanes } = this;
    const end = to * lanes;
    for (let index = nextTaken(cells, from * lanes, end); index < end; index = nextTaken(cells, index + 1, end)) {
      const lane = index % lanes;
      visit((index - lane) / lanes, lane, cells[index]);
    }
  }

  /** A road of its own with the objects of a span, after `runUp` empty columns and before `runOut` more. */
  excerpt(span: Span, runUp = 0, runOut = 0, course = this.course): Road {
    const columns = runUp + span.to - span.from + runOut;
    const copy = new Road(this.lanes, columns, this.objects, course, this.offset + span.from - runUp);
    this.forEachObject(span, (column, lane, id) => copy.set(column - span.from + runUp, lane, id));
    return copy;
  }
}
