// Builds dist/: the two libraries, the two commands, the pages, the JSON Schemas and the type declarations.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build, transform } from "esbuild";
import { pack } from "../bin/start.cjs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const common = { bundle: true, splitting: true, format: "esm", target: "node20", charset: "utf8", logLevel: "warning" };

function buildLibraries() {
  const entryPoints = { track: "src/track/index.ts", cards: "src/cards/index.ts" };
  return build({ ...common, entryPoints, outdir: "dist", packages: "external", chunkNames: "shared" });
}

/**
 * esbuild would link CommonJS with two getters for each export, which slow the start and every call into another chunk.
 * No export is assigned to after its chunk has run, so plain values do as well.
 */
function linkPlainly(chunk) {
  const taken = (names) => names.replaceAll(" as ", ": ");
  const given = (names) => names.replace(/(\S+) as (\w+)/g, "$2: $1");
  return chunk
    .replace(
      /^import (\{[^}]*\}|\w+) from ("(?:\.\/chunk-|node:).*");$/gm,
      (_, names, from) => `var ${taken(names)} = require(${from});`,
    )
    .replace(/\bimport\(("\.\/.*?")\)/g, "Promise.resolve().then(() => require($1))")
    .replace(/^export \{([^}]*)\};\n$/m, (_, names) => `module.exports = {${given(names)}};`);
}

/** One character outside ASCII doubles the size of a chunk in memory. esbuild escapes them all but in patterns. */
const inAscii = (code) => code.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

const sourcesEndingIn = (ending) =>
  readdirSync("src", { recursive: true }).flatMap((file) => (file.endsWith(ending) ? `src/${file}` : []));

/**
 * For code that few runs need, but whose callers cannot wait for an `import()`. In the source, `x.late.ts` is a function
 * that gives the module `x.ts`. In the commands, `x.ts` is an entry point of its own, and that function loads it.
 */
const lateParts = {
  name: "late-parts",
  setup({ onLoad, onResolve }) {
    onLoad({ filter: /\.late\.ts$/ }, ({ path }) => ({
      contents: `export default () => require("./${basename(path, ".late.ts")}.js");`,
      pluginData: "late",
    }));
    onResolve({ filter: /^\./ }, ({ path, pluginData }) =>
      pluginData === "late" ? { path, external: true } : undefined,
    );
  },
};

// Node starts CommonJS faster than ES modules, and a command should load only the chunks that it uses.
// esbuild splits ES modules alone, so each chunk is converted afterwards.
async function buildCommands() {
  const late = sourcesEndingIn(".late.ts").map((file) => file.replace(".late", ""));
  const { outputFiles } = await build({
    ...common,
    entryPoints: ["src/cli/trackgen.ts", "src/cli/cardgame.ts", ...sourcesEndingIn(".worker.ts"), ...late],
    entryNames: "[name]",
    outdir: "dist/cli",
    platform: "node",
    // esbuild finds its program from its own folder, and few runs read CSV.
    external: ["esbuild", "csv-parse"],
    // Its build for Node reads an environment variable at every token, and none of it can be left out.
    alias: { yaml: "./node_modules/yaml/browser/index.js" },
    plugins: [lateParts],
    charset: "ascii",
    define: { GAMEDRAFT_VERSION: JSON.stringify(version) },
    write: false,
  });
  mkdirSync("dist/cli", { recursive: true });
  writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
  const toCommonJs = { format: "cjs", minifyWhitespace: true, minifySyntax: true };
  const chunks = new Map();
  for (const { path, text } of outputFiles) {
    const code = inAscii((await transform(linkPlainly(text), toCommonJs)).code);
    writeFileSync(path, code);
    chunks.set(`./${basename(path)}`, code);
  }
  writePack(chunks);
}

// V8 compiles a function when it is first called, unless told otherwise. The flag must be back before the bytecode
// is taken, because V8 accepts only bytecode that was made under its present flags.
function bytecodeOf(name, code) {
  setFlagsFromString("--no-lazy");
  const script = new Script(code, { filename: name });
  setFlagsFromString("--lazy");
  return script.createCachedData();
}

/** What bin/start.cjs reads: each chunk's code and then its bytecode, and where they lie. */
function writePack(chunks) {
  const parts = [];
  const places = {};
  let offset = 0;
  for (const [name, body] of chunks) {
    const wrapped = `(function (exports, require, module, __filename, __dirname) {${body}\n})`;
    // V8 would copy bytecode that does not start at a multiple of eight.
    const code = wrapped.padEnd(8 * Math.ceil(wrapped.length / 8));
    const part = Buffer.concat([Buffer.from(code), bytecodeOf(name, code)]);
    places[name] = [offset, Buffer.byteLength(code), part.length];
    parts.push(part);
    offset += part.length;
  }
  writeFileSync(`${pack}.bin`, Buffer.concat(parts));
  writeFileSync(`${pack}.json`, JSON.stringify(places));
}

const CREDITS =
  "/*! Made with gamedraft, Preact (c) Jason Miller, and Zod (c) Colin McDonnell, each under the MIT licence. */";

/** A script and a style sheet for each page that `export` writes. The commands read them only then. */
function buildPages() {
  const pages = readdirSync("src/pages").filter((name) => existsSync(`src/pages/${name}/main.tsx`));
  return build({
    ...common,
    entryPoints: {
      ...Object.fromEntries(pages.map((name) => [name, `src/pages/${name}/main.tsx`])),
      "play-engine": "src/pages/play/engine/worker.ts",
    },
    outdir: "dist/pages",
    format: "iife",
    splitting: false,
    target: ["chrome111", "firefox115", "safari16.4"],
    minify: true,
    banner: { js: CREDITS },
  });
}

async function buildSchemas() {
  const { outputFiles } = await build({
    entryPoints: ["scripts/schemas.ts"],
    bundle: true,
    format: "esm",
    write: false,
  });
  const { SCHEMAS } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  mkdirSync("dist/schemas", { recursive: true });
  for (const [name, schema] of Object.entries(SCHEMAS)) {
    writeFileSync(`dist/schemas/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
  }
}

function buildTypes() {
  const tsc = "node_modules/typescript/bin/tsc";
  execFileSync(process.execPath, [tsc, "-p", "scripts/tsconfig.types.json"], { stdio: "inherit" });
}

rmSync("dist", { recursive: true, force: true });
await Promise.all([buildLibraries(), buildCommands(), buildPages(), buildSchemas()]);
buildTypes();
