import type { Random } from "../../../core/random.js";
import { EMPTY } from "../../drive/road.js";
import { BUILT_IN_PATTERNS, type BuiltInPattern, OPEN, type Pattern, type TrackDesign } from "../../model/design.js";
import type { Palette, Role } from "../prepare/palette.js";
import type { Request } from "../prepare/request.js";
import { hurdle, obstacleCourse, tunnel } from "./clearings.js";
import * as dodges from "./dodges.js";
import type { PatternSketch } from "./sketch.js";
import { detour, leap, parked, rough, scenery, trail } from "./temptations.js";

export interface WeightedPattern {
  readonly draw: (sketch: PatternSketch) => void;
  readonly weight: number;
  /** Whether it means to force a move. */
  readonly forces: boolean;
  /** The least ease with which it is worth trying. At 0, it can force its moves as tightly as the car allows. */
  readonly ease: number;
}

interface BuiltIn extends WeightedPattern {
  /** It needs one of the roles of each list. */
  readonly needs: readonly (readonly Role[])[];
  readonly lanes: number;
}

const dodge = (draw: WeightedPattern["draw"], weight: number, ease: number, lanes = 2): BuiltIn => ({
  draw,
  weight,
  forces: true,
  ease,
  needs: [["barrier"]],
  lanes,
});
const clearing = (draw: WeightedPattern["draw"], weight: number, ...needs: Role[]): BuiltIn => ({
  draw,
  weight,
  forces: true,
  ease: 0,
  needs: needs.map((role) => [role]),
  lanes: 1,
});
const extra = (draw: WeightedPattern["draw"], weight: number, lanes: number, ...needs: Role[]): BuiltIn => ({
  draw,
  weight,
  forces: false,
  ease: 0,
  needs: [needs],
  lanes,
});

const BUILT_INS: Record<BuiltInPattern, BuiltIn> = {
  "lone-car": dodge(dodges.loneCar, 4, 0),
  "gas-trap": { ...dodge(dodges.gasTrap, 4, 3), needs: [["barrier"], ["prize"]] },
  stagger: dodge(dodges.stagger, 3, 2),
  convoy: dodge(dodges.convoy, 3, 1),
  roadworks: dodge(dodges.roadworks, 3, 1),
  "pile-up": dodge(dodges.pileUp, 2, 1),
  slalom: dodge(dodges.slalom, 2, 0),
  chicane: dodge(dodges.chicane, 2, 0.5),
  gate: dodge(dodges.gate, 3, 0),
  comb: dodge(dodges.comb, 1, 0),
  sweep: dodge(dodges.sweep, 3, 0, 3),
  squeeze: dodge(dodges.squeeze, 2, 2),
  traffic: dodge(dodges.traffic, 3, 0),
  hurdle: clearing(hurdle, 7, "hurdle"),
  tunnel: clearing(tunnel, 6, "overhang"),
  "obstacle-course": clearing(obstacleCourse, 3, "hurdle", "overhang"),
  parked: extra(parked, 5, 2, "vehicle"),
  rough: extra(rough, 3, 1, "slow"),
  detour: extra(detour, 4, 2, "prize"),
  trail: extra(trail, 8, 1, "coin"),
  leap: extra(leap, 3, 1, "airCoin", "lowCoin"),
  scenery: extra(scenery, 4, 1, "decor"),
};
/** A designer who draws a pattern wants to see it. */
const OWN_WEIGHT = 8;

/** Why a level's own pattern cannot be laid in a section, if so: an object that it does not use, or too few lanes. */
export function whyNotLaid({ rows }: Pattern, design: TrackDesign, palette: Palette): string | undefined {
  if (rows.length > design.lanes) return `it has ${rows.length} rows`;
  const unused = design.objects.find(
    ({ name }, i) => palette.lanesOf[i + 1] === 0 && rows.some((row) => row.includes(name)),
  );
  return unused && `it has ${unused.name}`;
}

