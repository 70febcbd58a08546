import { zeros } from "./arrays.js";
import { type MoveRules, SHIFT } from "./moves.js";
import { firstLane, hasLane, type Lanes, type Span } from "./road.js";
import { DRIVE } from "./shapes.js";

/** More than any run's busy columns. Unlike Infinity, it keeps the arithmetic in small integers. */
export const NO_WAY = 1 << 29;

/**
 * The forward pass that measures difficulty: the fewest busy columns with which a free car gets to each place, fuel ignored.
 * A column is busy if the car spends it in a steer, jump or slide.
 */
export class Workload {
  /** Where a free car can be. Like `busy`, it is right as far as `advanceTo` was asked. */
  readonly reach: Uint16Array;
  /** By column and lane, where `reach` says so. */
  readonly busy: Int32Array;
  private readonly moves: MoveRules;
  private knownTo: number;

  constructor(moves: MoveRules, startLane: number, startColumn = 0) {
    const places = moves.road.columns + moves.longest + 1;
    this.moves = moves;
    this.reach = zeros(Uint16Array, places);
    this.busy = zeros(Int32Array, places * moves.road.lanes);
    this.reach[startColumn] = 1 << startLane;
    this.knownTo = startColumn;
  }

  /** Takes over the cars of a road that this one continues, whose column `offset` is column 0 here. */
  resume(earlier: Workload, offset: number, places: number): void {
    const { lanes } = this.moves.road;
    const base = earlier.busyThrough(offset);
    earlier.advanceTo(offset + places);
    this.reach.set(earlier.reach.subarray(offset, offset + places + 1));
    this.busy.set(earlier.busy.subarray(offset * lanes, (offset + places + 1) * lanes).map((busy) => busy - base));
    this.knownTo = places;
  }

  /** For when blocks have changed from `column` on. */
  forgetAfter(column: number): void {
    if (column < this.knownTo) this.knownTo = column;
  }

  advanceTo(to: number): void {
    const { moves, reach, busy, knownTo } = this;
    if (to <= knownTo) return;
    const { kinds, longest, passing, spans, shapes } = moves;
    const { lanes } = moves.road;
    for (let x = knownTo + 1; x < to + longest; x++) reach[x] = 0;
    for (let x = Math.max(0, knownTo + 1 - longest); x < to; x++) {
      const here = reach[x];
      if (here === 0) continue;
      for (let move = 0, at = x * kinds; move < kinds; move++, at++) {
        const through = here & passing[at];
        const end = x + spans[at];
        if (through === 0 || end <= knownTo) continue;
        const { work } = shapes[x][move];
        const shift = SHIFT[move];
        // Both are numbered by the lane that the car leaves.
        const arrived = (reach[end] << 1) >> (shift + 1);
        const targets = end * lanes + shift;
        for (let lane = 0, rest = through; rest !== 0; lane++, rest >>= 1) {
          if ((rest & 1) === 0) continue;
          const total = busy[x * lanes + lane] + work;
          if (((arrived >> lane) & 1) === 0 || total < busy[targets + lane]) busy[targets + lane] = total;
        }
        reach[end] |= (through << (shift + 1)) >> 1;
      }
    }
    this.knownTo = to;
  }

  /** The fewest busy columns of any car that gets through the first `x` columns. Infinity if none does. */
  busyThrough(x: number): number {
    this.advanceTo(x);
    const { moves, reach, busy } = this;
    const { lanes } = moves.road;
    let least = NO_WAY;
    for (let rest = reach[x]; rest !== 0; rest &= rest - 1) least = Math.min(least, busy[x * lanes + firstLane(rest)]);
    for (let start = Math.max(0, x - moves.longest + 1); start < x; start++) {
      const columns = x - start;
      for (let rest = reach[start]; rest !== 0; rest &= rest - 1) {
        const lane = firstLane(rest);
        const total = busy[start * lanes + lane] + columns;
        if (total < least && this.isUnderWay(start, lane, columns)) least = total;
      }
    }
    return least === NO_WAY ? Infinity : least;
  }

  /** Whether a free car can start a move that lasts more than `columns`, and survive them. */
  private isUnderWay(x: number, lane: number, columns: number): boolean {
    const { moves } = this;
    for (let move = DRIVE + 1; move < moves.kinds; move++) {
      const isLonger = moves.span(x, move) > columns && hasLane(moves.mayTry(x, move), lane);
      if (isLonger && moves.survives(x, lane, move) >= columns) return true;
    }
    return false;
  }

  difficulty({ from, to }: Span): number {
    return to > from ? Math.min(1, (this.busyThrough(to) - this.busyThrough(from)) / (to - from)) : 0;
  }

  /** Among `among`, the lanes that a free car gets to at `x` with the least work. */
  laziestLanes(x: number, among: Lanes): Lanes {
    this.advanceTo(x);
    let least = NO_WAY;
    let laziest = 0;
    for (let rest = this.reach[x] & among; rest !== 0; rest &= rest - 1) {
      const lane = firstLane(rest);
      const busy = this.busy[x * this.moves.road.lanes + lane];
      if (busy < least) laziest = 0;
      if (busy > least) continue;
      least = busy;
      laziest |= 1 << lane;
    }
    return laziest;
  }
}
