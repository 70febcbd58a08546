// The best play: for a car that is free at any tick of any stay, which input to aim at which moment.
import { INSTANT } from "../drive/timed/timed-shapes.js";
import { REACH, TICKS } from "./error.js";
import { INPUT_COST, Option } from "./option.js";
import type { Passage, Stay } from "./passages.js";

export const NO_INPUT = -1;
/** The share of a chance that rounding may have taken from it. */
const ROUNDING = 1e-12;

/** The play in one stay, by tick from `first` to `last`. The ticks just outside the stay stand for its ends. */
export class StayPolicy {
  readonly stay: Stay;
  readonly first: number;
  readonly last: number;
  /** The index of the exit to take, or `NO_INPUT`; and the aim, in ticks after `first`. */
  readonly exits: Int8Array;
  readonly aims: Float32Array;
  /** By tick, the chance to finish. */
  readonly chances: Float64Array;
  /** By tick, the moment in it at which a passage opens or closes, in ticks; or 0. */
  readonly edges: Float64Array;
  /** The ticks from this one on are decided. */
  decidedFrom: number;
  /** The best chance of those ticks. */
  best: number;
  private readonly policy: Policy;
  private readonly options: readonly Option[];
  /** The best of the aims so far ahead that no input would have to wait. */
  private farChance: number;
  private farExit = NO_INPUT;
  private farAim = 0;

  constructor(stay: Stay, policy: Policy) {
    const { tick, from, to } = policy;
    const end = Math.floor(stay.deadline / tick) + 1;
    this.stay = stay;
    this.policy = policy;
    this.first = Math.max(from, Math.floor(stay.from / tick), Math.min(to, Math.floor(stay.earliest / tick) - 1));
    this.last = Math.max(this.first, Math.min(to, end));
    this.decidedFrom = this.last + 1;
    const ticks = this.last - this.first + 1;
    this.chances = new Float64Array(ticks);
    this.exits = new Int8Array(ticks);
    this.aims = new Float32Array(ticks);
    this.options = stay.exits.map((passages) => new Option(passages, this, policy));
    this.farChance = end > to ? 1 : 0;
    this.best = this.farChance;
    this.edges = new Float64Array(ticks);
    for (const passages of stay.exits) {
      for (const passage of passages) {
        this.markEdge(passage.to + INSTANT);
        this.markEdge(passage.from - INSTANT);
      }
    }
  }

  private markEdge(time: number): void {
    const at = time / this.policy.tick;
    if (time > this.stay.from && time < this.stay.deadline && at >= this.first && at < this.last)
      this.edges[Math.floor(at) - this.first] = at;
  }

  /**
   * The tick, whole or not, that stands for cars which become free evenly between two moments, at most a tick apart.
   * The chance leaps at the edge of a passage, since inside it an input that is early only waits. So the ticks on
   * either side of an edge are mixed by the share of cars on each side, not by how near they are.
   */
  tickFor(from: number, to: number): number {
    const middle = (from + to) / 2;
    const edge = this.edgeIn(from) || this.edgeIn(to);
    if (edge === 0) return middle;
    const before = Math.floor(edge);
    if (to <= edge) return Math.min(middle, before);
    return from >= edge ? Math.max(middle, before + 1) : before + (to - edge) / (to - from);
  }

  private edgeIn(at: number): number {
    return at >= this.first && at < this.last ? this.edges[Math.floor(at) - this.first] : 0;
  }

  /** The time for which a tick stands. */
  timeOf(at: number): number {
    return Math.max(this.stay.from, Math.min(this.stay.deadline, at * this.policy.tick));
  }

  /** The chance to finish of a car that is free at a tick, whole or not. */
  chanceAt(at: number): number {
    const { chances } = this;
    const offset = Math.max(0, at - this.first);
    const i = Math.floor(offset);
    return i >= chances.length - 1
      ? chances[chances.length - 1]
      : chances[i] + (offset - i) * (chances[i + 1] - chances[i]);
  }

  /** The last tick up to `limit` with the same input and aim as the stay's tick number `i`. */
  lastWithSameAim(i: number, limit: number): number {
    const { aims, exits, first } = this;
    let later = Math.min(limit, this.last) - first;
    while (later > i && (aims[later] !== aims[i] || exits[later] !== exits[i])) later--;
    return first + later;
  }

