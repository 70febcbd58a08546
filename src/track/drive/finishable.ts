import { zeros } from "./arrays.js";
import { type MoveRules, SHIFT } from "./moves.js";

/** The backward pass: from where a free car can still finish, fuel ignored. */
export class Finishable {
  /** By column, the lanes from which it can. */
  readonly able: Uint16Array;
  /** What the last `refresh` changed lies from here on. */
  changedFrom = 0;
  private readonly moves: MoveRules;

  constructor(moves: MoveRules) {
    const { columns, allLanes, openFrom } = moves.road;
    this.moves = moves;
    this.able = zeros(Uint16Array, columns + moves.longest + 1).fill(allLanes, openFrom);
    this.refresh(0, openFrom);
  }

  /**
   * Catches up with blocks that changed in [from, to), going back only as far as they make a difference. Stops short,
   * with false, once it is clear that no car gets past them; then undo the change and refresh from `changedFrom`.
   */
  refresh(from: number, to: number): boolean {
    const { moves, able } = this;
    const { kinds, longest, passing, spans } = moves;
    let changedFrom = from;
    let lastAble = to + longest;
    for (let x = to - 1; x >= 0 && x >= changedFrom - longest; x--) {
      let lanes = 0;
      for (let move = 0, at = x * kinds; move < kinds; move++, at++)
        lanes |= passing[at] & ((able[x + spans[at]] << 1) >> (SHIFT[move] + 1));
      if (lanes !== able[x] && x < changedFrom) changedFrom = x;
      able[x] = lanes;
      if (lanes !== 0) lastAble = x;
      else if (Math.min(lastAble, to) - x >= longest) {
        this.changedFrom = changedFrom;
        return false;
      }
    }
    this.changedFrom = changedFrom;
    return true;
  }
}
