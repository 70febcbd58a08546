import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cardgame, compare, node, peakMegabytes, root, run, secondsOf, trackgen } from "./measure.mjs";

const PEERS = process.env.PEERS ?? join(root, "../shared/peers");
const CLINGO = process.env.CLINGO ?? "clingo";
const HEARTS_GAMES = 1_000_000;
/** clingo's statuses for "satisfiable". */
const SOLVED = [10, 30];

/** `share` is OpenSpiel's random moves a second, over those of the Hearts loop (52 a deal) on the same machine. */
const IN_RULES = [
  { name: "Leduc", file: "leduc", games: 1_500_000, share: 0.11, must: "≥ 0.25", goal: "1" },
  { name: "Cribbage", file: "variants/cribbage-whole-deals", games: 15_000, share: 0.13, must: "≥ 0.1", goal: "1" },
  { name: "Gin Rummy", file: "variants/gin-rummy-free-discard", games: 50, share: 0.0024, must: "≥ 1", goal: "3" },
];

const movesPerSecond = (file, games) => () => {
  const { seconds, stdout } = run(
    cardgame("simulate", `games/${file}.game.yaml`, "--games", `${games}`, "--jobs", "1", "--format", "json"),
  );
  return (games * JSON.parse(stdout).movesPerGame) / seconds;
};

const milliseconds = ({ top, bottom }) => `${Math.round(1000 * top)} ms, ${Math.round(1000 * bottom)} ms`;
const perSecond = ({ top, bottom }) => [top, bottom].map((rate) => `${Math.round(rate / 1000)}k/s`).join(", ");

const SETTINGS = {
  plain: "",
  timed: `car: { speed: [20m/s, 28m/s], length: 3m, sight: 80m }
objects:
  AiCar: { speed: 8m/s }
  Lorry: { symbol: L, effect: block, length: 12m, speed: -10m/s }
`,
};

function writeLevels(folder) {
  const ramp = (segments, kind = "plain") => {
    const file = join(folder, `${kind}-${segments}.yaml`);
    writeFileSync(
      file,
      `lanes: 3\n${SETTINGS[kind]}sections:\n  - segments: ${segments}\n    fill: { difficulty: [0.1, 0.7] }\n`,
    );
    return trackgen("check", file, "--strict");
  };
  mkdirSync(join(folder, "many"));
  for (let i = 0; i < 1000; i++) {
    const sections = [
      "segments: 5",
      "segments: 10\n    place: [{ object: TrafficBarrel, spots: [2, 3, 4] }]",
      "segments: 20\n    fill: { difficulty: [0.2, 0.6] }",
    ];
    writeFileSync(
      join(folder, "many", `${i}.yaml`),
      `name: Level ${i}\nlanes: ${2 + (i % 2)}\nsections:\n  - ${sections.join("\n  - ")}\n`,
    );
  }
  const timed = join(folder, "timed.yaml");
  writeFileSync(
    timed,
    `lanes: 3\n${SETTINGS.timed}sections:\n  - segments: 5\n  - segments: 30\n    fill: { difficulty: [0.2, 0.6] }\n`,
  );
  return { ramp, timed: trackgen("render", timed), many: trackgen("check", join(folder, "many")) };
}

const endlessRoad = (segments) =>
  node(
    "--input-type=module",
    "-e",
    `import { endless, raceTrackDesign } from "gamedraft/track";
    const road = endless(raceTrackDesign({ lanes: 3, car: { tank: 100 } }));
    for (let i = 0; i < ${segments / 20}; i++) road.next({ segments: 20, difficulty: 0.4, car: { laneChange: 1 + (i % 3) } });`,
  );

