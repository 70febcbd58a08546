import type { Random } from "../../../core/random.js";
import { lanesIn, type Span } from "../../drive/road.js";
import { JUMP, type Shapes, SLIDE, UP } from "../../drive/shapes.js";
import { roundUp } from "../../model/timing.js";
import type { FillArea } from "../editing/fill-area.js";
import { choosePattern, type Repertoire, type WeightedPattern } from "../patterns/repertoire.js";
import { PatternSketch, type Setting } from "../patterns/sketch.js";
import type { AimedWindow } from "./aims.js";

/** Patterns tried at one place before the composer moves on. */
const TRIES = 8;
/** In steps of a pattern: a shorter rest is left bare. */
const LEAST_REST_TO_DRESS = 3;
/** A rest, in multiples of its even share: mostly none, so that patterns come in bursts, and now and then a breather. */
const RHYTHMS = [
  { least: 0, most: 0.2 },
  { least: 0, most: 0.2 },
  { least: 0.6, most: 1.4 },
  { least: 0.6, most: 1.4 },
  { least: 3, most: 6 },
];
/** The share of a window's unneeded road that one rest may take. */
const MOST_IN_ONE_REST = 0.75;
const MOVES_IN_A_PATTERN = 4;
/** What a pattern that is not tight adds to the window of each move, in seconds. */
const SPARE_TIME = 0.15;
/** The share of tight patterns that follow the one before with no rest. */
const TIGHT_JOINS = 0.7;

/** Lays patterns from left to right, spaced so that a window's work is done by its end: in bursts, with rests between. */
export class Composer {
  private readonly area: FillArea;
  private readonly repertoire: Repertoire;
  private readonly random: Random;
  private last?: WeightedPattern;
  private lastExtra?: WeightedPattern;
  /** Where a clear rate is aimed at: the columns that the current pattern leaves beyond what each move needs. */
  private spare?: number;

  constructor(area: FillArea, repertoire: Repertoire, random: Random) {
    this.area = area;
    this.repertoire = repertoire;
    this.random = random;
  }

  /** Fills `room`, which lies in the goal's window. `haste`, from 0 to 1, trades rests and long patterns for room. */
  compose(room: Span, goal: AimedWindow, haste: number): void {
    const { moveCost } = this.area.request;
    const rests: Span[] = [];
    let cursor = room.from;
    while (cursor < room.to && this.isRunUp(cursor)) cursor++;
    let need = goal.aim - this.area.checked.busyIn(goal);
    for (let failures = 0; need > moveCost / 2 && cursor < room.to && this.repertoire.forcing.length > 0; ) {
      const laid = this.layForcing({ from: cursor, to: room.to }, goal, need, Math.min(1, haste + failures / TRIES));
      if (laid) {
        rests.push({ from: cursor, to: laid.from });
        cursor = laid.to;
        need = laid.need;
        failures = 0;
      } else if (++failures >= TRIES) cursor += this.area.request.scale * (1 + failures - TRIES);
    }
    this.finishMidMove(room, goal, need);
    rests.push({ from: cursor, to: room.to });
    for (const rest of rests) this.dress(rest, goal);
  }

  /** Ends `room` with a gate in `lane`, which every car must pass. Gives the gate's first column, unless it broke a rule. */
  close(room: Span, lane: number): number | undefined {
    const { random, area } = this;
    const sketch = new PatternSketch(this.settingAt(room.to - 1, 0, 1), lane);
    const role = random.chance(0.6) ? "barrier" : "vehicle";
    const depth =
      area.request.palette.isSoft && !area.request.palette.isSteerOnly
        ? Math.ceil(area.request.longestCost / area.request.scale)
        : 1;
    // Where far lanes could not see the gate in time, a funnel leads up to it.
    const farthest = Math.max(lane, sketch.lanes - 1 - lane);
    for (
      let open = Math.floor((farthest - 1) / sketch.farthestGap) * sketch.farthestGap;
      open >= 0;
      open -= sketch.farthestGap
    ) {
      for (let other = 0; other < sketch.lanes; other++)
        if (Math.abs(other - lane) > open) sketch.put(role, other, 0, depth);
      sketch.x = sketch.after(depth) + sketch.farthestGap * (sketch.setting.pace + 1) - 1;
    }
    const start = room.to - sketch.width - random.below(3);
    return start >= room.from && area.lay(sketch.spots, start) ? start : undefined;
  }

  private chooseSpare(): void {
    const { fill, timing } = this.area.request;
    const { course } = this.area.checked.road;
    const tightness = fill.tuning?.tightness;
    if (tightness === undefined || !timing || !course) return;
    const columns = roundUp((SPARE_TIME * Math.max(...timing.speed)) / course.timing.spotLength);
    this.spare = this.random.chance(tightness) ? 0 : columns;
  }

