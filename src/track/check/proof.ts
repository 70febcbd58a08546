import { Finishable } from "../drive/finishable.js";
import { countingFuel, type FinishingMoves, ignoringFuel } from "../drive/finishing-runs.js";
import { Fuel } from "../drive/fuel.js";
import { LazyLine } from "../drive/lazy-line.js";
import { MoveRules } from "../drive/moves.js";
import type { Span } from "../drive/road.js";
import { MOVES_OF_KIND } from "../drive/shapes.js";
import { neededMoves } from "../drive/tallies.js";
import { inputsAlong, type TimedInput } from "../drive/timed/route.js";
import { Workload } from "../drive/workload.js";
import type { FittedLevel } from "../fit/lay-out.js";
import type { PlacedLevel } from "../fit/prepare/placed-level.js";
import type { MoveKind } from "../model/objects.js";
import type { Player } from "../model/players.js";
import { Forecast } from "../players/forecast.js";
import { type StayGraph, stayGraphOf } from "../players/passages.js";
import risks from "../players/risks.late.js";

/** The passes over a finished road. They start from nothing, so they check the fitter as well as the designer. */
export class Proof {
  readonly fitted: FittedLevel;
  readonly level: PlacedLevel;
  readonly moves: MoveRules;
  readonly workload: Workload;
  readonly finishable: Finishable;
  /** Fuel ignored. */
  readonly isPassable: boolean;
  /** Present if the car has a tank and the road is passable. */
  readonly fuel?: Fuel;
  /** The first column that no car has the fuel for. */
  readonly dry?: number;
  /** For a timed track that can be driven, the inputs that do it, fuel included. */
  readonly inputs?: readonly TimedInput[];
  private finishingMoves?: FinishingMoves;
  private readonly knownNeeds = new Map<MoveKind, (span: Span) => number>();
  private stayGraph?: StayGraph;
  private readonly knownForecasts = new Map<Player, Forecast>();

  constructor(fitted: FittedLevel) {
    const { road, legs, design, course } = fitted.level;
    const { startLane, tank } = design.car;
    this.fitted = fitted;
    this.level = fitted.level;
    this.moves = new MoveRules(road, legs);
    this.workload = new Workload(this.moves, startLane);
    this.finishable = new Finishable(this.moves);
    this.isPassable = this.workload.busyThrough(road.columns) < Infinity;
    if (this.isPassable && tank) this.fuel = new Fuel(this.moves, { tank, startLane });
    this.dry = this.fuel?.firstDry();
    if (course && this.isDrivable)
      this.inputs = inputsAlong(new LazyLine(this.moves, this.workload, { fuel: this.fuel }), this.moves, course);
  }

  get isDrivable(): boolean {
    return this.isPassable && this.dry === undefined;
  }

  /** Whether a timed car gets through by columns, but not in continuous time. */
  get lacksRoute(): boolean {
    return this.level.course !== undefined && this.isDrivable && !this.inputs;
  }

  /** How a player fares, if the track is timed and can be driven. It is worked out when first asked. */
  forecast(player: Player): Forecast | undefined {
    const { road, course, design } = this.level;
    if (!course || !this.isDrivable) return undefined;
    this.stayGraph ??= stayGraphOf(road, course, design.car.startLane);
    const forecast =
      this.knownForecasts.get(player) ??
      new Forecast(player, risks().risksOf(this.stayGraph, player.precision), design.audience?.lives ?? 1);
    this.knownForecasts.set(player, forecast);
    return forecast;
  }

  /** The moves of a kind that no run through a span can do without, fuel ignored. */
  needed(kind: MoveKind, span: Span): number {
    const { moves, workload, finishable } = this;
    const neededIn =
      this.knownNeeds.get(kind) ??
      neededMoves(moves, ignoringFuel(moves, workload.reach, finishable.able), MOVES_OF_KIND[kind]);
    this.knownNeeds.set(kind, neededIn);
    return neededIn(span);
  }

  /** Those of all the level's players, the most precise first. */
  get forecasts(): Forecast[] {
    return (this.level.design.audience?.players ?? []).flatMap((player) => this.forecast(player) ?? []);
  }

  /** With fuel counted, unless that would leave no run at all. */
  get finishing(): FinishingMoves {
    const { fuel, moves, workload, finishable } = this;
    this.finishingMoves ??=
      fuel && this.isDrivable ? countingFuel(fuel) : ignoringFuel(moves, workload.reach, finishable.able);
    return this.finishingMoves;
  }
}
