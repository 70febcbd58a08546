// The rules of driving have their home here. The passes in this folder only ask what a move does.
//
// A car is "free" when it is in no move, and so may start one. "At x" means free just before column x. A move takes a car
// from x to the end of its span. It ends by "settling": driving plainly in the lane where it landed.
//
// The passes that run after every edit read the tables of `MoveRules` in place of calling its methods. A short level is
// fitted before Node has optimised anything, and until then a call costs more than the rest of such a loop.

import type { TakingMove } from "../model/objects.js";
import { repeat, zeros } from "./arrays.js";
import { hasLane, type Lanes, type Leg, type Road } from "./road.js";
import { columnShapes, DOWN, JUMP, type Shape, type Shapes, SLIDE, UP } from "./shapes.js";

/** How each move changes the lane. */
export const SHIFT = Int8Array.of(0, -1, 1, 0, 0);

export const laneAfter = (lane: number, move: number): number => lane + SHIFT[move];

/** The lanes in which cars end up that make `move` from `lanes`. */
export function landing(lanes: Lanes, move: number): Lanes {
  return (lanes << (SHIFT[move] + 1)) >> 1;
}

/** The lanes from which `move` ends up in `lanes`. */
export function leaving(lanes: Lanes, move: number): Lanes {
  return (lanes << 1) >> (SHIFT[move] + 1);
}

function anyIn(mask: Uint16Array, from: number, to: number): Lanes {
  let lanes = 0;
  for (let column = from; column < to; column++) lanes |= mask[column];
  return lanes;
}

/** What each move does from each column: how long it is, where it gets through, and what it costs and takes. */
export class MoveRules {
  readonly road: Road;
  /** Moves are numbered below this. */
  readonly kinds: number;
  /** No move spans more columns. */
  readonly longest: number;
  /** By column. */
  readonly shapes: Shapes[];
  /** By column and move. They include `slowerBy`, which `shapes` do not. */
  readonly spans: Uint8Array;
  /** By column and move, the lanes from which it gets through. */
  readonly passing: Uint16Array;

  /** `slowerBy` adds, by column, to the length of a steer. */
  constructor(road: Road, legs: readonly Leg[], slowerBy?: Uint8Array) {
    const legShapes = legs.map(({ car, shapes }) => shapes ?? columnShapes(car));
    const kinds = legShapes.some((shapes) => shapes[JUMP].span + shapes[SLIDE].span > 0) ? SLIDE + 1 : JUMP;
    this.road = road;
    this.kinds = kinds;
    this.shapes = new Array(road.columns);
    this.spans = zeros(Uint8Array, road.columns * kinds);
    this.passing = zeros(Uint16Array, road.columns * kinds);
    let longest = 1;
    for (let i = 0; i < legs.length; i++)
      longest = Math.max(longest, this.layOpenLeg(legs[i].from, legs[i].to, legShapes[i], slowerBy));
    this.longest = longest;
    this.refresh(0, road.openFrom);
  }

  /** Gives columns [from, to) their moves, as on an open road. Returns the longest. */
  private layOpenLeg(from: number, to: number, shapes: Shapes, slowerBy?: Uint8Array): number {
    const { spans, passing, kinds } = this;
    const longest = Math.max(shapes[JUMP].span, shapes[SLIDE].span);
    if (to <= from) return longest;
    this.shapes.fill(shapes, from, to);
    for (let move = 0; move < kinds; move++) {
      spans[from * kinds + move] = shapes[move].span;
      passing[from * kinds + move] = this.mayTry(from, move);
    }
    repeat(spans, from * kinds, kinds, to * kinds);
    repeat(passing, from * kinds, kinds, to * kinds);
    let slowest = 0;
    for (let x = from; slowerBy && x < to; x++) {
      const added = slowerBy[x];
      if (added === 0) continue;
      spans[x * kinds + UP] += added;
      spans[x * kinds + DOWN] += added;
      if (added > slowest) slowest = added;
    }
    return Math.max(longest, shapes[UP].span + slowest);
  }

