// Runs a command from dist/cli. Reading and compiling its chunks one by one would take longer than most levels do, so
// the build also packs them into one file with V8's bytecode. Any other Node than the one that built it requires them.
const { existsSync, openSync, readFileSync, readSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const folder = join(__dirname, "..", "dist", "cli");
const pack = join(folder, `pack-${process.version}-${process.platform}-${process.arch}`);

function start(entry) {
  if (!existsSync(join(folder, entry))) {
    console.error("error[broken-install]: gamedraft has not been built, as happens when npm may not run its scripts.");
    console.error(
      '   hint: In a checkout, run "npm ci". In a project, install the tarball that "npm pack" makes there.',
    );
    process.exit(2);
  }
  if (!existsSync(`${pack}.json`)) return require(join(folder, entry));
  const places = JSON.parse(readFileSync(`${pack}.json`, "utf8"));
  const file = openSync(`${pack}.bin`);
  const loaded = new Map();
  // One buffer serves all chunks in turn, since fresh memory is slow to touch.
  const bytes = Buffer.allocUnsafeSlow(Math.max(...Object.values(places).map((place) => place[2])));
  function load(name) {
    if (!name.startsWith("./")) return require(name);
    if (!loaded.has(name)) {
      const [offset, codeLength, length] = places[name];
      readSync(file, bytes, 0, length, offset);
      const chunk = { exports: {} };
      loaded.set(name, chunk);
      const cachedData = bytes.subarray(codeLength, length);
      const script = new Script(bytes.toString("latin1", 0, codeLength), { filename: name, cachedData });
      script.runInThisContext()(chunk.exports, load, chunk, folder + name.slice(1), folder);
    }
    return loaded.get(name).exports;
  }
  return load(entry);
}

module.exports = { pack, start };
