import { zeros } from "./arrays.js";
import type { Finishable } from "./finishable.js";
import { type MoveRules, SHIFT } from "./moves.js";
import type { Lanes, Leg } from "./road.js";

/**
 * The backward pass for doomed cars, which can no longer finish: how far they still get. A move is a blind trap if it dooms
 * a car that could have finished, and the crash lies further ahead than the player sees.
 */
export class Traps {
  /** By column, the lanes from which some move is a blind trap, whether or not a car can get there. */
  readonly lanes: Uint16Array;
  /** What the last `refresh` changed lies from here on. */
  changedFrom = 0;
  /** By column and lane, the furthest crash of a free car that cannot finish. */
  private readonly crash: Int32Array;
  private readonly sight: Uint16Array;
  private readonly moves: MoveRules;
  private readonly able: Uint16Array;

  constructor(moves: MoveRules, finishable: Finishable, legs: readonly Leg[]) {
    const { columns, lanes } = moves.road;
    this.moves = moves;
    this.able = finishable.able;
    this.lanes = zeros(Uint16Array, columns);
    this.crash = zeros(Int32Array, columns * lanes);
    this.sight = zeros(Uint16Array, columns);
    for (const { from, to, car } of legs) this.sight.fill(car.sight, from, to);
    this.refresh(0, moves.road.openFrom);
  }

  /** The furthest column on which a car crashes after a move that dooms it. */
  crashAfter(x: number, lane: number, move: number): number {
    const { moves } = this;
    const at = x * moves.kinds + move;
    if ((moves.passing[at] & (1 << lane)) === 0) return x + moves.survives(x, lane, move);
    return this.crash[(x + moves.spans[at]) * moves.road.lanes + lane + SHIFT[move]];
  }

  /** The lanes from which a move at `x` leaves no way to finish. */
  doomedBy(x: number, move: number): Lanes {
    const { moves } = this;
    return moves.mayTry(x, move) & ~moves.leadsTo(x, move, this.able);
  }

  /** Catches up with blocks, and places that can finish, that changed in [from, to). */
  refresh(from: number, to: number): void {
    const { moves, able, crash } = this;
    const { kinds, longest, passing, spans } = moves;
    const { lanes, allLanes } = moves.road;
    let changedFrom = from;
    let x = to - 1;
    for (; x >= 0 && x >= changedFrom - longest; x--) {
      const hopeful = able[x];
      const sight = this.sight[x];
      let trapped = 0;
      for (let move = 0, at = x * kinds; move < kinds; move++, at++) {
        // A car that crashes within the move lasts less than its span.
        const lasting = sight + 1 >= spans[at] ? passing[at] : moves.mayTry(x, move);
        const finishing = passing[at] & ((able[x + spans[at]] << 1) >> (SHIFT[move] + 1));
        for (let lane = 0, rest = hopeful & lasting & ~finishing; rest !== 0; lane++, rest >>= 1)
          if ((rest & 1) !== 0 && this.crashAfter(x, lane, move) - x > sight) trapped |= 1 << lane;
      }
      this.lanes[x] = trapped;
      if (hopeful === allLanes) continue;
      const stopped = moves.stopped(x);
      for (let lane = 0; lane < lanes; lane++) {
        const bit = 1 << lane;
        if ((hopeful & bit) !== 0) continue;
        let furthest = x;
        for (let move = 0, at = x * kinds; move < kinds && (stopped & bit) === 0; move++, at++) {
          const end = x + spans[at];
          let reached = x;
          if ((passing[at] & bit) !== 0) reached = crash[end * lanes + lane + SHIFT[move]];
          // A crash within the move comes before its end, so it may not be worth working out.
          else if (end - 1 > furthest && (moves.mayTry(x, move) & bit) !== 0) reached += moves.survives(x, lane, move);
          if (reached > furthest) furthest = reached;
        }
        if (furthest !== crash[x * lanes + lane] && x < changedFrom) changedFrom = x;
        crash[x * lanes + lane] = furthest;
      }
    }
    this.changedFrom = x + 1;
  }
}
