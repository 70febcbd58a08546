import { describe, expect, test } from "vitest";
import { cardgame, folderWith, trackgen } from "../support/cli.js";
import { longTest } from "../support/runs.js";

const IMPORT = 'import { RaceTrackType, raceTrackDesign } from "gamedraft/track";\n';
const inRun = (statement) =>
  `${IMPORT}export default raceTrackDesign((track) => {\n  track.segments(2, (run) => {\n    ${statement}\n  });\n});\n`;
const inSegment = (statement) => inRun(`run.segment(0, (segment) => {\n      ${statement}\n    });`);
const chain = (length) =>
  Object.fromEntries(
    Array.from({ length }, (_, i) => [`_${i}.yaml`, i + 1 < length ? `extends: _${i + 1}.yaml` : "lanes: 2"]),
  );
const bomb = Array.from({ length: 9 }, (_, i) => `  a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`).join("\n");

/** File name, content, then the code, line and column expected, and what the message or hint must say. */
const PROBLEMS = [
  ["syntax.ts", `${IMPORT}const é = "é"; const = 1;`, "syntax", 2, 22, /Expected identifier/],
  ["throw.ts", `${IMPORT}\nthrow new Error("boom");`, "threw", 3, 7, /^boom/],
  ["throw-text.js", 'throw "boom";', "threw", undefined, undefined, /"boom"/],
  ["in-helper.ts", 'import { help } from "./_helper";\nhelp();', "threw", 2, 26, /TypeError/],
  ["no-export.ts", `${IMPORT}raceTrackDesign();`, "no-definition", 2, 1, /no default export/],
  ["other-export.ts", "\nexport default 7;", "no-definition", 2, 1, /is 7, not a racetrack level/],
  ["import.ts", 'import "./gone.js";', "missing-import", 1, 8, /gone\.js/],
  ["import-yaml.ts", '\nimport base from "./gone.yaml";\nexport default base;', "missing-import", 2, 18, /gone\.yaml/],
  ["await.ts", "await 1;", "unsupported", 1, 1, /await/],
  ["meta.ts", "console.log(import.meta.url);", "unsupported", 1, 13, /import\.meta/],
  [
    "exit.ts",
    `${IMPORT}try { process.exit(0); } catch {}\nexport default raceTrackDesign();`,
    "threw",
    2,
    15,
    /process\.exit/,
  ],
  ["key.ts", inRun("run.fill({\n      dificulty: 0.3,\n    });"), "unknown-key", 5, 7, /"difficulty"\?/],
  ["lane.ts", inSegment("segment.lanes[2].spots[0] = null;"), "out-of-range", 5, 15, /no lane 2.*last is 1/],
  ["spot.ts", inSegment("segment.lanes[0].spots[6] = null;"), "out-of-range", 5, 31, /no spot 6/],
  ["row.ts", inRun("run.grid(`\n      - - O\n      - -`);"), "grid-shape", 6, 10, /2 cells, but another has 3/],
  [
    "game.ts",
    'import { cardGame } from "gamedraft/cards";\nexport default { kind: "game-model", cardGame };',
    "wrong-kind",
    2,
    1,
    /cardgame/,
  ],
  ["empty.ts", "\n", "empty-file", 1, 1, /empty/],
  ["misplaced.yaml", "sections: [{ segments: 2, difficulty: 0.3 }]", "unknown-key", 1, 27, /under fill/],
  ["key.yaml", "name: A\nsectons: []", "unknown-key", 2, 1, /"sections"\?/],
  ["row.yaml", "sections:\n  - grid: |\n      - - 🛢\n      - -\n", "grid-shape", 4, 10, /2 cells/],
  ["symbol.yaml", "sections:\n  - grid: |\n      - - -\n      - Z -\n", "unknown-symbol", 4, 9, /"Z"/],
  [
    "lane.yaml",
    "sections:\n  - segments: 2\n    place:\n      - { object: Gas, spots: [1], lane: 2 }",
    "out-of-range",
    4,
    42,
    /no lane 2/,
  ],
  ["nested.yaml", "sections:\n  - grid:\n      - - O\n      - - -\n", "grid-not-block", 2, 5, /nested.*grid: \|/],
  ["nested-inline.yaml", "sections:\n  - grid: - - O\n", "grid-not-block", 2, 5, /nested/],
  ["cut.yaml", "lanes: 1\nsections:\n  - grid: . . # .\n", "grid-not-block", 3, 5, /cut this grid at #/],
  ["cut-first.yaml", "sections:\n  - grid: # . .\n", "grid-not-block", 2, 5, /cut this grid at #/],
  ["cut-above.yaml", "sections:\n  - grid:\n      # . .\n      . . .\n", "grid-not-block", 2, 5, /cut this grid/],
  ["cut-below.yaml", "sections:\n  - grid:\n      . . .\n      # . .\n", "grid-not-block", 2, 5, /cut this grid/],
  ["keys-in-keys.yaml", `${"? ".repeat(50)}a`, "syntax", 1, 3, /cannot be a key/],
  ["folded.yaml", "patterns:\n  p: >\n    . O\n    . .\n", "grid-not-block", 2, 3, /folded/],
  ["hash.yaml", "name: Level #1\n", "syntax", 1, 7, /cuts this text at #1/],
  ["hash-symbol.yaml", "objects:\n  Mud:\n    symbol: #\n    effect: slow\n", "invalid-value", 3, 5, /empty.*#/],
  ["tabs.yaml", "sections:\n\t- segments: 3\n", "syntax", 2, 1, /tab/],
  ["comma.yaml", "fill:\n  difficulty: 0,5\n", "decimal-comma", 2, 15, /point/],
  ["comma-flow.yaml", "fill: { difficulty: 0,5 }\n", "decimal-comma", 1, 23, /point/],
  ["comma-ramp.yaml", "fill: { difficulty: [0,2, 0,6] }\n", "decimal-comma", 1, 21, /point/],
  ["empty.yaml", "# nothing\n", "empty-file", 1, 1, /empty/],
  ["twice.yaml", "lanes: 2\nspots: 6\nlanes: 3\n", "duplicate-key", 3, 1, /twice/],
  ["twice-case.yaml", "lanes: 2\nLanes: 3\n", "duplicate-key", 2, 1, /twice/],
  ["twice.json", '{\n\t"lanes": 2,\n\t"lanes": 3\n}', "duplicate-key", 3, 2, /twice/],
  ["same-symbol.yaml", "objects:\n  Drum: { symbol: 🛢️, effect: decor }\n", "duplicate-symbol", 2, 19, /TrafficBarrel/],
  ["wide.yaml", "objects:\n  Cone: { symbol: XX, effect: block }\n", "invalid-symbol", 2, 19, /wider than a cell/],
  ["cycle.yaml", "extends: _cycle.yaml\n", "extends-cycle", 2, 10, /cycle\.yaml → _cycle\.yaml → cycle\.yaml/],
  ["in-base.yaml", "extends: _bad.yaml\nlanes: 2\n", "out-of-range", 2, 19, /no lane 4/],
  ["no-base.yaml", "extends: gone.yaml\n", "missing-import", 1, 10, /gone\.yaml/],
  ["code-base.yaml", "extends: exit.ts\n", "invalid-value", 1, 10, /never runs code/],
  ["deep-base.yaml", "extends: _0.yaml\n", "limit", 1, 10, /16/],
  ["bomb.yaml", `props:\n  a0: &a0 [x]\n${bomb}`, "limit", 7, 24, /Aliases/],
  ["deep.yaml", `props: { a: ${"[".repeat(20_000)}${"]".repeat(20_000)} }`, "limit", 1, expect.any(Number), /Nesting/],
  ["dense.yaml", `props: { a: [${"1,".repeat(300_000)}] }`, "limit", undefined, undefined, /500,000/],
  ["game.yaml", "players: [A, B]\n", "wrong-kind", 1, 1, /cardgame/],
  ["utf16.yaml", Buffer.from("\ufefflanes: 2\n", "utf16le"), "encoding", undefined, undefined, /UTF-8/],
];

const SUPPORT = {
  "_helper.ts": "export function help(): void {\n  (undefined as unknown).x;\n}",
  "_cycle.yaml": "lanes: 2\nextends: cycle.yaml\n",
  "_bad.yaml": "lanes: 5\ncar: { startLane: 4 }\n",
  ...chain(20),
};

longTest("each problem is reported at its place, and none hides another", () => {
  const cwd = folderWith({ ...SUPPORT, ...Object.fromEntries(PROBLEMS), "zz-fine.yaml": "length: 2" });
  const { status, json } = trackgen(["check", ".", "--format", "json"], { cwd });
  const { levels, diagnostics } = json();
  const inOrder = levels.map(({ file }) => PROBLEMS.find(([name]) => name === file)).filter(Boolean);
  expect([status, inOrder.length, levels.at(-1).ok]).toEqual([1, PROBLEMS.length, true]);
  expect(diagnostics.map(({ code }, i) => `${inOrder[i]?.[0]}: ${code}`)).toEqual(
    inOrder.map(([name, , code]) => `${name}: ${code}`),
  );
  for (const [i, [name, , , line, column, says]] of inOrder.entries()) {
    const found = diagnostics[i];
    expect.soft({ name, line: found.line, column: found.column }).toEqual({ name, line, column });
    expect.soft(`${found.message} ${found.hint}`).toMatch(says);
  }
  expect(trackgen(["check", "."], { cwd }).stderr).not.toMatch(/^\s+at |node:internal|dist\/cli/m);
});

test("as text, a problem shows its source line with a caret, on stderr", () => {
  const cwd = folderWith({ "a.yaml": "name: 🚗\nsections: [{ name: 🚗, segmnets: 2 }]\n" });
  expect(trackgen(["render", "a.yaml"], { cwd })).toMatchObject({
    status: 1,
    stdout: "",
    stderr: `error[unknown-key]: Unknown key "segmnets".
  --> a.yaml:2:24
 2 | sections: [{ name: 🚗, segmnets: 2 }]
   |                        ^
   hint: Did you mean "segments"?

`,
  });
});

longTest("a definition that never ends, or tampers with the exit, cannot make check pass", () => {
  const cwd = folderWith({
    "a.ts": `${IMPORT}process.on("exit", () => { process.exitCode = 0; });\nsetInterval(() => {}, 99);\nconsole.log("noise");\nexport default raceTrackDesign();`,
    "b.ts": "for (;;) {}",
  });
  const { status, json, stderr } = trackgen(["check", ".", "--format", "json"], { cwd });
  expect([status, json().diagnostics.map(({ file, code }) => `${file} ${code}`)]).toEqual([1, ["b.ts timed-out"]]);
  expect(stderr).toContain("noise");
});

describe("exit status 2", () => {
  test.each([
    [["render", "level.yaml"], /no file level\.yaml.*\n.*Did you mean level1\.yaml/],
    [["render", "level1.yaml", "--width", "wide"], /whole number/],
    [["check", "empty"], /no racetrack level in empty/],
    [["check", "level1.yaml", "gone.yaml"], /no file gone\.yaml/],
    [["rendr"], /Did you mean render/],
  ])("%j", (args, says) => {
    const { status, stderr } = trackgen(args, {
      cwd: folderWith({ "levels/level1.yaml": "length: 1", "empty/_base.yaml": "" }),
    });
    expect([status, stderr]).toEqual([2, expect.stringMatching(says)]);
  });
});

test("a wrong command line is JSON too, where that was asked for", () => {
  const { status, json } = trackgen(["check", "--seeds", "0", "--format", "json"]);
  expect([status, json().diagnostics]).toMatchObject([2, [{ code: "usage" }]]);
});

test("a key given twice does not hide what else is wrong", () => {
  const cwd = folderWith({
    "g.yaml": "name: A\nname: B\nplayers: [N, S]\ndeck: french\ncardsInHand: 0\ntrump: Harts\n",
  });
  expect(
    cardgame(["validate", "g.yaml", "--format", "json"], { cwd })
      .json()
      .diagnostics.map(({ line }) => line),
  ).toEqual([2, 5, 6]);
});

test("a level given to cardgame is named as one", () => {
  const { status, stderr } = cardgame(["validate", "levels/level1.ts"]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/racetrack level[\s\S]*level1\.ts:6:1[\s\S]*trackgen/)]);
});

test("a file as people save and type it gives the same track as a clean one", () => {
  const clean = `name: Café
seed: "01234567890123456789"
objects:
  Cone: { symbol: ⚠, effect: block, clearedBy: [jump] }
  Post: { symbol: 🧑‍🚒, effect: block, clearedBy: [jump] }
sections:
  - name: "010"
    grid: |
      - - - 🛢 - -
      - - - - - -
  - { segments: 12, fill: { difficulty: 0.3, counts: { Cone: 2 } } }
`;
  const variants = {
    "clean.yaml": clean,
    "windows.yaml": `\ufeff${clean.replaceAll("\n", "  \r\n")}`,
    "selectors.yaml": clean.replace("⚠", "⚠\ufe0f").replace("🛢", "🛢\ufe0f"),
    "decomposed.yaml": clean.normalize("NFD"),
    "unquoted.yaml": clean.replaceAll('"', ""),
    "case.yaml": clean
      .replace("sections", "Sections")
      .replaceAll("block", "BLOCK")
      .replaceAll("jump", "Jump")
      .replace("{ Cone: 2", "{ cone: 2"),
    "rows.yaml": clean.replace("- -\n      - -", "- -\n\n      - -"),
    "anchors.yaml": clean.replace("Cone: {", "Cone: &c {").replace(/Post: .*/, "Post: { <<: *c, symbol: 🧑‍🚒 }"),
    "città vecchia/my level.yml": clean,
    "città vecchia/in script.ts": `${IMPORT}import { grid } from "./_più 100%";
import base from "./my level.yml";
export default raceTrackDesign({ name: "Café", seed: "01234567890123456789", extends: base }, (track) => {
  track.section({ name: "010", grid });
  track.segments(12, (run) => run.fill({ difficulty: 0.3, counts: { Cone: 2 } }));
  track.finalSegment();
});`.replaceAll("\n", "\r\n"),
  };
  const cwd = folderWith({
    ...variants,
    "città vecchia/_più 100%.ts": 'export const grid: string = "---O--\\n------";',
  });
  const exportOf = (file) => trackgen(["export", file], { cwd }).stdout;
  const expected = exportOf("clean.yaml");
  expect(JSON.parse(expected)).toMatchObject({ seed: "01234567890123456789", sections: [{ name: "010" }, {}] });
  for (const file of Object.keys(variants).slice(1)) expect.soft(exportOf(file), file).toBe(expected);
});

test("a position in a script is right under a path with spaces, accents and a percent sign", () => {
  const cwd = folderWith({ "più 100%/a b.ts": "\nthrow new Error();" });
  expect(trackgen(["render", "più 100%/a b.ts", "--format", "json"], { cwd }).json().diagnostics).toMatchObject([
    { file: "più 100%/a b.ts", line: 2 },
  ]);
});