  /** Decides one tick, and those before it in which nothing changes. All later ones, of every stay, are decided. */
  decide(at: number): void {
    const { options, first } = this;
    const known = this.farChance * (1 + ROUNDING);
    let from = first;
    for (let exit = 0; exit < options.length; exit++) from = Math.max(from, options[exit].step(at, known));
    this.decidedFrom = Math.min(from, at);
    if (from > at) this.choose(at);
    else {
      this.chances.fill(this.farChance, from - first, at - first + 1);
      this.exits.fill(this.farExit, from - first, at - first + 1);
      this.aims.fill(this.farAim, from - first, at - first + 1);
    }
  }

  private choose(at: number): void {
    const { options } = this;
    const i = at - this.first;
    const far = i + 2 * REACH;
    for (let exit = 0; exit < options.length; exit++) {
      const option = options[exit];
      const { chances } = option;
      if (at < option.usefulFrom || chances[far] <= this.farChance) continue;
      this.farChance = chances[far];
      this.farExit = exit;
      this.farAim = i + REACH + peakNear(chances[far - 1], chances[far], chances[far + 1]);
    }
    let best = this.farChance;
    let bestExit = this.farExit;
    let aim = this.farAim;
    for (let exit = 0; exit < options.length; exit++) {
      const option = options[exit];
      if ((at < option.usefulFrom || option.top * INPUT_COST <= best) && option.atOnce <= best) continue;
      const ahead = option.bestAhead(i, best);
      if (ahead < 0) continue;
      best = option.chanceAhead(i, ahead);
      bestExit = exit;
      aim = i + ahead;
      if (ahead > 0) aim += peakNear(option.chanceAhead(i, ahead - 1), best, option.chanceAhead(i, ahead + 1));
    }
    this.chances[i] = best;
    this.exits[i] = bestExit;
    this.aims[i] = aim;
    if (best > this.best) this.best = best;
    if (bestExit !== NO_INPUT && aim < i + TICKS && !options[bestExit].isPlain && this.edges[i] === 0)
      this.inheritEdge(at);
  }

  /** Inputs that wait for the car follow each other with no error between, so an edge that they lead to is one here too. */
  private inheritEdge(at: number): void {
    const time = this.timeOf(at);
    const passage = this.options[this.exits[at - this.first]].openAt(time);
    const target = passage && this.policy.plans.get(passage.target);
    if (!target) return;
    const { tick } = this.policy;
    const busy = passage.busy / tick;
    for (let next = at + busy; next < at + busy + 2; next++) {
      const edge = target.edgeIn(next) - busy;
      if (edge > at && edge < at + 1) this.markEdge(edge * tick);
    }
  }
}

/** Where a parabola through three values, a tick apart, has its top: up to half a tick from the middle one. */
function peakNear(before: number, middle: number, after: number): number {
  const bend = before - 2 * middle + after;
  return bend < 0 ? Math.max(-0.5, Math.min(0.5, (before - after) / (2 * bend))) : 0;
}

/** The plans for ticks `from` to `to`. A car that can still finish at `to` counts as having done so. */
export class Policy {
  /** In seconds. */
  readonly tick: number;
  readonly from: number;
  readonly to: number;
  readonly plans = new Map<Stay, StayPolicy>();

  constructor(stays: readonly Stay[], tick: number, from: number, to: number) {
    this.tick = tick;
    this.from = from;
    this.to = to;
    for (const stay of stays) this.plans.set(stay, new StayPolicy(stay, this));
    const waiting = [...this.plans.values()].sort((a, b) => a.last - b.last);
    let active: StayPolicy[] = [];
    for (let at = waiting.at(-1)?.last ?? -1; at >= from; at--) {
      while (waiting.length > 0 && waiting[waiting.length - 1].last >= at) active.push(waiting.pop() as StayPolicy);
      let hasEnded = false;
      for (let i = 0; i < active.length; i++) {
        const plan = active[i];
        if (at >= plan.decidedFrom) continue;
        plan.decide(at);
        hasEnded ||= plan.decidedFrom === plan.first;
      }
      if (hasEnded) active = active.filter(({ decidedFrom, first }) => decidedFrom > first);
    }
  }

  /** The tick at which cars are free again after inputs between two times in tick `at`. Even an instant move takes a tick. */
  freeAfter({ busy, target }: Passage, from: number, to: number, at: number, plan = this.plans.get(target)): number {
    const first = (from + busy) / this.tick;
    return Math.max(at + 1, plan ? plan.tickFor(first, (to + busy) / this.tick) : first);
  }

  chanceAfter(passage: Passage, from: number, to: number, at: number): number {
    const plan = this.plans.get(passage.target);
    const free = this.freeAfter(passage, from, to, at, plan);
    return INPUT_COST * (plan && free <= this.to ? plan.chanceAt(free) : 1);
  }
}
