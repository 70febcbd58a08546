import fc from "fast-check";
import { fit } from "gamedraft/track";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { analyze } from "../../src/track/check/analysis.js";
import { campaignOf } from "../../src/track/check/campaign.js";
import { examine } from "../../src/track/check/examine.js";
import { expectationsMissed } from "../../src/track/check/expectation-missed.js";
import { shareBefore, TICKS } from "../../src/track/players/error.js";
import { Option } from "../../src/track/players/option.js";
import { stayGraphOf } from "../../src/track/players/passages.js";
import { Policy, StayPolicy } from "../../src/track/players/policy.js";
import { runs, slowRuns } from "../support/runs.js";
import { codesOf, level, OWN_OBJECTS, refusalOf } from "./support/levels.js";
import { sampledRates } from "./support/players.js";
import { drawnLevel, filledLevel } from "./support/timed-levels.js";

const analysisOf = (data) => analyze(examine(level(data)).proof);
/** Two barrels 400 ms apart. */
const GATE = { grid: "--O---------\n-----O------" };
const gates = (count, spare, rest = {}) => ({
  window: "20ms",
  car: { speed: "20m/s", laneChange: `${400 - spare}ms` },
  sections: [
    { segments: 3 },
    ...Array(count)
      .fill([GATE, { segments: 1 }])
      .flat(),
  ],
  ...rest,
});
/** From a table of the normal distribution: the share within 1, 10/7 and 5/7 standard deviations. */
const WITHIN = { average: 0.6827, expert: 0.8469, novice: 0.5249 };

test("the short way through a tick gives the chances that the long way does", () => {
  const { addPlainTick, addTick } = Option.prototype;
  onTestFinished(() => Object.assign(Option.prototype, { addPlainTick }));
  const chancesBy = (way, option, at) => {
    const copy = Object.create(option);
    let landed;
    copy.land = (_, chance) => {
      landed = chance;
    };
    way.call(copy, at);
    return [landed, copy.atOnce];
  };
  const differences = [];
  Option.prototype.addPlainTick = function (at) {
    const [short, long] = [addPlainTick, addTick].map((way) => chancesBy(way, this, at));
    if (short[0] !== undefined) differences.push(Math.abs(short[0] - long[0]) + Math.abs(short[1] - long[1]));
    return addPlainTick.call(this, at);
  };
  fc.assert(
    fc.property(fc.oneof(drawnLevel, filledLevel), (data) => {
      const before = differences.length;
      examine(level(data)).proof.forecast({ name: "average", precision: 0.05 });
      return differences.slice(before).every((difference) => difference < 1e-9);
    }),
    slowRuns(45),
  );
  expect(differences.length).toBeGreaterThan(1000);
});

test("skipping the ticks that cannot beat a known chance changes no stay's chances", () => {
  const { step } = Option.prototype;
  // A tie between two aims may fall either way, and an inherited edge would go with it.
  const inheritEdge = vi.spyOn(StayPolicy.prototype, "inheritEdge").mockReturnValue(undefined);
  onTestFinished(() => {
    Object.assign(Option.prototype, { step });
    inheritEdge.mockRestore();
  });
  const chancesOf = (stays, skips) => {
    Option.prototype.step = function (at, known) {
      return step.call(this, at, skips ? known : -1);
    };
    return [...new Policy(stays, 0.0125, 0, 10_000).plans.values()].flatMap(({ chances }) => [...chances]);
  };
  const stayOf = (exits) => ({ from: 0, earliest: 0, deadline: exits[0]?.at(-1).to ?? Infinity, exits });
  const windowAt = (from, milliseconds) => ({ from, to: from + milliseconds / 1000, busy: 0.25, target: stayOf([]) });
  /** Passages one after another, each to a way that ends with a window of its own width, and has an early way out. */
  const passagesOf = (written) => {
    let to = 0;
    return written.map(([gap, length, window, wayOutAt, wayOut]) => {
      const from = to + gap / 1000;
      to = from + length / 1000;
      const easy = { from: 5.5, to: 6, busy: 0.25, target: stayOf([[windowAt(7, window)]]) };
      return { from, to, busy: 0.253, target: stayOf([[easy], [windowAt(from + wayOutAt / 1000, wayOut)]]) };
    });
  };
  const milliseconds = (most) => fc.integer({ min: 5, max: most });
  const gap = fc.oneof(fc.constant(0), milliseconds(300));
  const passage = fc.tuple(gap, milliseconds(700), milliseconds(400), milliseconds(500), milliseconds(400));
  const exit = fc.array(passage, { minLength: 1, maxLength: 5 }).map(passagesOf);
  fc.assert(
    fc.property(fc.array(exit, { minLength: 1, maxLength: 2 }), (exits) => {
      const start = { ...stayOf(exits), deadline: Math.max(...exits.flat().map(({ to }) => to)) };
      const stays = [start, ...exits.flat().flatMap(({ target }) => [target, target.exits[0][0].target])];
      const [skipping, whole] = [true, false].map((skips) => chancesOf(stays, skips));
      expect(skipping.reduce((most, chance, i) => Math.max(most, Math.abs(chance - whole[i])), 0)).toBeLessThan(1e-9);
    }),
    runs(200),
  );
});

