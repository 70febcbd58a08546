import type { Fuel } from "./fuel.js";
import { leaving, type MoveRules } from "./moves.js";
import { firstLane } from "./road.js";
import { DRIVE } from "./shapes.js";
import type { Workload } from "./workload.js";

/** A move of a run, from where the car was free. */
export interface Step {
  readonly x: number;
  readonly lane: number;
  readonly move: number;
}

interface LazyLineOptions {
  /** The line goes as far as this, which some car must get to. Default: the end of the road. */
  readonly to?: number;
  /** One that has been run, and in which a car finishes. The line then leaves the laziest way wherever the tank needs it to. */
  readonly fuel?: Fuel;
  /** The lane in which it must be free at its end. Default: any, even in mid-move. */
  readonly lastLane?: number;
  /** The fuel that it must have left at its end. */
  readonly reserve?: number;
}

/** A run with the fewest busy columns. It dodges as late as it can. */
export class LazyLine {
  /** By column, the move being made; settling counts as driving. */
  readonly move: Uint8Array;
  /** By column, the lanes touched. */
  readonly lanes: Uint16Array;
  /** Its steers, jumps and slides, in order. */
  readonly steps: Step[] = [];
  /** With `fuel`, the columns on which it fills up, in order. */
  readonly stops: number[] = [];

  constructor(
    moves: MoveRules,
    workload: Workload,
    { to = moves.road.columns, fuel, lastLane, reserve = 0 }: LazyLineOptions = {},
  ) {
    const { lanes, columns } = moves.road;
    const { kinds, spans } = moves;
    const { reach, busy } = workload;
    workload.advanceTo(to);
    this.move = new Uint8Array(columns + moves.longest);
    this.lanes = new Uint16Array(columns + moves.longest);

    /** The laziest move by which a car gets to `end` with the fuel that it needs there. With no lane, it may be under way. */
    const stepTo = (end: number, endLane: number | undefined, needed: number): Step | undefined => {
      let best: Step | undefined;
      let least = Infinity;
      for (let x = Math.max(0, end - moves.longest); x < end; x++) {
        for (let move = 0; move < kinds; move++) {
          const beyond = x + spans[x * kinds + move] - end;
          if (endLane === undefined ? beyond < 0 : beyond !== 0) continue;
          const from =
            endLane === undefined ? moves.mayTry(x, move) : moves.passes(x, move) & leaving(1 << endLane, move);
          for (let rest = reach[x] & from; rest !== 0; rest &= rest - 1) {
            const lane = firstLane(rest);
            const total = busy[x * lanes + lane] + (beyond > 0 ? end - x : moves.work(x, move));
            // A car that has left the laziest way for fuel would otherwise swerve back to it again and again.
            if (total > least || (total === least && !(fuel && move === DRIVE))) continue;
            if (endLane === undefined && moves.survives(x, lane, move) < end - x) continue;
            if (fuel && fuel.level[x * lanes + lane] < fuel.neededFor(x, lane, move, needed)) continue;
            best = { x, lane, move };
            least = total;
          }
        }
      }
      return best;
    };

    let needed = reserve;
    for (let end = to, step = stepTo(to, lastLane, needed); step; step = stepTo(end, step.lane, needed)) {
      const { x, lane, move } = step;
      for (let column = x; column < end; column++) this.lanes[column] = moves.touched(x, lane, move, column - x);
      if (move !== DRIVE) {
        this.move.fill(move, x, x + moves.lasts(x, move));
        this.steps.push(step);
      }
      if (fuel && moves.fillsUp(x, lane, move, fuel.pumps)) this.stops.push(end - 1);
      needed = fuel?.neededFor(x, lane, move, needed) ?? 0;
      end = x;
    }
    this.steps.reverse();
    this.stops.reverse();
  }
}
