import { Finishable } from "../../drive/finishable.js";
import { Collectable, type FinishingMoves, ignoringFuel, isCollectable } from "../../drive/finishing-runs.js";
import { MoveRules } from "../../drive/moves.js";
import { Reach } from "../../drive/reach.js";
import { EMPTY, hasLane, type Leg, type Road, type Span, type Spot } from "../../drive/road.js";
import { collisionsOf } from "../../drive/timed/traffic.js";
import { Traps } from "../../drive/traps.js";
import { Workload } from "../../drive/workload.js";
import { isReward, type TakingMove, takingMoves } from "../../model/objects.js";
import type { PlacedLevel } from "../prepare/placed-level.js";
import type { Quota } from "./quota.js";
import { slackMoves } from "./slack-moves.js";

/** How far ahead of a change a drawn reward is watched. Further on, only a long closed corridor could lose it. */
const GUARD_COLUMNS = 240;

/** Past any road. Infinity would make Node keep these columns, and all that come from them, as floating point. */
const NO_COLUMN = 1 << 29;
const NOTHING_KNOWN = { column: -1, busy: 0 };

interface CheckedRoadOptions {
  /** It must be drivable. */
  readonly road: Road;
  readonly legs: readonly Leg[];
  readonly startLane: number;
  /** By column, the lanes of the fitter's spots. */
  readonly owned: Uint16Array;
  /** By column, the slack asked. */
  readonly slack: Uint8Array;
  /** For a road that goes on from another, whose column `offset` is column 0. Nothing changes for its first `places`. */
  readonly earlier?: { readonly workload: Workload; readonly offset: number; readonly places: number };
  /** A spot from which a free car must be able to finish, as it must from the start. */
  readonly pinned?: Spot;
}

interface JournalEntry {
  readonly column: number;
  readonly lane: number;
  readonly before: number;
  readonly quota: Quota;
}

/**
 * A road being filled, which only ever holds what keeps the hard rules of driving: make changes with `set`, and
 * `commit` keeps them all or none. Each pass is redone only as far as the change makes a difference.
 */
export class CheckedRoad {
  readonly road: Road;
  readonly owned: Uint16Array;
  readonly startLane: number;
  readonly moves: MoveRules;
  readonly finishable: Finishable;
  readonly workload: Workload;
  /** When false, drivable is enough: no slack, and traps and lost rewards are let pass. */
  isStrict = true;
  private readonly traps: Traps;
  /** Traps that no car gets to, or that the designer drew. */
  private readonly tolerated: Uint16Array;
  /** A car whose steers take longer by the slack. A timed level has none: its windows are part of the moves. */
  private readonly withSlack?: { readonly moves: MoveRules; readonly finishable: Finishable };
  /** Drawn rewards that can be taken, which must stay so. */
  private readonly guarded?: Uint16Array;
  private readonly fixedPlaces: number;
  private readonly pinned?: Spot;
  private scratch?: Reach;
  /** The busy columns before a column, which is asked for again and again while a window is filled. */
  private known = NOTHING_KNOWN;
  private journal: JournalEntry[] = [];
  private committed = 0;
  private dirtyFrom = NO_COLUMN;
  private dirtyTo = 0;

  constructor({ road, legs, startLane, owned, slack, earlier, pinned }: CheckedRoadOptions) {
    this.road = road;
    this.owned = owned;
    this.startLane = startLane;
    this.pinned = pinned;
    this.moves = new MoveRules(road, legs);
    this.finishable = new Finishable(this.moves);
    this.traps = new Traps(this.moves, this.finishable, legs);
    this.workload = new Workload(this.moves, startLane);
    if (earlier) this.workload.resume(earlier.workload, earlier.offset, earlier.places);
    this.fixedPlaces = earlier?.places ?? 0;
    if (!road.course) {
      const moves = earlier ? new MoveRules(road, legs, slack) : slackMoves(road, legs, slack, startLane);
      this.withSlack = { moves, finishable: new Finishable(moves) };
    }
    this.tolerated = this.traps.lanes.slice();
    if (!earlier && road.openFrom > 0) this.tolerateOutOfReach();
    this.guarded = this.takenRewards({ from: this.fixedPlaces, to: road.columns });
  }