test("runs are gathered only at a tick that has their input and aim, and at the last such", () => {
  const { road, course, design } = examine(level(gates(3, 100))).proof.level;
  const { plans } = new Policy(stayGraphOf(road, course, design.car.startLane).stays, 0.0125, 0, 10_000);
  let shortOfLimit = 0;
  for (const plan of plans.values()) {
    const { aims, exits, first, last } = plan;
    for (let i = 0; i < aims.length; i += 5) {
      const expected = first + aims.findLastIndex((aim, later) => aim === aims[i] && exits[later] === exits[i]);
      expect(plan.lastWithSameAim(i, last + 9)).toBe(expected);
      if (expected < last) shortOfLimit++;
    }
  }
  expect(shortOfLimit).toBeGreaterThan(10);
});

describe("clear rates agree with closed forms", () => {
  test("one gate with 100 ms to spare", () => {
    const { clearRate, crashes, sections, tries } = analysisOf(gates(1, 100));
    for (const [player, share] of Object.entries(WITHIN)) expect(clearRate[player]).toBeCloseTo(share, 3);
    expect(sections.map((section) => section.clearRate.average)).toEqual([1, clearRate.average, 1]);
    expect(tries.average).toBeCloseTo(1 / WITHIN.average, 1);
    expect(crashes.map(({ segment, spot, lane }) => [segment, spot, lane]).sort()).toEqual([
      [3, 2, 0],
      [3, 5, 1],
    ]);
    for (const { share } of crashes) expect(share).toBeCloseTo((1 - WITHIN.average) / 2, 2);
  });

  test("gates multiply, and the last of hundreds is still right", () => {
    expect(analysisOf(gates(10, 200)).clearRate.average).toBeCloseTo(0.9545 ** 10, 2);
    const { proof } = examine(level(gates(600, 100)));
    const forecast = proof.forecast({ name: "average", precision: 0.05 });
    for (const part of proof.level.parts.filter(({ section }) => section.marks.length > 0))
      expect(forecast.through(part)).toBeCloseTo(WITHIN.average, 2);
  });

  test("a jump, and a player of the level's own", () => {
    const { clearRate } = analysisOf({
      lanes: 1,
      window: "50ms",
      objects: OWN_OBJECTS,
      players: { child: { precision: "100ms" } },
      car: { speed: "20m/s", length: "2m", jump: "500ms" },
      sections: [{ segments: 3 }, { grid: "--J---" }],
    });
    expect(clearRate.average).toBeCloseTo(0.9545, 3);
    expect(clearRate.child).toBeCloseTo(WITHIN.average, 3);
  });

  test("lives are binomial, and a checkpoint splits the tries", () => {
    const p = WITHIN.average;
    expect(analysisOf(gates(3, 100, { lives: 2 })).clearRate.average).toBeCloseTo(p ** 3 + 3 * p * p * (1 - p), 2);
    expect(analysisOf(gates(2, 100, { lives: 3 })).clearRate.average).toBe(1);
    const split = gates(2, 100);
    split.sections.push({ segments: 3, checkpoint: true }, GATE);
    expect(analysisOf(split).tries.average).toBeCloseTo(1 / p ** 2 + 1 / p - 1, 1);
  });

  test("a run keeps only the lives that it has left when it passes a checkpoint, and restarts with all", () => {
    const p = WITHIN.novice;
    const split = gates(1, 100, { lives: 2 });
    split.sections.push({ segments: 3, checkpoint: true }, GATE, { segments: 1 }, GATE);
    const [withTwo, withOne] = [1 - (1 - p) ** 2, p ** 2];
    const lostOnFirstTry = p * (1 - withTwo) + (1 - p) * (1 - withOne);
    expect(analysisOf(split).tries.novice).toBeCloseTo(1 + lostOnFirstTry / withTwo, 1);
  });
});

