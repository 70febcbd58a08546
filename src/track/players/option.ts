// One move out of a stay, while the best play is worked out from the last tick back.
// Most ticks are skipped, or take a short way. The loops stand alone, since a short level is done before Node has
// optimised a large function.
import { INSTANT } from "../drive/timed/timed-shapes.js";
import { REACH, shareBefore } from "./error.js";
import type { Passage } from "./passages.js";
import type { Policy, StayPolicy } from "./policy.js";

/** Of two ways that are as safe, the one with fewer inputs is taken. */
export const INPUT_COST = 1 - 1e-6;
/** By how many ticks before its aim a tick begins, from −REACH on: the share of inputs that land in it. */
const LANDING = Float64Array.from(
  { length: 2 * REACH + 1 },
  (_, i) => shareBefore(REACH - i + 1) - shareBefore(REACH - i),
);
/** By how many ticks after the car is free an input is aimed: the share that must wait for the car. */
const WAITING = Float64Array.from({ length: REACH + 1 }, (_, i) => shareBefore(-i));

/** Adds the chance of the inputs that land in tick `i` to every aim within reach of it. */
function spread(chances: Float64Array, i: number, chance: number): void {
  for (let k = 1; k <= 2 * REACH; k++) chances[i + k] += chance * LANDING[k];
}

export class Option {
  /** By aim, the chance to finish through the ticks seen so far. An aim's index is REACH more than its tick's. */
  readonly chances: Float64Array;
  /** The best chance of any one tick so far. */
  top = 0;
  /** Before this tick, no input that can be aimed from it lands in a tick seen so far with any chance. */
  usefulFrom: number;
  /** For the current tick: the chance of an input that has waited for the car, and so is made the moment that it is free. */
  atOnce = 0;
  /** Whether the current tick lies well inside a passage, and leads to no edge. */
  isPlain = false;
  private readonly passages: readonly Passage[];
  private readonly plan: StayPolicy;
  private readonly policy: Policy;
  /** The last passage that opens before the end of the current tick, and the play in the stay to which it leads. */
  private latest: number;
  private target?: StayPolicy;
  /** The last tick that it touches, and those that lie well inside it. */
  private openTo: number;
  private insideFrom: number;
  private insideTo = -1;
  /** From this tick on, no earlier passage is open. */
  private aloneFrom = 0;
  /** Its busy time, in whole ticks and a part of one. */
  private wholeTicks = 0;
  private partTick = 0;
  /** The last of the ticks that have been skipped since one was added, or −1. */
  private skipped = -1;

  constructor(passages: readonly Passage[], plan: StayPolicy, policy: Policy) {
    this.passages = passages;
    this.plan = plan;
    this.policy = policy;
    this.latest = passages.length - 1;
    this.chances = new Float64Array(plan.last - plan.first + 2 * REACH + 3);
    this.usefulFrom = plan.last + 1;
    this.openTo = plan.last;
    this.insideFrom = plan.last + 1;
  }

  /**
   * Goes back to tick `at`. Gives the first of the ticks up to it from which no aim beats `known`, a chance that the
   * stay has; those need no step of their own. If an aim from `at` may, it gives the tick after.
   */
  step(at: number, known: number): number {
    if (at < this.insideFrom) this.seek(at);
    if (at > this.openTo) return at >= this.usefulFrom && this.top > known ? at + 1 : this.openTo + 1;
    const most = this.target === undefined ? 1 : this.target.best;
    if (at >= this.aloneFrom && most * INPUT_COST <= known && this.top <= known) {
      if (this.skipped < at) this.skipped = at;
      this.atOnce = 0;
      // An earlier input would free the car at a tick that is not decided yet, and so may be better than `most`.
      return Math.min(at, Math.max(this.aloneFrom, this.insideFrom, at - this.wholeTicks + 2));
    }
    if (this.skipped > at) this.makeUpSkipped(at);
    this.add(at);
    return at + 1;
  }

  /** The chance of aiming `ahead` ticks after tick `i` of the stay, which is the current one. */
  chanceAhead(i: number, ahead: number): number {
    return this.chances[i + REACH + ahead] + this.atOnce * WAITING[ahead];
  }

