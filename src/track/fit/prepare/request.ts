import type { Leg, Span } from "../../drive/road.js";
import { columnShapes, type Shapes, UP } from "../../drive/shapes.js";
import { steadyShapes } from "../../drive/timed/timed-shapes.js";
import type { Car } from "../../model/car.js";
import type { Fill, TrackDesign } from "../../model/design.js";
import { handlingOf, type SectionTiming } from "../../model/timing.js";
import { Palette } from "./palette.js";

/** Columns over which difficulty is measured. A timed car with long moves has more. */
const WINDOW = 60;
/** How far a window's difficulty may be from what was asked. */
export const TOLERANCE = 0.05;
/** Busy columns that differ by no more than this are the same, but for floating point. */
export const EPSILON = 1e-9;
/** The busy columns of a steer for which the built-in patterns were drawn, slack included. */
const USUAL_STEER = 4;
const DEFAULT_RAMP = [0.1, 0.5] as const;
/** The difficulty up to which the default slack is one column. Above it, there is none. */
const FORGIVING_UP_TO = 0.5;

/**
 * Columns over which difficulty is measured, which have nothing to do with the window of an input. `asked` is the busy
 * columns that they should have, and `tolerance` how many more or fewer will do.
 */
export interface DifficultyWindow extends Span {
  readonly asked: number;
  readonly tolerance: number;
}

/** Consecutive windows from a section's start. A remainder joins the last. */
export function windowsOf({ from, to }: Span, columns = WINDOW): Span[] {
  const windows: Span[] = [];
  let start = from;
  for (; start + 2 * columns <= to; start += columns) windows.push({ from: start, to: start + columns });
  windows.push({ from: start, to });
  return windows;
}

/** The columns on either side of a section's border that a change next door may touch. */
function joinColumns({ lanes, spots }: Pick<TrackDesign, "lanes" | "spots">, steerCost: number): number {
  return spots * Math.max(2, Math.ceil(((lanes - 1) * steerCost) / spots));
}

/** The car's moves where it is slowest in a section, and where it is fastest. */
function shapesAtEnds({ timing }: TrackDesign, car: Car, own?: SectionTiming): [Shapes, Shapes] {
  if (!timing) {
    const shapes = columnShapes(car);
    return [shapes, shapes];
  }
  const handling = handlingOf(timing, own);
  const [least, most] = [Math.min(...handling.speed), Math.max(...handling.speed)];
  const slowest = steadyShapes(timing, handling, least);
  return [slowest, most === least ? slowest : steadyShapes(timing, handling, most)];
}

/** What is asked of the fitter in one section, with the defaults filled in. Its columns count from the section's start. */
export class Request {
  readonly fill: Fill;
  readonly car: Car;
  readonly columns: number;
  /** In a segment. */
  readonly spots: number;
  readonly palette: Palette;
  readonly ramp: readonly [from: number, to: number];
  /** The columns at either end that may change for the sake of a neighbour. */
  readonly join: number;
  /** The busy columns of the cheapest move that the fitter can force. */
  readonly moveCost: number;
  /** The busy columns of the car's dearest move. */
  readonly longestCost: number;
  /** The car's moves, where it is fastest. */
  readonly shapes: Shapes;
  /** Whether all the work that the fitter can force comes in steers of `moveCost`. */
  readonly hasWholeMoves: boolean;
  /** Columns of one window. */
  readonly windowColumns: number;
  /** Columns that patterns draw for each of their own, so that they look the same whatever the speed and the size of a spot. */
  readonly scale: number;
  /** Present in a timed level. */
  readonly timing?: SectionTiming;

  constructor(design: TrackDesign, fill: Fill, { from, to, car }: Leg, timing?: SectionTiming) {
    this.fill = fill;
    this.car = car;
    this.columns = to - from;
    this.spots = design.spots;
    this.palette = new Palette(design, fill, car);
    const chosen = fill.tuning?.difficulty;
    const unsaid = chosen === undefined ? DEFAULT_RAMP : ([chosen, chosen] as const);
    this.ramp = fill.difficulty ?? (this.palette.forcible.length > 0 ? unsaid : [0, 0]);
    this.timing = timing;
    const [slowest, fastest] = shapesAtEnds(design, car, timing);
    // Where a jump is too short for its window at one end of a ramp, the other end tells what it costs.
    const costs = fastest.map(({ work }, move) => work || slowest[move].work);
    this.shapes = fastest;
    this.join = joinColumns(design, costs[UP]);
    this.longestCost = Math.max(...costs);
    this.moveCost = Math.min(this.longestCost, ...this.palette.forcible.map((move) => costs[move]));
    this.hasWholeMoves = this.palette.isSteerOnly && slowest[UP].work === fastest[UP].work;
    // One move more or fewer then changes a window by no more than it may be off.
    this.windowColumns = timing ? Math.max(WINDOW, Math.round(this.moveCost / TOLERANCE)) : WINDOW;
    this.scale = timing ? Math.max(1, Math.round(this.moveCost / USUAL_STEER)) : 1;
  }

  /** Whether the car sees less than two moves ahead, so that most blocks would be blind traps. */
  get isShortSighted(): boolean {
    return this.car.sight < this.car.laneChange + this.longestCost - 1;
  }

  /** The mean difficulty asked of columns [from, to). */
  askedOf(from: number, to: number): number {
    const { ramp, columns } = this;
    return columns < 2 ? ramp[0] : ramp[0] + ((ramp[1] - ramp[0]) * (from + to - 1)) / (2 * (columns - 1));
  }

  /** Fills `slack`, by column of the section. It changes at most once along a ramp, so most columns need not be asked. */
  writeSlack(slack: Uint8Array, from = 0, to = slack.length): void {
    if (to - from <= 1 || this.slackAt(from) === this.slackAt(to - 1)) slack.fill(this.slackAt(from), from, to);
    else {
      const middle = (from + to) >> 1;
      this.writeSlack(slack, from, middle);
      this.writeSlack(slack, middle, to);
    }
  }

  slackAt(column: number): number {
    if (this.timing) return 0;
    return this.fill.slack ?? (this.askedOf(column, column + 1) <= FORGIVING_UP_TO + EPSILON ? 1 : 0);
  }

  /** The windows of a section that starts at column `start`. */
  windows(start: number): DifficultyWindow[] {
    return windowsOf({ from: 0, to: this.columns }, this.windowColumns).map(({ from, to }) => {
      const tolerance = this.columns < this.windowColumns ? this.longestCost : TOLERANCE * (to - from);
      return { from: start + from, to: start + to, asked: this.askedOf(from, to) * (to - from), tolerance };
    });
  }
}
