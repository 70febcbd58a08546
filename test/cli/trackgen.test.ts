import { execFileSync, spawn, spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fit, strip } from "gamedraft/track";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import level1 from "../../levels/level1.js";
import { folderWith, launcher, plainEnv, root, trackgen } from "../support/cli.js";

const BLOCKED = "sections:\n  - grid: |\n      - - O - - -\n      - - - - O -\n";
const TRAP = `lanes: 3\nsections:\n  - segments: 2\n  - grid: |\n      ${"-".repeat(15)}O\n      -${"O".repeat(15)}\n      ${"-".repeat(16)}\n`;

describe("render", () => {
  test("finds a bare name in levels/, and --strip is the library's strip", () => {
    expect(trackgen(["render", "level1.ts", "--strip", "--seed", "7"]).stdout).toBe(
      strip(fit(level1, { seed: 7 }).track),
    );
  });

  test("--ascii has nothing else, and colour only where it is wanted", () => {
    const render = (env) => trackgen(["render", "subway.yaml", "--ascii", "--route", "--width", "60"], { env }).stdout;
    expect(render({ FORCE_COLOR: "1" })).toMatch(/^([ -~]{0,60}\n)+$/);
    expect(render({ FORCE_COLOR: "1", NO_COLOR: "" })).toContain("\x1b[");
    expect(render({ FORCE_COLOR: "0", NO_COLOR: "" }) + render({ CI: "true", NO_COLOR: "" })).not.toContain("\x1b[");
  });

  test("leaves quietly when its reader does", () => {
    const cwd = folderWith({ "long.yaml": "length: 3000" });
    const script = `set -o pipefail; "${process.execPath}" "${launcher("trackgen")}" render long.yaml 2>&1 | head -1`;
    expect(execFileSync("bash", ["--norc", "-c", script], { cwd, env: plainEnv, encoding: "utf8" })).toMatch(
      /3,000 segments\n$/,
    );
  });

  test("--watch redraws for a base saved by renaming and for a helper, and lives through errors", async () => {
    const script =
      'import { raceTrackDesign } from "gamedraft/track";\nimport base from "./_base.yaml";\nimport { name } from "./lib/name";\nexport default raceTrackDesign({ name, extends: base });';
    const cwd = folderWith({ "a.ts": script, "_base.yaml": "lanes: 2", "lib/name.ts": 'export const name = "One";' });
    const child = spawn(process.execPath, [launcher("trackgen"), "render", "a.ts", "--watch"], { cwd, env: plainEnv });
    onTestFinished(() => child.kill());
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
    const shows = (text) =>
      vi.waitFor(() => expect([output.includes(text), output.includes("Watching")]).toEqual([true, true]), {
        timeout: 20_000,
      });
    const save = (file, content) => {
      output = "";
      writeFileSync(join(cwd, `${file}~`), content);
      renameSync(join(cwd, `${file}~`), join(cwd, file));
    };
    await shows("One · 2 lanes");
    save("_base.yaml", "lanes: 3");
    await shows("One · 3 lanes");
    save("lib/name.ts", "export const name = ;");
    await shows("error[syntax]");
    save("lib/name.ts", 'export const name = "Two";');
    await shows("Two · 3 lanes");
    output = "";
    renameSync(join(cwd, "lib"), join(cwd, "away"));
    await shows("error[missing-import]");
    output = "";
    renameSync(join(cwd, "away"), join(cwd, "lib"));
    await shows("Two · 3 lanes");
  });
});

describe("check", () => {
  test("a blocked track names both lines and the place, and render still draws it", () => {
    const cwd = folderWith({ "a.yaml": BLOCKED });
    expect(trackgen(["check", "a.yaml", "--format", "json"], { cwd }).json().diagnostics).toMatchObject([
      {
        code: "blocked",
        line: 4,
        column: 15,
        at: { segment: 0, spot: 4 },
        related: [{ line: 3, column: 11 }],
        hint: expect.stringMatching(/^Move .* 1 spot later/),
      },
    ]);
    expect(trackgen(["render", "a.yaml"], { cwd })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("^ blocked"),
    });
  });

  test("a warning fails only with --strict, and not at all when allowed", () => {
    const cwd = folderWith({ "trap.yaml": TRAP, "meant.yaml": `${TRAP}    allow: [blind-trap]\n` });
    const statuses = [["trap.yaml"], ["trap.yaml", "--strict"], ["meant.yaml", "--strict"]].map(
      (args) => trackgen(["check", ...args], { cwd }).status,
    );
    expect(statuses).toEqual([0, 1, 0]);
  });

  test("a failing seed is printed so that render shows it", () => {
    // This pattern alone is barely dense enough, so some seeds fall short.
    const cwd = folderWith({
      "a.yaml": "sections: [{ segments: 10, fill: { difficulty: 0.8, patterns: [convoy] } }]",
    });
    const [{ seed, hint, code }] = trackgen(["check", "a.yaml", "--seed", "1", "--seeds", "200", "--format", "json"], {
      cwd,
    }).json().diagnostics;
    expect(hint).toContain(`trackgen render a.yaml --seed ${seed}`);
    expect(trackgen(["render", "a.yaml", "--seed", seed], { cwd }).stderr).toContain(`[${code}]`);
  });

  test("a level whose own code is random is not reproducible", () => {
    const level = (chance) =>
      `import { raceTrackDesign } from "gamedraft/track";\nimport { randomUUID } from "node:crypto";\nexport default raceTrackDesign({ seed: ${chance} });`;
    const cwd = folderWith({ "a.ts": level("Math.random()"), "b.ts": level("randomUUID()") });
    expect(trackgen(["check", ".", "--format", "json"], { cwd }).json().diagnostics).toMatchObject([
      { code: "not-reproducible", severity: "warning", file: "a.ts", line: 3 },
      { code: "not-reproducible", file: "b.ts" },
    ]);
  });

  test("a designer's text stays text in annotations and on the terminal", () => {
    const cwd = folderWith({
      "a,b.yaml": '"x\\n::error::50%\\e[2J": 1\n',
      "name.yaml": 'name: "A\\e[2J\\nB"\nsections: [{ name: "\\e]0;x", segments: 3 }]',
    });
    const { stdout } = trackgen(["check", "a,b.yaml", "--format", "github"], { cwd });
    expect(stdout).toMatch(
      /^::error file=a%2Cb\.yaml,line=1,col=1,title=unknown-key::Unknown key "x\\u000a::error::50%25\\u001b\[2J"\.%0A[^\n]*\n$/,
    );
    for (const args of [["render"], ["render", "--strip"], ["analyze"], ["export"]]) {
      const shown = trackgen([...args, "name.yaml"], { cwd }).stdout;
      expect([shown.includes("\x1b"), shown.includes("A\\u001b")]).toEqual([false, true]);
    }
  });
});

