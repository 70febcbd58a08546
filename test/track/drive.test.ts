import fc from "fast-check";
import { fit } from "gamedraft/track";
import { describe, expect, test } from "vitest";
import { analyze } from "../../src/track/check/analysis.js";
import { examine } from "../../src/track/check/examine.js";
import { Collectable, isCollectable } from "../../src/track/drive/finishing-runs.js";
import { LazyLine } from "../../src/track/drive/lazy-line.js";
import { laneAfter } from "../../src/track/drive/moves.js";
import { EMPTY, hasLane } from "../../src/track/drive/road.js";
import { Traps } from "../../src/track/drive/traps.js";
import { runs, slowRuns } from "../support/runs.js";
import { bruteForce } from "./support/brute-force.js";
import { codesOf, columnOf, level, OWN_OBJECTS } from "./support/levels.js";
import { objectsOn, passesWithSlack, referee } from "./support/referee.js";
import { drawnLevel } from "./support/timed-levels.js";

const carChange = fc.record(
  { laneChange: fc.integer({ min: 1, max: 3 }), jump: fc.nat(3), slide: fc.nat(2), sight: fc.nat(5) },
  { requiredKeys: [] },
);
const cell = fc.constantFrom(..."--------------OOJS##GG$*");

/** Two drawn sections of four columns and a finish of two, each with its own car. */
const shortLevel = fc.integer({ min: 1, max: 4 }).chain((lanes) => {
  const grid = (columns) =>
    fc
      .array(fc.array(cell, { minLength: columns, maxLength: columns }), { minLength: lanes, maxLength: lanes })
      .map((rows) => rows.map((row) => row.join("")).join("\n"));
  const section = fc.record({ grid: grid(4), car: carChange });
  const rest = fc.record({ startLane: fc.nat(lanes - 1), tank: fc.integer({ min: 3, max: 14 }) }, { requiredKeys: [] });
  return fc.record({
    lanes: fc.constant(lanes),
    spots: fc.constant(2),
    objects: fc.constant(OWN_OBJECTS),
    car: fc.tuple(carChange, rest).map(([moves, more]) => ({ ...moves, ...more })),
    sections: fc.tuple(section, section),
    finish: grid(2),
  });
});

describe("the proof agrees with driving every run", () => {
  test("on work, blocked and dry columns, blind traps and rewards", () => {
    const seen = new Set();
    fc.assert(
      fc.property(shortLevel, (written) => {
        const { track, diagnostics } = fit(level(written));
        const truth = bruteForce(track);
        const { proof } = examine(level(written));
        const columnsWith = (code) => diagnostics.filter((one) => one.code === code).map((one) => columnOf(track, one));
        for (const { code } of diagnostics) seen.add(code);
        expect(referee(track)).toEqual(truth);
        expect(truth.busy.map((_, x) => proof.workload.busyThrough(x))).toEqual(truth.busy);
        expect([columnsWith("blocked")[0], columnsWith("out-of-fuel")[0]]).toEqual([truth.blocked, truth.dry]);
        if (truth.blocked !== undefined) return;
        const trapped = new Traps(proof.moves, proof.finishable, proof.level.parts).lanes;
        expect([...trapped.keys()].filter((x) => trapped[x] & proof.workload.reach[x])).toEqual(truth.traps);
        expect(columnsWith("blind-trap")[0]).toBe(truth.traps[0]);
        if (truth.dry !== undefined) return;
        const lost = objectsOn(track).filter(
          ({ effect, column, lane }) => ["fuel", "pickup"].includes(effect) && !truth.taken.has(`${column}:${lane}`),
        );
        expect(new Set(columnsWith("unreachable-pickup"))).toEqual(new Set(lost.map(({ column }) => column)));
      }),
      slowRuns(500),
    );
    expect([...seen].sort()).toEqual(["blind-trap", "blocked", "out-of-fuel", "unreachable-pickup"]);
  });

  test("on whether a reward can be taken, by each move and on every spot", () => {
    fc.assert(
      fc.property(fc.oneof(shortLevel, drawnLevel), (written) => {
        const { moves, finishing, level: placed } = examine(level(written)).proof;
        const { columns, lanes } = placed.road;
        const all = new Collectable(moves, finishing, { from: 0, to: columns });
        for (const by of [["drive"], ["jump"], ["slide"]]) {
          const spots = Array.from({ length: columns * lanes }, (_, i) => ({
            column: i % columns,
            lane: Math.floor(i / columns),
          }));
          expect(spots.filter((spot) => isCollectable(moves, finishing, spot, by))).toEqual(
            spots.filter(({ column, lane }) => all.isTaken(column, lane, by)),
          );
        }
      }),
      slowRuns(150),
    );
  });

  test("on slack and the laziest line", () => {
    fc.assert(
      fc.property(shortLevel, (written) => {
        const { proof } = examine(level(written));
        fc.pre(proof.isDrivable);
        const { track } = fit(level(written));
        for (const [i, { slack, margin }] of analyze(proof).sections.entries()) {
          const passes = (added) => passesWithSlack(track, (column) => (Math.floor(column / 4) === i ? added : 0));
          expect(passes(slack ?? 40)).toBe(true);
          // A section that needs no steer has the margin of its jumps and slides.
          if (passes(40)) expect(slack).toBe(margin);
          else if (slack < 32) expect(passes(slack + 1)).toBe(false);
        }
        const { steps, lanes } = new LazyLine(proof.moves, proof.workload);
        expect(lanes.subarray(0, 10).every((touched) => touched !== 0)).toBe(true);
        expect(steps.length === 0).toBe(referee(track).busy[10] === 0);
      }),
      slowRuns(100),
    );
  });
});

