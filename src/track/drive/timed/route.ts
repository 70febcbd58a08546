// A timed track's proof: the moves of a run by columns, each with all the road on which its input can be made.
import type { RouteInput } from "../../model/timing.js";
import { rounded } from "../../model/units.js";
import type { LazyLine, Step } from "../lazy-line.js";
import { laneAfter, type MoveRules } from "../moves.js";
import { hasLane, type Span } from "../road.js";
import { isSteer, JUMP, MOVE_NAMES } from "../shapes.js";
import type { Course } from "./course.js";
import { durationKey, INSTANT, windowOf } from "./timed-shapes.js";

/** Seconds by which a window grows at most, either way. An input any earlier would come before its reason is in sight. */
const MOST_GROWTH = 2;
const SHARING_ROUNDS = 4;
/** Metres kept back at each end of a window that has them to spare, for a game's own rounding. */
const MARGIN = 0.01;
/** In seconds: what rounding to columns may forgive. */
const TOLERANCE = 1e-6;
/** Seconds by which a window stays clear of a border, which belongs to the next section. */
const BORDER = 1e-4;

/** An input of a route, in seconds from the start. */
export interface TimedInput {
  readonly move: number;
  /** The lane in which it is made. */
  readonly lane: number;
  /** Its window. */
  from: number;
  to: number;
  /** The window that the level asks for here. */
  readonly asked: number;
  /** How long its move takes. */
  readonly duration: number;
  /** What the road allows, if no other input were in the way. */
  readonly earliest: number;
  readonly latest: number;
}

type Bounds = [earliest: number, latest: number];

/** Reads the road around one move, to find how much earlier or later it could be made. */
class Surroundings {
  private readonly moves: MoveRules;
  private readonly course: Course;
  /** With a tank, the run may touch no slow spot that it has not paid for. */
  private readonly slow?: Uint16Array;
  /** When the run ends. */
  private readonly finish: number;

  constructor(moves: MoveRules, course: Course) {
    this.moves = moves;
    this.course = course;
    this.finish = this.timeAt(moves.road.columns);
    this.slow = course.timing.tank === undefined ? undefined : moves.road.slow;
  }

  /** When the nose gets to a column of the road, which may be only a part of the course. */
  timeAt(x: number): number {
    return this.course.timeAt(x + this.moves.road.offset);
  }

  private columnAt(time: number): number {
    return this.course.columnAt(time) - this.moves.road.offset;
  }

  /** A steer starts after the tail has passed what is in the new lane, and ends before what is in the old one. */
  ofSteer({ x, lane, move }: Step, duration: number, [earliest, latest]: Bounds): Bounds {
    const { moves, slow } = this;
    const passed = this.passedIn(laneAfter(lane, move), this.columnAt(earliest) - 1, x, slow);
    const met = this.metIn(lane, x + moves.lasts(x, move), this.columnAt(latest + duration) + 1, slow);
    return [passed, met - duration];
  }

  /** A jump or slide starts before the first thing that it clears, and lasts until the tail has passed the last. */
  ofClearing({ x, lane, move }: Step, duration: number): Bounds {
    const { clearsFrom, clearsTo } = this.moves.shapes[x][move];
    const slow = move === JUMP ? this.slow : undefined;
    return [
      this.passedIn(lane, x + clearsFrom, x + clearsTo, slow) - duration,
      this.metIn(lane, x + clearsFrom, x + clearsTo, slow),
    ];
  }

  /** When the nose meets the first thing in the way on columns [from, to) of a lane. */
  private metIn(lane: number, from: number, to: number, slow?: Uint16Array): number {
    const { blocked, columns } = this.moves.road;
    for (let x = from; x < Math.min(to, columns); x++)
      if (hasLane(blocked[x] | (slow?.[x] ?? 0), lane)) return this.timeAt(x);
    return Infinity;
  }

  /** When the tail has passed all that is in the way on columns [from, to) of a lane. */
  private passedIn(lane: number, from: number, to: number, slow?: Uint16Array): number {
    const { road } = this.moves;
    let passed = -Infinity;
    for (let x = Math.max(0, from - road.longestExtent); x < Math.min(to, road.columns); x++) {
      if (x >= from && slow && hasLane(slow[x], lane)) passed = Math.max(passed, this.timeAt(x + 1));
      const id = road.at(x, lane);
      const block = road.isBlock(id) ? road.encounter(x, id) : undefined;
      if (block && x + block.extent > from) passed = Math.max(passed, Math.min(this.finish, block.passed));
    }
    return passed;
  }
}

