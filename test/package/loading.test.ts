import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, plainEnv, root } from "../support/cli.js";

const LIST_FILES = `const { reallyExit } = process;
process.reallyExit = (status) => {
  require("node:fs").writeFileSync("loaded.json", JSON.stringify(Object.keys(require.cache)));
  reallyExit(status);
};`;

/** All the code that a command loads. It runs without its bytecode, as under another version of Node. */
function codeLoadedBy(command, args, files = {}) {
  const cwd = folderWith({ ...files, "list.cjs": LIST_FILES });
  const program = join(root, "dist/cli", `${command}.js`);
  expect(spawnSync(process.execPath, ["-r", "./list.cjs", program, ...args], { cwd, env: plainEnv }).status).toBe(0);
  const loaded = JSON.parse(readFileSync(join(cwd, "loaded.json"), "utf8"));
  return loaded.map((file) => readFileSync(file, "utf8")).join("\n");
}

test("only a game with rules loads the rule language", () => {
  const partsOf = (game) => {
    const code = codeLoadedBy("cardgame", ["validate", game, "--rounds", "2"]);
    return ["function parseRules(", "function checkRules(", "function rulesOf("].filter((part) => code.includes(part));
  };
  expect(partsOf("leduc")).toHaveLength(3);
  expect(partsOf("hearts")).toEqual([]);
});

test("only a file that needs it loads the tolerant YAML parser", () => {
  const loadsIt = (text) =>
    codeLoadedBy("trackgen", ["check", "a.yaml"], { "a.yaml": text }).includes("YAMLParseError");
  expect([loadsIt("lanes: 3"), loadsIt("lanes: &wide 3")]).toEqual([false, true]);
});