  private isRunUp(column: number): boolean {
    return this.area.checked.moves.span(column, UP) === 0;
  }

  private settingAt(column: number, ease: number, most: number): Setting {
    const { random, area } = this;
    const { request, checked } = area;
    const { lanes, course, offset } = checked.road;
    const { car, palette, scale } = request;
    const ahead = this.fastestInPattern(column);
    const shapes = this.shapesAt(ahead);
    const sizeOf = course && ((id: number) => course.encounter(ahead + offset, id));
    return {
      lanes,
      car,
      shapes,
      palette,
      random,
      scale,
      pace: this.paceAt(column),
      sizeOf,
      ease,
      most,
      spare: this.spare,
    };
  }

  /** A timed pattern is drawn for its faster end. Where the speed is steady, any column will do. */
  private fastestInPattern(column: number): number {
    const { request, from, to } = this.area;
    const speed = request.timing?.speed;
    if (!speed || speed[0] === speed[1]) return from;
    const step = MOVES_IN_A_PATTERN * request.moveCost;
    // In whole steps, so that the sizes of objects are worked out once for many patterns.
    const steps = Math.floor((column - from) / step) + (speed[1] > speed[0] ? 2 : 0);
    return Math.max(from, Math.min(to - 1, from + steps * step));
  }

  private shapesAt(column: number): Shapes {
    const { request, checked } = this.area;
    const speed = request.timing?.speed;
    return !speed || speed[0] === speed[1] || this.isRunUp(column) ? request.shapes : checked.moves.shapes[column];
  }

  /** Clear columns that a change of lane needs, slack included. */
  private paceAt(column: number): number {
    const { request, from } = this.area;
    const { laneChange } = request.car;
    if (!request.timing)
      return laneChange + Math.max(request.slackAt(column - from), request.slackAt(column - from - laneChange - 2));
    const { span, settle } = this.shapesAt(this.fastestInPattern(column))[UP];
    // The car may still be recovering as it passes the first column of a block.
    return (settle > 0 ? span - 1 : span) + (this.spare ?? 0);
  }

  /** One of the lanes in which the laziest car that can still finish comes to `column`. */
  private lazyLane(column: number): number {
    const { workload, finishable } = this.area.checked;
    for (let x = column; x >= 0; x--) {
      const lanes = workload.laziestLanes(x, finishable.able[x]);
      if (lanes !== 0) return this.random.pick(lanesIn(lanes));
    }
    return this.area.checked.startLane;
  }

  /** Tries one pattern that adds work. Gives where it lies and the work still needed, if it stays. */
  private layForcing(
    room: Span,
    goal: AimedWindow,
    need: number,
    haste: number,
  ): (Span & { need: number }) | undefined {
    const { area, random } = this;
    const { checked, request } = area;
    const { moveCost } = request;
    this.chooseSpare();
    const pace = this.paceAt(room.from);
    // The fewest columns of road that one busy column takes.
    const tightest = checked.road.lanes > 1 && !request.timing ? (pace + 1) / request.shapes[UP].work : 1;
    const columns = room.to - room.from;
    const movesLeft = Math.max(1, Math.round(need / moveCost));
    const unneeded = Math.max(0, columns - need * tightest);
    const isTight = this.spare === 0;
    const ease = isTight ? 0 : ((unneeded / movesLeft) * (1 - haste) * (0.3 + random.fraction())) / request.scale;
    const pattern = choosePattern(this.repertoire.forcing, ease, this.last, random);
    if (!pattern) return undefined;
    const setting = this.settingAt(room.from, ease, movesLeft);
    const sketch = new PatternSketch(setting, this.lazyLane(Math.min(room.to, room.from + pace)));
    pattern.draw(sketch);

    const gap = this.gapAfterLastBlock(room.from, pace, sketch);
    const leeway = Math.floor(columns - gap - sketch.width - Math.max(0, need - sketch.busy) * tightest);
    if (sketch.width + gap > columns || (leeway < 0 && haste < 0.9)) return undefined;
    const isAtOnce = (goal.opensAtOnce && room.from === goal.from) || (isTight && random.chance(TIGHT_JOINS));
    const start =
      room.from + gap + (isAtOnce ? 0 : this.restBefore(room, Math.max(0, leeway), sketch.busy / need, haste));
    const span = { from: start, to: start + sketch.width };
    const { savepoint } = checked;
    const furthestEcho = Math.min(room.to, start + checked.road.lanes * (sketch.width + 1));
    const upTo = { from: goal.from, to: Math.min(goal.to, furthestEcho + request.longestCost - 1) };
    const before = checked.busyIn(upTo);
    if (!area.lay(sketch.spots, start)) return undefined;

    // On a wide road some lazy car gets by in another lane, so the pattern is repeated there.
    for (let echo = 1; echo < checked.road.lanes && checked.busyIn(upTo) === before; echo++) {
      const again = new PatternSketch(setting, this.lazyLane(span.to));
      pattern.draw(again);
      const limit = Math.min(furthestEcho, room.to - Math.max(0, need - sketch.busy) * tightest);
      const besideOrAfter = [start + (ease >= 1 ? random.below(2) : 0), span.to + 1];
      const at = besideOrAfter.find((column) => column + again.width <= limit && area.lay(again.spots, column));
      if (at !== undefined) span.to = Math.max(span.to, at + again.width);
    }
    const stillNeeded = goal.aim - checked.busyIn(goal);
    const leavesRoom = haste >= 0.9 || room.to - span.to >= (stillNeeded - moveCost / 2) * tightest;
    if (stillNeeded >= -moveCost / 2 && leavesRoom && checked.busyIn(upTo) > before) {
      this.last = pattern;
      return { from: start, to: span.to, need: stillNeeded };
    }
    checked.undoTo(savepoint);
    return undefined;
  }