  /** 0 if the car cannot make the move. */
  span(x: number, move: number): number {
    return this.spans[x * this.kinds + move];
  }

  /** Where the car is free again. */
  end(x: number, move: number): number {
    return x + this.spans[x * this.kinds + move];
  }

  /** The columns of a move before the car settles. */
  lasts(x: number, move: number): number {
    return this.span(x, move) - this.shapes[x][move].settle;
  }

  /** The busy columns that a whole move counts for. */
  work(x: number, move: number): number {
    return this.shapes[x][move].work;
  }

  /** The lanes from which a car at `x` may try the move. */
  mayTry(x: number, move: number): Lanes {
    const { allLanes } = this.road;
    return this.spans[x * this.kinds + move] === 0 ? 0 : allLanes & leaving(allLanes, move);
  }

  /** The lanes from which a car at `x` gets through the whole move, settling included. */
  passes(x: number, move: number): Lanes {
    return this.passing[x * this.kinds + move];
  }

  /** The lanes from which a move gets through and ends in one of `goals`, which are by column. */
  leadsTo(x: number, move: number, goals: Uint16Array): Lanes {
    const at = x * this.kinds + move;
    return this.passing[at] & leaving(goals[x + this.spans[at]], move);
  }

  /** Like `passes`, for a steer that takes `added` columns longer. */
  passesSlower(x: number, move: number, added: number): Lanes {
    const open = this.openToSteer(x, this.lasts(x, move) + added, this.span(x, move) + added);
    return open & 0xffff & leaving(open >>> 16, move);
  }

  /** The lanes that a move from `lane` touches on its column number `step`, counted from 0. */
  touched(x: number, lane: number, move: number, step: number): Lanes {
    const settled = 1 << laneAfter(lane, move);
    return step < this.lasts(x, move) ? settled | (1 << lane) : settled;
  }

  /** The lanes in which a car at `x` crashes on that very column, whatever it does. */
  stopped(x: number): Lanes {
    const { blocked, blockedJumping, blockedSliding } = this.road;
    return this.kinds === JUMP ? blocked[x] : blockedJumping[x] & blockedSliding[x];
  }

  /** How many columns of a move a car survives; all of its span if it does not crash. */
  survives(x: number, lane: number, move: number): number {
    const span = this.span(x, move);
    if (hasLane(this.passes(x, move), lane)) return span;
    const { blocked } = this.road;
    const { clearsFrom, clearsTo, settle } = this.shapes[x][move];
    const notCleared = this.notClearedBy(move);
    const settled = 1 << laneAfter(lane, move);
    const both = settled | (1 << lane);
    let step = 0;
    for (; step < clearsFrom; step++) if (blocked[x + step] & both) return step;
    for (; step < clearsTo; step++) if (notCleared[x + step] & both) return step;
    for (; step < span - settle; step++) if (blocked[x + step] & both) return step;
    while (step < span && (blocked[x + step] & settled) === 0) step++;
    return step;
  }

  /** The fuel that a move burns on its first `columns` columns. None is burnt past the end of the road. */
  burns(x: number, lane: number, move: number, columns = this.span(x, move)): number {
    const { slow } = this.road;
    const steps = Math.min(columns, this.road.columns - x);
    let burnt = steps;
    for (let step = 0; step < steps; step++) {
      if (slow[x + step] === 0 || (slow[x + step] & this.touched(x, lane, move, step)) === 0) continue;
      const { clearsFrom, clearsTo } = this.shapes[x][move];
      if (move !== JUMP || step < clearsFrom || step >= clearsTo) burnt++;
    }
    return burnt;
  }

  /** Whether a move ends by filling the tank at one of `pumps`, which are by column. */
  fillsUp(x: number, lane: number, move: number, pumps: Uint16Array): boolean {
    return hasLane(pumps[this.end(x, move) - 1], laneAfter(lane, move)) && this.shapes[x][move].settle > 0;
  }