describe.each([
  ["two clear columns are enough to change lanes", {}, "- - O - - O\n- - - - - -", []],
  ["the settle column may lie beside a block", {}, "- - O - - -\n- - - - - O", []],
  ["one clear column is not", {}, "- - O - - -\n- - - - O -", ["blocked"]],
  ["nor is there room before the first column", {}, "- O - - - -\n- - - - - -", ["blocked"]],
  ["a jump clears what names it", { jump: 2 }, "- J J - - -\n- O O - - -", []],
  ["but must land", { jump: 2 }, "- J J J - -\n- O O O - -", ["blocked"]],
  ["a slide does not clear a hurdle", { slide: 2 }, "- J - - - -\n- J - - - -", ["blocked"]],
  ["a tank may end at 0", { tank: 12 }, "- - - - - -\n- - - - - -", []],
  ["but not below", { tank: 11 }, "- - - - - -\n- - - - - -", ["out-of-fuel"]],
  ["dirt costs double", { tank: 12 }, "- - # - - -\n- - # - - -", ["out-of-fuel"]],
  ["unless it is jumped", { tank: 12, jump: 1 }, "- - # - - -\n- - # - - -", []],
  ["gas fills the tank after paying", { tank: 6 }, "- - - - - G\n- - - - - -", []],
  ["gas right before a barrel cannot be had", {}, "- - - G O -\n- - - - - -", ["unreachable-pickup"]],
])("%s", (_, car, grid, codes) => {
  test(codes.join() || "fine", () => {
    expect(codesOf(fit(level({ car, objects: OWN_OBJECTS, sections: [{ grid }] })))).toEqual(codes);
  });
});

test("the furthest crash of a doomed car is that of trying every move", () => {
  let compared = 0;
  fc.assert(
    fc.property(shortLevel, (written) => {
      const { moves, finishable, level: placed, isPassable } = examine(level(written)).proof;
      if (!isPassable) return;
      const tried = (x, lane) => [...Array(moves.kinds).keys()].filter((move) => hasLane(moves.mayTry(x, move), lane));
      const crashAfter = (x, lane, move) => {
        if (!hasLane(moves.passes(x, move), lane)) return x + moves.survives(x, lane, move);
        const free = [moves.end(x, move), laneAfter(lane, move)];
        return Math.max(...tried(...free).map((next) => crashAfter(...free, next)));
      };
      const traps = new Traps(moves, finishable, placed.parts);
      for (let x = 0; x < placed.road.columns; x++) {
        for (let lane = 0; lane < placed.road.lanes; lane++) {
          const dooming = tried(x, lane).filter((move) => hasLane(traps.doomedBy(x, move), lane));
          expect(dooming.map((move) => traps.crashAfter(x, lane, move))).toEqual(
            dooming.map((move) => crashAfter(x, lane, move)),
          );
          compared += dooming.length;
        }
      }
    }),
    runs(150),
  );
  expect(compared).toBeGreaterThan(1000);
});

test("a road is open from the end of its last block, as blocks come and go", () => {
  const objects = { Lorry: { symbol: "L", effect: "block", length: "14m" } };
  const { road } = examine(level({ car: { speed: "20m/s" }, objects, sections: [{ segments: 6 }] })).proof.level;
  const id = fc.constantFrom(EMPTY, EMPTY, road.idOf("Lorry"), road.idOf("TrafficBarrel"), road.idOf("Dirt"));
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(road.columns - 1), fc.nat(1), id)), (changes) => {
      const copy = road.excerpt({ from: 0, to: road.columns });
      for (const change of [...changes, ...changes.map(([column, lane]) => [column, lane, EMPTY])]) {
        copy.set(...change);
        expect(copy.openFrom).toBe(copy.blocked.findLastIndex((lanes) => lanes !== 0) + 1);
      }
    }),
    runs(50),
  );
});

test("a ramp has slack on just the columns where it asks for 0.5 or less", () => {
  const share = fc.nat(10).map((tenths) => tenths / 10);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9 }), share, share, (segments, first, last) => {
      const { slack } = examine(level({ sections: [{ segments, fill: { difficulty: [first, last] } }] })).proof.level;
      const asked = Array.from({ length: 6 * segments }, (_, x) => first + ((last - first) * x) / (6 * segments - 1));
      expect([...slack.subarray(0, asked.length)]).toEqual(asked.map((one) => Number(one <= 0.5 + 1e-9)));
    }),
    runs(40),
  );
});