  /** The clear columns that must come before a pattern, for a car to be ready for its first block. */
  private gapAfterLastBlock(cursor: number, pace: number, sketch: PatternSketch): number {
    const { road } = this.area.checked;
    const { shapes, longestCost } = this.area.request;
    const takeOff = Math.max(1, shapes[JUMP].clearsFrom, shapes[SLIDE].clearsFrom);
    const wanted = road.lanes > 1 ? pace : this.random.between(takeOff, Math.max(takeOff, longestCost - 1));
    const isClear = (column: number): boolean => column >= 0 && road.blocked[column] === 0 && !this.isRunUp(column);
    let clear = 0;
    while (clear < wanted && isClear(cursor - clear - 1)) clear++;
    const firstBlock = sketch.spots.find(({ id }) => road.isBlock(id))?.x ?? 0;
    return Math.max(0, wanted - clear - firstBlock);
  }

  /** How much of the `leeway` to spend before a pattern that does `share` of the work left. */
  private restBefore(room: Span, leeway: number, share: number, haste: number): number {
    const { random, area } = this;
    if (share >= 1) return random.between(haste > 0.5 ? 0 : leeway >> 2, leeway);
    const from = room.from - area.from;
    const to = room.to - area.from;
    // On a ramp, the easier end gets the longer rests.
    const slope = Math.min(2, (area.request.askedOf(from, to) + 0.01) / (area.request.askedOf(from, from + 1) + 0.01));
    const { least, most } = random.pick(RHYTHMS);
    const spent = Math.min(
      MOST_IN_ONE_REST,
      share * slope * (least + (most - least) * random.fraction()) * (1 - haste / 2),
    );
    return Math.min(leeway, Math.floor(leeway * spent + random.fraction()));
  }

  /** Less than a whole move may be missing. A jump or slide that the window's end cuts short supplies it. */
  private finishMidMove(room: Span, goal: AimedWindow, need: number): void {
    const { area } = this;
    if (area.request.palette.isSteerOnly || area.request.timing || room.to < goal.to || need < 2) return;
    const start = goal.to - Math.round(need);
    for (let tries = 0; tries < TRIES && start >= room.from; tries++) {
      const sketch = new PatternSketch(this.settingAt(start, 0, 1), this.lazyLane(start));
      choosePattern(this.repertoire.forcing, 0, undefined, this.random)?.draw(sketch);
      const { savepoint } = area.checked;
      if (start + sketch.width > room.to || !area.lay(sketch.spots, start)) continue;
      if (Math.abs(goal.aim - area.checked.busyIn(goal)) < need) return;
      area.checked.undoTo(savepoint);
    }
  }

  /** Gives a rest some patterns that leave the window's work as it is. */
  private dress(rest: Span, goal: AimedWindow): void {
    const { area, random } = this;
    const { scale } = area.request;
    let busy: number | undefined;
    for (let cursor = rest.from + scale * random.between(1, 3); rest.to - cursor >= scale * LEAST_REST_TO_DRESS; ) {
      const pattern = choosePattern(this.repertoire.extras, 0, this.lastExtra, random);
      if (!pattern) return;
      const sketch = new PatternSketch(this.settingAt(cursor, 2, 0), this.lazyLane(cursor));
      pattern.draw(sketch);
      const { savepoint } = area.checked;
      const hasBlocks = sketch.spots.some(({ id }) => area.checked.road.isBlock(id));
      if (hasBlocks) busy ??= area.checked.busyIn(goal);
      let isLaid = cursor + sketch.width < rest.to && area.lay(sketch.spots, cursor);
      if (isLaid && hasBlocks && area.checked.busyIn(goal) !== busy) {
        area.checked.undoTo(savepoint);
        isLaid = false;
      }
      if (isLaid) this.lastExtra = pattern;
      cursor += isLaid ? sketch.width + scale * random.between(2, 6) : scale;
    }
  }
}