  /** A car in columns fills up at the end of a spot. A timed one does as its nose meets it, and has that spot still to drive. */
  burnsAfterFilling(x: number, lane: number, move: number): number {
    const { course, slow } = this.road;
    return course ? 1 + Number(hasLane(slow[this.end(x, move) - 1], laneAfter(lane, move))) : 0;
  }

  /** Visits the columns on which a move takes rewards, in the lane where it ends, and says which of them it takes. */
  forEachTaking(x: number, move: number, visit: (column: number, by: TakingMove) => void): void {
    const { settle, clearsFrom, clearsTo } = this.shapes[x][move];
    if (settle > 0) visit(this.end(x, move) - 1, "drive");
    if (move < JUMP) return;
    // To take a thing the nose need only meet it, which it can do one column later than the tail can clear it.
    const to = Math.min(this.lasts(x, move), clearsTo + 1);
    for (let step = clearsFrom; step < to; step++) visit(x + step, move === JUMP ? "jump" : "slide");
  }

  /** What `forEachTaking` says of one column. */
  takingOn(x: number, move: number, column: number): TakingMove | undefined {
    const { settle, clearsFrom, clearsTo } = this.shapes[x][move];
    if (settle > 0 && column === this.end(x, move) - 1) return "drive";
    const step = column - x;
    if (move < JUMP || step < clearsFrom || step > clearsTo || step >= this.lasts(x, move)) return undefined;
    return move === JUMP ? "jump" : "slide";
  }

  /** Makes the steers that start at `x` one column shorter. Call `refresh` afterwards. */
  quicken(x: number): void {
    this.spans[x * this.kinds + UP]--;
    this.spans[x * this.kinds + DOWN]--;
  }

  /** Gives a column other moves, none of them longer than `longest`. Call `refresh` afterwards. */
  reshape(x: number, shapes: Shapes): void {
    this.shapes[x] = shapes;
    for (let move = 0; move < this.kinds; move++) this.spans[x * this.kinds + move] = shapes[move].span;
  }

  /** Catches up after what blocks the road changed in columns [from, to). */
  refresh(from: number, to: number): void {
    const { spans, passing, kinds } = this;
    const { blocked, allLanes, columns } = this.road;
    for (let x = Math.max(0, from - this.longest + 1); x < to && x < columns; x++) {
      const at = x * kinds;
      const shapes = this.shapes[x];
      passing[at] = allLanes & ~blocked[x];
      const steer = spans[at + UP];
      const open = steer === 0 ? 0 : this.openToSteer(x, steer - shapes[UP].settle, steer);
      passing[at + UP] = open & ((open >>> 16) << 1);
      passing[at + DOWN] = open & (open >>> 17);
      for (let move = JUMP; move < kinds; move++) passing[at + move] = this.openToClear(x, move, shapes[move]);
    }
  }

  /** Two sets of lanes in one number, for speed: those that a steer may leave, and above them those that it may enter. */
  private openToSteer(x: number, lasts: number, span: number): number {
    const { blocked, allLanes } = this.road;
    let open = allLanes;
    let column = x;
    for (; column < x + lasts; column++) open &= ~blocked[column];
    const toLeave = open;
    for (; column < x + span; column++) open &= ~blocked[column];
    return toLeave | (open << 16);
  }

  private openToClear(x: number, move: number, { span, clearsFrom, clearsTo }: Shape): Lanes {
    if (span === 0) return 0;
    const { blocked, allLanes } = this.road;
    const onTheGround = anyIn(blocked, x, x + clearsFrom) | anyIn(blocked, x + clearsTo, x + span);
    return allLanes & ~(onTheGround | anyIn(this.notClearedBy(move), x + clearsFrom, x + clearsTo));
  }

  private notClearedBy(move: number): Uint16Array {
    const { road } = this;
    return move === JUMP ? road.blockedJumping : move === SLIDE ? road.blockedSliding : road.blocked;
  }
}