test("expect holds a range for each player", () => {
  const missed = (clearRate) => expectationsMissed(examine(level(gates(1, 100, { expect: { clearRate } }))).proof);
  expect(missed({ average: [0.6, 0.7], Novice: 0.5 })).toEqual([]);
  expect(missed([0.7, 0.9])).toMatchObject([{ code: "expectation-missed", severity: "error" }]);
  expect(missed({ expert: [0, 0.8] })[0].message).toBe("84.7% of expert players finish, but 0% to 80% is expected.");
  expect(refusalOf(() => missed({ novise: 0.5 }))[0].hint).toContain("novice");
  expect(refusalOf(() => level({ lives: 2, sections: [] }))[0].code).toBe("not-timed");
});

test("a checkpoint is proved from the start lane, after a run-up", () => {
  const withGrid = (grid) =>
    fit(level({ car: { speed: "20m/s" }, sections: [{ segments: 3 }, { checkpoint: true, grid }] }));
  expect(codesOf(withGrid("-----O------\n------------"))).toEqual(["blocked"]);
  expect(codesOf(withGrid("---------O--\n------------"))).toEqual(["blocked"]);
  expect(codesOf(withGrid("-----------O\n--O---------"))).toEqual([]);
});

test("a run that restarts at a checkpoint may finish on its last drop, but not on less", () => {
  // From the checkpoint to the end is 96 m. The only gas is on a spot that the restarted car passes in its run-up.
  const sections = [{ segments: 2 }, { checkpoint: true, grid: `${"-".repeat(18)}\n-----G${"-".repeat(12)}` }];
  const codesWith = (tank) => codesOf(fit(level({ car: { speed: "20m/s", tank }, sections })));
  expect([codesWith("96m"), codesWith("92m")]).toEqual([[], ["out-of-fuel"]]);
});

test.each([
  [
    [0.9, 0.7, 0.86],
    [false, true, false],
  ],
  [
    [0.9, 0.7, 0.84],
    [false, false, false],
  ],
  [
    [0.7, 0.9],
    [true, false],
  ],
  [
    [0.9, 0.8, 0.41],
    [false, false, false],
  ],
  [
    [0.9, 0.8, 0.39],
    [false, false, true],
  ],
])("in a campaign with clear rates %j, the spikes are %j", (rates, spikes) => {
  const levels = rates.map((average) => ({ clearRate: { average } }));
  expect(campaignOf(levels).map(({ spike }) => spike)).toEqual(spikes);
});

test("sampled runs of the simulator finish as often as was worked out", () => {
  const { rate, best, alongRoute } = sampledRates(
    {
      lanes: 3,
      objects: OWN_OBJECTS,
      window: "100ms",
      car: { speed: "24m/s", length: "2m", jump: "0.6s" },
      sections: [{ segments: 7, fill: { difficulty: 0.7 } }],
    },
    0.07,
    1500,
  );
  expect(rate).toBeLessThan(0.9);
  expect(Math.abs(best - rate)).toBeLessThan(0.03);
  expect(alongRoute).toBeLessThan(rate + 0.06);
});

test("on any timed level, the best player does no worse than one who aims at the middle of the route's windows", () => {
  fc.assert(
    fc.property(fc.oneof(filledLevel, drawnLevel), (data) => {
      fc.pre(refusalOf(() => level(data)).length === 0);
      const { proof } = examine(level(data));
      fc.pre(proof.isDrivable);
      const forecast = proof.forecast({ name: "novice", precision: 0.07 });
      const withinWindow = ({ from, to }) => 2 * shareBefore((TICKS * (to - from)) / 2 / 0.07) - 1;
      expect(forecast.clearRate).toBeGreaterThan(
        proof.inputs.reduce((share, input) => share * withinWindow(input), 1) - 0.02,
      );
      const { crashes, clearRate } = forecast;
      expect(crashes.reduce((sum, { share }) => sum + share, clearRate)).toBeCloseTo(1, 6);
      for (const { column, lane } of crashes) expect(proof.level.road.objectAt(column, lane).effect).toBe("block");
    }),
    { numRuns: 40 },
  );
});

test("inputs that wait for the car and land on the edge of a window are not given the benefit of the doubt", () => {
  // Every move takes whole spots and whole ticks. The share is that of 60,000 runs of the simulator, as in the sweep.
  const car = { speed: "40m/s", jump: "0.4s", slide: "0.3s", laneChange: "0.1s", runUp: "0.3s" };
  const sections = [{ segments: 6, fill: { difficulty: 0.8, window: "80ms" } }];
  const { proof } = examine(level({ lanes: 3, objects: OWN_OBJECTS, car, sections }));
  expect(Math.abs(proof.forecast({ name: "", precision: 0.1 }).clearRate - 0.301)).toBeLessThan(0.015);
});