  isFree(column: number, lane: number): boolean {
    return hasLane(this.owned[column], lane) && this.road.at(column, lane) === EMPTY;
  }

  /** The busy columns that a span has now. */
  busyIn({ from, to }: Span): number {
    const { workload, road, moves } = this;
    // Work is done only at blocks, and while they are being cleared. So the pass need not go on to `to`.
    let end = Math.max(from, Math.min(to, road.openFrom));
    while (end > from && road.blocked[end - 1] === 0) end--;
    if (this.known.column !== from) this.known = { column: from, busy: workload.busyThrough(from) };
    return workload.busyThrough(Math.min(to, end + moves.longest)) - this.known.busy;
  }

  /** Whether an object on a spot would lie under a long block, or as a block would run into another or cover something. */
  overlaps(column: number, lane: number, id: number): boolean {
    const { road } = this;
    if (!road.course || id === EMPTY) return false;
    if (!road.isBlock(id)) return hasLane(road.blocked[column], lane);
    const to = Math.min(road.columns, column + road.extentOf(column, id));
    for (let x = column + 1; x < to; x++)
      if (road.at(x, lane) !== EMPTY && !road.isBlock(road.at(x, lane))) return true;
    return collisionsOf(road, column, lane, id, 1).length > 0;
  }

  set(column: number, lane: number, id: number, quota: Quota): void {
    this.journal.push({ column, lane, before: this.road.at(column, lane), quota });
    this.write(column, lane, id, quota);
  }

  /** Keeps the changes since the last commit if they keep the rules, else undoes them. */
  commit(): boolean {
    const { dirtyFrom: from, dirtyTo: to } = this;
    this.dirtyFrom = NO_COLUMN;
    this.dirtyTo = 0;
    if (from < to && !this.catchUp(from, to)) {
      // The passes may have stopped anywhere on their way back.
      const reached = Math.min(
        this.finishable.changedFrom,
        this.withSlack?.finishable.changedFrom ?? Infinity,
        this.traps.changedFrom,
      );
      this.undoTo(this.committed, reached);
      return false;
    }
    this.committed = this.journal.length;
    return true;
  }

  /** Keeps the changes since the last commit unjudged. They must leave the road drivable. */
  force(): void {
    this.isStrict = true;
    this.undoTo(this.savepoint);
  }

  /** A point to undo to. */
  get savepoint(): number {
    return this.journal.length;
  }

  undoTo(savepoint: number, staleFrom = Infinity): void {
    while (this.journal.length > savepoint) {
      const { column, lane, before, quota } = this.journal.pop() as JournalEntry;
      this.write(column, lane, before, quota);
    }
    this.committed = savepoint;
    const { dirtyFrom: from, dirtyTo: to } = this;
    this.dirtyFrom = NO_COLUMN;
    this.dirtyTo = 0;
    if (from < to) this.catchUp(from, to, Math.min(from, staleFrom));
  }

  /** Lets go of the journal, so that memory does not grow. No earlier savepoint can then be undone to. */
  dropHistory(): void {
    this.journal = [];
    this.committed = 0;
  }

  private tolerateOutOfReach(): void {
    // This may be only a part of a road, which cars come into by any lane.
    const reach = new Reach(this.moves, this.road.allLanes);
    reach.firstBlocked();
    for (let x = 0; x < this.road.columns; x++) this.tolerated[x] |= ~reach.lanes[x];
  }

  /** By column, the lanes of the rewards in a span that some finishing run takes, fuel ignored; undefined if none. */
  private takenRewards(span: Span): Uint16Array | undefined {
    let collectable: Collectable | undefined;
    let taken: Uint16Array | undefined;
    this.road.forEachObject(span, (column, lane, id) => {
      const object = this.road.objects[id - 1];
      if (!isReward(object)) return;
      collectable ??= this.collectable(span);
      if (!collectable.isTaken(column, lane, takingMoves(object))) return;
      taken ??= new Uint16Array(this.road.columns);
      taken[column] |= 1 << lane;
    });
    return taken;
  }