/** The rows, each of which measures when asked. `absent` names a baseline that this machine lacks. */
export function ratioRows(folder) {
  const { ramp, timed, many } = writeLevels(folder);
  const start = secondsOf(node("-e", "0"));
  const [program, ceiling] = ["track.lp", "hearts-limit.mjs"].map((name) => join(PEERS, name));
  const clingo = [CLINGO, program, "-c", "lanes=3", "-c", "columns=6000", "--sign-def=rnd", "--seed=1", "--quiet=1"];
  const hearts = (jobs) => () =>
    HEARTS_GAMES /
    run(
      cardgame(
        "simulate",
        "games/variants/hearts-no-pass.game.yaml",
        "--games",
        `${HEARTS_GAMES}`,
        "--jobs",
        `${jobs}`,
      ),
    ).seconds;
  const megabytes = ({ top, bottom }) => `${Math.round(top)} MB, ${Math.round(bottom)} MB`;
  const peakOf = (command) => () => peakMegabytes(command);
  return [
    {
      work: "`trackgen render level1.ts` ÷ `node -e 0`",
      must: "≤ 3",
      goal: "2",
      show: milliseconds,
      measure: () => compare(61, secondsOf(trackgen("render", "level1.ts")), start),
    },
    {
      work: "`cardgame validate simple.game.ts` ÷ `node -e 0`",
      must: "≤ 4",
      goal: "2.5",
      show: milliseconds,
      measure: () => compare(61, secondsOf(cardgame("validate", "simple.game.ts")), start),
    },
    {
      work: "`render` of a timed YAML level, with its clear rate ÷ `node -e 0`",
      must: "≤ 3.5",
      goal: "2.5",
      show: milliseconds,
      measure: () => compare(61, secondsOf(timed), start),
    },
    {
      work: "`check` of 1,000 YAML levels of 35 segments ÷ `node -e 0`",
      must: "≤ 50",
      goal: "30",
      show: milliseconds,
      measure: () => compare(15, secondsOf(many), start),
    },
    {
      work: "clingo on 6,000 columns ÷ fitting and proving 1,000 segments",
      must: "≥ 20",
      goal: "60",
      show: milliseconds,
      absent: spawnSync(CLINGO, ["--version"]).error ? "clingo" : !existsSync(program) && "track.lp",
      measure: () => compare(15, secondsOf(clingo, SOLVED), secondsOf(ramp(1000))),
    },
    {
      work: "100,000 segments ÷ 10,000: time",
      must: "≤ 12",
      goal: "10",
      show: milliseconds,
      measure: () => compare(5, secondsOf(ramp(100_000)), secondsOf(ramp(10_000))),
    },
    {
      work: "A timed level ÷ one in columns, on 100,000 segments",
      must: "≤ 2",
      goal: "",
      show: milliseconds,
      measure: () => compare(5, secondsOf(ramp(100_000, "timed")), secondsOf(ramp(100_000))),
    },
    {
      work: "Timed, 100,000 segments ÷ 10,000: time",
      must: "≤ 12",
      goal: "10",
      show: milliseconds,
      measure: () => compare(5, secondsOf(ramp(100_000, "timed")), secondsOf(ramp(10_000, "timed"))),
    },
    {
      work: "100,000 segments ÷ 10,000: peak memory",
      must: "512 MB",
      goal: "200 MB",
      show: megabytes,
      measure: () => compare(3, peakOf(ramp(100_000)), peakOf(ramp(10_000))),
    },
    {
      work: "`endless`, 400,000 segments ÷ 100,000: peak memory",
      must: "constant",
      goal: "",
      show: megabytes,
      measure: () => compare(1, peakOf(endlessRoad(400_000)), peakOf(endlessRoad(100_000))),
    },
    {
      work: "`simulate` of random Hearts, one thread ÷ the hard-wired loop",
      must: "≥ 0.2",
      goal: "0.5",
      show: perSecond,
      absent: !existsSync(ceiling) && "hearts-limit.mjs",
      measure: () => compare(3, hearts(1), () => JSON.parse(run(node(ceiling)).stdout).playoutsPerSecond),
    },
    ...IN_RULES.map(({ name, file, games, share, must, goal }) => ({
      work: `\`simulate\` of random ${name}, in rules ÷ OpenSpiel's C++`,
      must,
      goal,
      show: perSecond,
      absent: !existsSync(ceiling) && "hearts-limit.mjs",
      measure: () =>
        compare(
          3,
          movesPerSecond(file, games),
          () => share * 52 * JSON.parse(run(node(ceiling)).stdout).playoutsPerSecond,
        ),
    })),
    {
      work: "Random Hearts, `--jobs 2` ÷ `--jobs 1`",
      must: "≥ 1.6",
      goal: "1.9",
      show: perSecond,
      measure: () => compare(3, hearts(2), hearts(1)),
    },
  ];
}