/** A window may grow into another section only if the move takes as long there, and no wider window is asked. */
function withinAlikeZones(course: Course, move: number, column: number): Bounds {
  const { clock } = course;
  const { zones } = clock;
  const { from, to, shortest, longest } = windowOf(course, column, move);
  const isAlike = (index: number): boolean => {
    const { window, [durationKey(move)]: duration } = zones[index].handling;
    return duration >= shortest && duration <= longest && window <= to - from + INSTANT;
  };
  const indexAt = (time: number): number => clock.indexAt(clock.positionAt(time + INSTANT));
  let [first, last] = [indexAt(from), indexAt(to)];
  while (first > 0 && zones[first].start > from - MOST_GROWTH && isAlike(first - 1)) first--;
  while (last < zones.length - 2 && zones[last + 1].start < to + MOST_GROWTH && isAlike(last + 1)) last++;
  const border = Math.max(to, (zones[last + 1]?.start ?? 0) - BORDER);
  return [Math.max(zones[first].start, from - MOST_GROWTH), Math.min(border, to + MOST_GROWTH)];
}

/** Neighbours that want the same road split it, so that each has as much to spare as the other. */
function share(first: TimedInput, second: TimedInput, recover: number): void {
  const busy = first.duration + recover;
  const even = (first.from + first.asked + second.to - second.asked - busy) / 2;
  first.to = Math.min(first.latest, Math.max(even, second.earliest - busy));
  second.from = Math.max(second.earliest, first.to + busy);
}

/**
 * The inputs that drive a line: any choice within each window finishes, whatever the others. Undefined if the windows asked
 * do not fit. This takes from the line only the order of its moves and what each gets by, so it owes nothing to rounding.
 * With `within`, no move begins or ends outside those columns.
 */
export function inputsAlong(
  line: Pick<LazyLine, "steps" | "stops">,
  moves: MoveRules,
  course: Course,
  within?: Span,
): TimedInput[] | undefined {
  const surroundings = new Surroundings(moves, course);
  const { stops } = line;
  const { recover } = course.timing;
  let [nextStop, free] = [0, 0];
  const inputs = line.steps.map((step): TimedInput => {
    const { x, lane, move } = step;
    const { from, to, shortest, longest } = windowOf(course, x + moves.road.offset, move);
    while (stops[nextStop] < x) nextStop++;
    const inZones = withinAlikeZones(course, move, x + moves.road.offset);
    const bounds: Bounds[] = [
      inZones,
      [course.firstInput, Infinity],
      isSteer(move) ? surroundings.ofSteer(step, longest, inZones) : surroundings.ofClearing(step, shortest),
      // The car plainly drives over the whole spot of each fuel object that it takes.
      [
        nextStop > 0 ? surroundings.timeAt(stops[nextStop - 1] + 1) : -Infinity,
        nextStop < stops.length ? surroundings.timeAt(stops[nextStop]) - longest : Infinity,
      ],
    ];
    if (within) bounds.push([surroundings.timeAt(within.from), surroundings.timeAt(within.to) - longest - recover]);
    const earliest = Math.max(...bounds.map(([bound]) => bound));
    const latest = Math.min(...bounds.map(([, bound]) => bound));
    const opens = Math.max(earliest, free);
    const asked = to - from;
    free = opens + asked + longest + recover;
    return { move, lane, from: opens, to: opens + asked, asked, duration: longest, earliest, latest };
  });
  if (inputs.some(({ to, latest }) => to > latest + TOLERANCE)) return undefined;
  const last = inputs.at(-1);
  if (last) last.to = Math.max(last.to, last.latest);
  for (let round = 0; round < SHARING_ROUNDS; round++) {
    for (let i = inputs.length - 1; i > 0; i--) share(inputs[i - 1], inputs[i], recover);
    for (let i = 1; i < inputs.length; i++) share(inputs[i - 1], inputs[i], recover);
  }
  return inputs;
}

/** Inputs in positions of the nose, as exports give them. Rounding never widens a window, or makes it less than was asked. */
export function routeOf(inputs: readonly TimedInput[], { clock }: Course): RouteInput[] {
  return inputs.map((input) => {
    const move = MOVE_NAMES[input.move] as RouteInput["move"];
    const [opens, closes] = [clock.positionAt(input.from), clock.positionAt(input.to)];
    const [from, to] = [rounded(opens + MARGIN), rounded(closes - MARGIN)];
    if (clock.timeAt(to) - clock.timeAt(from) >= input.asked) return { move, from, to };
    return { move, from: rounded(opens, 1e9), to: rounded(closes, 1e9) };
  });
}