  /** The moves of the runs that finish, fuel ignored. It holds before column `to`, until a block changes. */
  finishingBefore(to: number): FinishingMoves {
    this.workload.advanceTo(to);
    return ignoringFuel(this.moves, this.workload.reach, this.finishable.able);
  }

  /** Where rewards can be taken in a span, fuel ignored. */
  collectable(span: Span): Collectable {
    return new Collectable(this.moves, this.finishingBefore(span.to), span);
  }

  /** Like `collectable`, for one spot, taking any lane at some distance before it to be within reach. It costs little anywhere. */
  isCollectableNear({ column, lane }: Spot, by: readonly TakingMove[]): boolean {
    const { moves, road } = this;
    const from = Math.max(0, column - 2 * road.lanes * moves.longest);
    this.scratch ??= new Reach(moves, 0);
    const reach = this.scratch;
    reach.lanes.fill(0, Math.max(0, from - moves.longest), from);
    reach.lanes[from] = from === 0 ? 1 << this.startLane : road.allLanes;
    reach.firstBlocked(from, column + 1);
    return isCollectable(moves, ignoringFuel(moves, reach.lanes, this.finishable.able), { column, lane }, by);
  }

  private write(column: number, lane: number, id: number, quota: Quota): void {
    quota.replace(column, this.road.at(column, lane), id);
    const changed = this.road.set(column, lane, id);
    if (changed === 0) return;
    if (column < this.dirtyFrom) this.dirtyFrom = column;
    if (column + changed > this.dirtyTo) this.dirtyTo = column + changed;
  }

  /** Redoes the passes after a change in [from, to), and says whether the rules hold. An undo gives `staleFrom`. */
  private catchUp(from: number, to: number, staleFrom?: number): boolean {
    const { finishable, withSlack, traps, isStrict } = this;
    const isUndo = staleFrom !== undefined;
    const back = staleFrom ?? from;
    finishable.changedFrom = traps.changedFrom = back;
    this.workload.forgetAfter(from);
    if (from < this.known.column) this.known = NOTHING_KNOWN;
    this.moves.refresh(from, to);
    if (withSlack) {
      withSlack.finishable.changedFrom = back;
      withSlack.moves.refresh(from, to);
      if (isStrict && !this.keepsStart(withSlack.finishable, back, to) && !isUndo) return false;
    }
    if (!this.keepsStart(finishable, back, to) && !isUndo) return false;
    if (!isStrict) return true;
    traps.refresh(finishable.changedFrom, to);
    if (isUndo) return true;
    if (traps.changedFrom < this.fixedPlaces) return false;
    for (let x = traps.changedFrom; x < to; x++) if (traps.lanes[x] & ~this.tolerated[x]) return false;
    return this.keepsRewards(traps.changedFrom, Math.min(this.road.columns, to + GUARD_COLUMNS));
  }

  private keepsStart(finishable: Finishable, from: number, to: number): boolean {
    if (!finishable.refresh(from, to)) return false;
    if (this.pinned && !hasLane(finishable.able[this.pinned.column], this.pinned.lane)) return false;
    if (this.fixedPlaces > 0) return finishable.changedFrom > this.fixedPlaces;
    return finishable.changedFrom > 0 || hasLane(finishable.able[0], this.startLane);
  }

  private keepsRewards(from: number, limit: number): boolean {
    const { guarded, road } = this;
    if (!guarded) return true;
    let to = limit;
    while (to > from && guarded[to - 1] === 0) to--;
    if (to === from) return true;
    const collectable = this.collectable({ from, to });
    for (let column = from; column < to; column++) {
      for (let lane = 0; guarded[column] >> lane !== 0; lane++) {
        const object = hasLane(guarded[column], lane) && road.objectAt(column, lane);
        if (object && !collectable.isTaken(column, lane, takingMoves(object))) return false;
      }
    }
    return true;
  }
}

/** The whole road of a level, as it is now. */
export function checkedRoadOf({ road, legs, owned, slack, design }: PlacedLevel): CheckedRoad {
  return new CheckedRoad({ road, legs, owned, slack, startLane: design.car.startLane });
}
