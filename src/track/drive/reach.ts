import { zeros } from "./arrays.js";
import { type MoveRules, SHIFT } from "./moves.js";
import { firstLane, type Lanes } from "./road.js";

/** The forward pass: where a free car can be, fuel ignored. */
export class Reach {
  readonly lanes: Uint16Array;
  readonly moves: MoveRules;

  constructor(moves: MoveRules, start: Lanes) {
    this.moves = moves;
    this.lanes = zeros(Uint16Array, moves.road.columns + 2 * moves.longest + 1);
    this.lanes[0] = start;
  }

  /**
   * Works out again all after `from`, as far as `to`. Gives the first column that no car gets through, if there is
   * one before `to`.
   */
  firstBlocked(from = 0, to = this.moves.road.columns): number | undefined {
    const { moves, lanes } = this;
    const { kinds, longest, passing, spans } = moves;
    lanes.fill(0, from + 1, from + longest + 1);
    let furthest = 0;
    let x = Math.max(0, from - longest);
    for (; x < to && (x <= furthest || x <= from); x++) {
      if (x >= from) lanes[x + longest + 1] = 0;
      const here = lanes[x];
      if (here === 0) continue;
      if (x > furthest) furthest = x;
      for (let move = 0, at = x * kinds; move < kinds; move++, at++) {
        const through = here & passing[at];
        if (through === 0) continue;
        const end = x + spans[at];
        lanes[end] |= (through << (SHIFT[move] + 1)) >> 1;
        if (end > furthest) furthest = end;
      }
    }
    if (furthest >= to) return undefined;
    const crash = this.lastCrash(furthest);
    return crash < to ? crash : undefined;
  }

  /** A car in mid-move may get further than the last free one. */
  private lastCrash(lastFree: number): number {
    const { moves, lanes } = this;
    let crash = lastFree;
    for (let x = Math.max(0, lastFree - moves.longest); x <= lastFree; x++) {
      for (let move = 0; move < moves.kinds; move++) {
        for (let rest = lanes[x] & moves.mayTry(x, move); rest !== 0; rest &= rest - 1) {
          crash = Math.max(crash, x + moves.survives(x, firstLane(rest), move));
        }
      }
    }
    return crash;
  }
}