/** A level's own pattern, mirrored or not, and shifted so that it meets the lazy driver if it can. */
function ownPattern(
  { rows }: Pattern,
  weight: number,
  { objects, lanes }: TrackDesign,
  moveCost: number,
): WeightedPattern {
  const cells = rows.flatMap((row, lane) =>
    row.flatMap((cell, x) =>
      cell === OPEN ? [] : [{ x, lane, id: objects.findIndex(({ name }) => name === cell) + 1 }],
    ),
  );
  const blocks = cells.filter(({ id }) => id !== EMPTY && objects[id - 1].effect === "block");
  const draw = (sketch: PatternSketch): void => {
    const isMirrored = sketch.random.chance(0.5);
    const across = (lane: number): number => (isMirrored ? rows.length - 1 - lane : lane);
    const shifts = Array.from({ length: lanes - rows.length + 1 }, (_, shift) => shift);
    const meeting = shifts.filter((shift) => blocks.some(({ lane }) => across(lane) + shift === sketch.lane));
    const shift = sketch.random.pick(meeting.length > 0 ? meeting : shifts);
    for (const { x, lane, id } of cells) sketch.spot({ x, lane: across(lane) + shift, id });
    if (blocks.length > 0) sketch.busy = moveCost;
  };
  return { draw, weight, forces: blocks.length > 0, ease: 0 };
}

/** A built-in pattern as a section may use it, if it may. `weight` is present if the fill names it. */
function builtInPattern(
  builtIn: BuiltIn,
  { fill, palette }: Request,
  lanes: number,
  weight?: number,
): WeightedPattern | undefined {
  const isCast = builtIn.needs.every((roles) => roles.some((role) => palette.roles[role].length > 0));
  const isDodge = builtIn.forces && builtIn.needs[0].includes("barrier");
  if (!isCast || lanes < builtIn.lanes || (isDodge && fill.moves?.some(({ kind }) => kind === "steer")))
    return undefined;
  // What was asked for by name is tried however tight the road.
  if (weight !== undefined) return { ...builtIn, weight, ease: 0 };
  // The wider the road, the more cars get by any other pattern for free.
  return builtIn === BUILT_INS.comb && lanes - 7 > builtIn.weight ? { ...builtIn, weight: lanes - 7 } : builtIn;
}

/** The patterns that a section may use. */
export class Repertoire {
  readonly forcing: WeightedPattern[] = [];
  readonly extras: WeightedPattern[] = [];

  constructor(design: TrackDesign, request: Request) {
    const { fill, palette, moveCost } = request;
    const add = (name: string, weight?: number): void => {
      const own = design.patterns.find((pattern) => pattern.name === name);
      if (own && whyNotLaid(own, design, palette)) return;
      const pattern = own
        ? ownPattern(own, weight ?? OWN_WEIGHT, design, moveCost)
        : builtInPattern(BUILT_INS[name as BuiltInPattern], request, design.lanes, weight);
      if (pattern) (pattern.forces ? this.forcing : this.extras).push(pattern);
    };
    if (fill.patterns) for (const { name, weight } of fill.patterns) add(name, weight);
    else for (const name of new Set([...BUILT_IN_PATTERNS, ...design.patterns.map((own) => own.name)])) add(name);
  }
}

function weightOf(pattern: WeightedPattern, ease: number, last?: WeightedPattern): number {
  return pattern.ease > ease ? 0 : pattern === last ? pattern.weight / 8 : pattern.weight;
}

/** Draws a pattern by weight from those that suit `ease`. The one laid last is far less likely. */
export function choosePattern(
  patterns: readonly WeightedPattern[],
  ease: number,
  last: WeightedPattern | undefined,
  random: Random,
): WeightedPattern | undefined {
  let total = 0;
  for (let i = 0; i < patterns.length; i++) total += weightOf(patterns[i], ease, last);
  let left = random.fraction() * total;
  for (let i = 0; i < patterns.length; i++) {
    left -= weightOf(patterns[i], ease, last);
    if (left < 0) return patterns[i];
  }
  return undefined;
}
