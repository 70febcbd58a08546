// Follows all runs of a player at once, as shares of them, and notes where they end.
import type { Spot } from "../drive/road.js";
import { INSTANT } from "../drive/timed/timed-shapes.js";
import { REACH, shareBefore, TICKS } from "./error.js";
import type { Passage, Stay, StayGraph } from "./passages.js";
import { NO_INPUT, Policy, type StayPolicy } from "./policy.js";

/** The policy is worked out for this many seconds at a time, and sees some more, so that memory does not grow. */
const PLANNED_SECONDS = 150;
const FORESEEN_SECONDS = 15;
/** Shares below this, of the runs that are left, are not followed. */
const NEGLIGIBLE = 1e-9;
/** When so few runs are left, they are counted as the whole again, which keeps the digits. */
const FEW = 1e-3;

/** A block, and the chance that a run which has come so far ends on it. */
export interface Hazard extends Spot {
  readonly chance: number;
}

/** The hazards of one input, in the order of the road. A run meets one of them at most. */
export type Risk = readonly Hazard[];

class Runs {
  readonly risks: Risk[] = [];
  /** By tick, the shares of runs that become free then, by stay. */
  private readonly arrivals = new Map<number, Map<Stay, number>>();
  /** The shares lost since the last tally, by the stay of the input and the block. */
  private readonly losses = new Map<Stay, Map<Spot, number>>();
  private left = 1;
  private finished = 0;

  constructor(start: Stay) {
    this.arrive(start, 0, 1);
  }

  /** Drives the runs that are free before tick `until`. */
  follow(policy: Policy, until: number): void {
    const trusted = (until + policy.to) / 2;
    for (let at = policy.from; at < until && this.arrivals.size > 0; at++) {
      const arrivals = this.arrivals.get(at);
      if (!arrivals) continue;
      this.arrivals.delete(at);
      for (const [stay, share] of arrivals) {
        const plan = policy.plans.get(stay);
        if (!plan || share < NEGLIGIBLE * this.left) continue;
        const i = Math.max(0, Math.min(at, plan.last) - plan.first);
        const aim = plan.first + plan.aims[i];
        // Runs that will aim at the same moment, far ahead, are gathered first and spread only once.
        const gathered = plan.lastWithSameAim(i, Math.min(until - 1, Math.floor(aim) - REACH - 1));
        if (gathered > at) this.add(stay, gathered, share);
        else if (plan.exits[i] !== NO_INPUT && aim < trusted)
          this.make(policy, plan, stay.exits[plan.exits[i]], at, aim, share);
        else if (plan.last >= until) this.arrive(stay, until, share);
        else this.lose(stay, stay.exits[0][0].late, share);
      }
      if (this.left < FEW) this.tally();
    }
  }

  /** Turns the losses into risks, and counts the runs that are left as the whole. */
  tally(): void {
    let left = 1;
    for (const losses of this.losses.values()) {
      const inOrder = [...losses].sort(([a], [b]) => a.column - b.column);
      this.risks.push(
        inOrder.map(([block, share]) => {
          const chance = share < left ? share / left : 1;
          left -= share;
          return { ...block, chance };
        }),
      );
    }
    this.losses.clear();
    let total = this.finished;
    for (const arrivals of this.arrivals.values()) for (const share of arrivals.values()) total += share;
    for (const arrivals of this.arrivals.values())
      for (const [stay, share] of arrivals) arrivals.set(stay, share / total);
    this.finished = total > 0 ? this.finished / total : 0;
    this.left = 1;
  }

  /** Spreads the runs that aim one input over where it lands. */
  private make(
    policy: Policy,
    plan: StayPolicy,
    passages: readonly Passage[],
    at: number,
    aim: number,
    share: number,
  ): void {
    const { tick } = policy;
    const { stay } = plan;
    const time = plan.timeOf(at);
    const free = time / tick;
    const before = (ticks: number): number => share * shareBefore(Math.max(free, ticks) - aim);
    const near = passages.filter(({ from, to }) => to >= time - INSTANT && from / tick <= aim + REACH + 1);
    const waiting = before(free);
    // All that lands before `done` is accounted for.
    let done = 0;
    if (near[0]?.from <= time + INSTANT) {
      this.arrive(near[0].target, policy.freeAfter(near[0], time, time, at), waiting);
      done = waiting;
    }
    let late: Spot | undefined;
    for (const passage of near) {
      const [from, to] = [passage.from / tick, passage.to / tick];
      this.lose(stay, late && from > aim ? late : passage.early, before(from) - done);
      done = Math.max(done, before(from));
      const last = Math.min(to, aim + REACH);
      const target = policy.plans.get(passage.target);
      for (let start = Math.max(free, from, aim - REACH); start < last; ) {
        const end = Math.min(last, Math.floor(start) + 1);
        const upTo = Math.max(done, before(end));
        this.arrive(passage.target, policy.freeAfter(passage, tick * start, tick * end, at, target), upTo - done);
        done = upTo;
        start = end;
      }
      late = passage.late;
    }
    this.lose(stay, late ?? passages[passages.length - 1].late, share - done);
  }

  /** A share that is free between two ticks is split between them. */
  private arrive(stay: Stay, at: number, share: number): void {
    if (share <= 0) return;
    const whole = Math.floor(at);
    if (stay.deadline === Infinity) this.finished += share;
    else {
      this.add(stay, whole, share * (whole + 1 - at));
      if (whole < at) this.add(stay, whole + 1, share * (at - whole));
    }
  }

  private add(stay: Stay, at: number, share: number): void {
    const arrivals = this.arrivals.get(at);
    if (arrivals) arrivals.set(stay, (arrivals.get(stay) ?? 0) + share);
    else this.arrivals.set(at, new Map<Stay, number>().set(stay, share));
  }

  private lose(stay: Stay, block: Spot, share: number): void {
    if (share < NEGLIGIBLE * NEGLIGIBLE) return;
    const losses = this.losses.get(stay) ?? new Map<Spot, number>();
    this.losses.set(stay, losses.set(block, (losses.get(block) ?? 0) + share));
    this.left -= share;
  }
}

/** The risks that a player with this precision runs, who plays as well as can be. The road must be passable. */
export function risksOf({ start, stays }: StayGraph, precision: number): Risk[] {
  const tick = precision / TICKS;
  const [planned, foreseen] = [PLANNED_SECONDS, FORESEEN_SECONDS].map((seconds) => Math.ceil(seconds / tick));
  const runs = new Runs(start);
  let current: Stay[] = [];
  for (let from = 0, next = 0; next < stays.length || current.length > 0; from += planned) {
    const to = from + planned + foreseen;
    while (next < stays.length && stays[next].from / tick <= to) current.push(stays[next++]);
    runs.follow(new Policy(current, tick, from, to), from + planned);
    current = current.filter(({ deadline }) => deadline / tick + 2 >= from + planned);
  }
  runs.tally();
  return runs.risks;
}