  /** The best `ahead` for `chanceAhead`, if it beats `least`; else −1. */
  bestAhead(i: number, least: number): number {
    const { chances, atOnce } = this;
    let best = least;
    let bestAhead = -1;
    for (let ahead = 0; ahead < REACH; ahead++) {
      const chance = chances[i + REACH + ahead] + atOnce * WAITING[ahead];
      if (chance <= best) continue;
      best = chance;
      bestAhead = ahead;
    }
    return bestAhead;
  }

  /** The passage that is open at a time in the current tick. */
  openAt(time: number): Passage | undefined {
    const { passages } = this;
    for (let p = this.latest; p >= 0 && passages[p].to >= time - INSTANT; p--)
      if (passages[p].from <= time + INSTANT) return passages[p];
    return undefined;
  }

  /** Finds the latest passage for a tick. */
  private seek(at: number): void {
    const { passages, policy } = this;
    const { tick } = policy;
    const end = at * tick + tick + INSTANT;
    while (passages[this.latest + 1]?.from <= end) this.latest++;
    while (this.latest >= 0 && passages[this.latest].from > end) this.latest--;
    this.atOnce = 0;
    if (this.latest < 0) {
      this.openTo = -1;
      this.insideFrom = 0;
      return;
    }
    const { from, to, busy, target } = passages[this.latest];
    this.target = policy.plans.get(target);
    this.openTo = Math.min(at, Math.floor(to / tick) + 2);
    this.aloneFrom = this.latest > 0 ? Math.floor(passages[this.latest - 1].to / tick) + 2 : 0;
    this.insideFrom = Math.floor(from / tick) + 1;
    this.insideTo = Math.min(at, Math.floor(to / tick) - 1);
    this.wholeTicks = Math.floor(busy / tick);
    this.partTick = busy / tick - this.wholeTicks;
  }

  /** Adds the skipped ticks that an input aimed at tick `at` or near it may land in. */
  private makeUpSkipped(at: number): void {
    const last = Math.min(this.skipped, at + 2 * REACH + 1);
    this.skipped = -1;
    this.seek(last);
    for (let later = last; later > at; later--) {
      if (later < this.insideFrom) this.seek(later);
      if (later <= this.openTo) this.add(later);
    }
    this.seek(at);
  }

  private add(at: number): void {
    this.isPlain = at >= this.insideFrom && at <= this.insideTo && this.addPlainTick(at);
    if (!this.isPlain) this.addTick(at);
  }

  private addTick(at: number): void {
    const { policy, passages } = this;
    const start = at * policy.tick;
    const end = start + policy.tick;
    let chance = 0;
    for (let p = this.latest; p >= 0 && passages[p].to > start; p--) {
      const from = Math.max(start, passages[p].from);
      const to = Math.min(end, passages[p].to);
      if (to > from) chance += ((to - from) / policy.tick) * policy.chanceAfter(passages[p], from, to, at);
    }
    this.land(at, chance);
    const time = this.plan.timeOf(at);
    const open = this.openAt(time);
    this.atOnce = open ? policy.chanceAfter(open, time, time, at) : 0;
  }

  /** What `addTick` comes to well inside a passage, unless the car is then free near an edge or an end of its next stay. */
  private addPlainTick(at: number): boolean {
    const { target, wholeTicks, partTick } = this;
    if (!target || wholeTicks === 0) return false;
    const { chances, edges } = target;
    const i = at + wholeTicks - target.first;
    if (i < 0 || i + 2 >= chances.length || edges[i] !== 0 || edges[i + 1] !== 0) return false;
    const next = chances[i + 1];
    const rise = next - chances[i];
    this.atOnce = INPUT_COST * (next - (1 - partTick) * rise);
    this.land(at, INPUT_COST * (next + (partTick - 0.5) * (partTick < 0.5 ? rise : chances[i + 2] - next)));
    return true;
  }

  private land(at: number, chance: number): void {
    if (chance === 0) return;
    if (chance > this.top) this.top = chance;
    this.usefulFrom = at - 2 * REACH;
    spread(this.chances, at - this.plan.first, chance);
  }
}
