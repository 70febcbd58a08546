import { firstPassing } from "../../core/bisect.js";
import type { Span, Spot } from "../drive/road.js";
import type { Player } from "../model/players.js";
import type { Hazard, Risk } from "./risks.js";

/** A block, and the share of all runs that have their first crash on it. */
export interface Crash extends Spot {
  readonly share: number;
}

/** How one kind of player fares on a track. */
export class Forecast {
  readonly player: Player;
  readonly lives: number;
  private readonly risks: readonly Risk[];
  /** In the order of the road. */
  private readonly hazards: readonly Hazard[];

  constructor(player: Player, risks: readonly Risk[], lives: number) {
    this.player = player;
    this.lives = lives;
    this.risks = risks;
    this.hazards = risks.flat().sort((a, b) => a.column - b.column || a.lane - b.lane);
  }

  /** The share of runs that finish, with the level's lives. */
  get clearRate(): number {
    return Math.min(1, sum(this.crashCounts(this.risks)));
  }

  /** Of the runs that enter a span of columns, the share that get through it without a crash. */
  through({ from, to }: Span): number {
    const { hazards } = this;
    const first = firstPassing(hazards, ({ column }) => column >= from);
    let share = 1;
    for (let i = first; i < hazards.length && hazards[i].column < to; i++) share *= 1 - hazards[i].chance;
    return share;
  }

  /** Every block on which some runs first crash, in the order of the road. */
  get crashes(): Crash[] {
    const crashes: { column: number; lane: number; share: number }[] = [];
    let left = 1;
    for (const { column, lane, chance } of this.hazards) {
      const last = crashes.at(-1);
      if (last?.column === column && last.lane === lane) last.share += left * chance;
      else crashes.push({ column, lane, share: left * chance });
      left *= 1 - chance;
    }
    return crashes;
  }

  /** The share of runs still going at each of `columns`, which are in order, with the level's lives. */
  survival(columns: readonly number[]): number[] {
    let counts: number[] | undefined;
    return this.split(columns)
      .slice(0, -1)
      .map((risks) => {
        counts = this.crashCounts(risks, counts);
        return sum(counts);
      });
  }

  /** The mean number of runs until one finishes, if a lost one starts again at the last of `checkpoints` with all lives. */
  tries(checkpoints: readonly number[]): number {
    const { lives } = this;
    // By crashes so far, the runs still to be lost from the start of a leg on.
    let lost = new Array<number>(lives).fill(0);
    for (const risks of this.split(checkpoints).reverse()) {
      const [counts, later] = [this.crashCounts(risks), lost];
      const gets = (had: number): number => sum(counts.slice(0, lives - had));
      const onward = (had: number): number =>
        sum(counts.slice(0, lives - had).map((share, n) => share * later[had + n]));
      const afresh = (onward(0) + 1 - gets(0)) / gets(0);
      if (!Number.isFinite(afresh)) return Infinity;
      lost = later.map((_, had) => onward(had) + (1 - gets(had)) * (1 + afresh));
    }
    return 1 + lost[0];
  }

  /** The risks before the first of `columns`, between each two, and after the last. */
  private split(columns: readonly number[]): Risk[][] {
    const parts = Array.from({ length: columns.length + 1 }, (): Risk[] => []);
    const placeOf = (risk: Risk): number => risk.reduce((a, b) => (b.chance > a.chance ? b : a)).column;
    let part = 0;
    for (const risk of this.risks.toSorted((a, b) => placeOf(a) - placeOf(b))) {
      while (placeOf(risk) >= columns[part]) part++;
      parts[part].push(risk);
    }
    return parts;
  }

  /** By number of crashes, the share of runs that have a life left. After a crash, a car goes on as if it had got through. */
  private crashCounts(risks: readonly Risk[], before?: readonly number[]): number[] {
    const counts = Array.from({ length: this.lives }, (_, n) => before?.[n] ?? Number(n === 0));
    for (const risk of risks) {
      const safe = risk.reduce((share, { chance }) => share * (1 - chance), 1);
      for (let n = counts.length - 1; n >= 0; n--)
        counts[n] = counts[n] * safe + (n > 0 ? counts[n - 1] * (1 - safe) : 0);
    }
    return counts;
  }
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