test("analyze tells levels without a name apart by their files", () => {
  const cwd = folderWith({
    "c/beach.yaml": "sections: [{ segments: 2 }]",
    "c/city.yaml": "sections: [{ segments: 3 }]",
  });
  expect(trackgen(["analyze", "c"], { cwd }).stdout).toMatch(/^beach +2 .*\ncity +3 /m);
});

test("analyze points out a level that is easier than the one before it", () => {
  const level = (name, difficulty) =>
    `name: ${name}\nsections: [{ segments: 20, fill: { difficulty: ${difficulty} } }]`;
  const cwd = folderWith({
    "c/level1.yaml": level("A", 0.2),
    "c/level2.yaml": level("B", 0.5),
    "c/level10.yaml": level("C", 0.3),
  });
  const { levels } = trackgen(["analyze", "c", "--format", "json"], { cwd }).json();
  expect(levels.map(({ name, difficulty, easierThanPrevious }) => [name, difficulty, easierThanPrevious])).toEqual([
    ["A", 0.2, false],
    ["B", 0.5, false],
    ["C", 0.3, true],
  ]);
  expect(trackgen(["analyze", "c"], { cwd }).stdout).toContain(
    "C (c/level10.yaml) is easier than B before it: 0.30 after 0.50.",
  );
});

test("init writes starters that pass as they are, alike in both languages, and never overwrites", () => {
  const cwd = folderWith();
  for (const name of ["harbour", "harbour.ts"]) expect(trackgen(["init", name], { cwd }).status).toBe(0);
  expect(trackgen(["check", ".", "--strict", "--seeds", "50"], { cwd }).status).toBe(0);
  expect(trackgen(["render", "harbour.ts", "--strip"], { cwd }).stdout).toBe(
    trackgen(["render", "harbour.yaml", "--strip"], { cwd }).stdout,
  );
  const [, link] = /\$schema=(.*)/.exec(readFileSync(join(cwd, "harbour.yaml"), "utf8"));
  expect(readFileSync(new URL(link), "utf8")).toBe(readFileSync(join(root, "dist/schemas/level.schema.json"), "utf8"));
  writeFileSync(join(cwd, "harbour.yaml"), "mine");
  expect([trackgen(["init", "harbour"], { cwd }).status, readFileSync(join(cwd, "harbour.yaml"), "utf8")]).toEqual([
    2,
    "mine",
  ]);
});

test("check keeps each level's problems next to its verdict, in the order of the files, however many it loads at once", () => {
  const isBad = (i) => i % 17 === 16;
  const files = Array.from({ length: 120 }, (_, i) => [`${i}.yaml`, isBad(i) ? "lanes: many\n" : "sections: []\n"]);
  const cwd = folderWith(Object.fromEntries(files));
  const log = openSync(join(cwd, "log"), "w");
  spawnSync(process.execPath, [launcher("trackgen"), "check", "."], { cwd, env: plainEnv, stdio: [null, log, log] });
  closeSync(log);
  expect(readFileSync(join(cwd, "log"), "utf8").match(/(-->|✓|✗) \d+\.yaml/g)).toEqual(
    files.flatMap(([file], i) => (isBad(i) ? [`--> ${file}`, `✗ ${file}`] : [`✓ ${file}`])),
  );
});

test("check gives a note one line once it has shown ten in full", () => {
  const tight = "sections:\n  - grid: |\n      - - - - - - | 🛢 - - - - -\n      - - - - - - | - - - 🛢 - -\n";
  const cwd = folderWith(Object.fromEntries(Array.from({ length: 12 }, (_, i) => [`levels/${i}.yaml`, tight])));
  const { status, stderr } = trackgen(["check"], { cwd });
  expect(status).toBe(0);
  expect(stderr.match(/^note\[frame-perfect\]/gm)).toHaveLength(10);
  expect(stderr.match(/^levels\/1[01]\.yaml:\d+:\d+: note\[frame-perfect\]: /gm)).toHaveLength(2);
});
