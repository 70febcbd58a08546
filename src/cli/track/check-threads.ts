import { availableParallelism } from "node:os";
import { favourMainThread } from "../background-threads.js";
import type { Helpers } from "./check-helpers.js";
import { type CheckedLevel, checkLoaded, loadToCheck, type Seeds } from "./check-level.js";
import { checkBatches, milliseconds, queueOf } from "./level-queue.js";

const USUAL_MOST_THREADS = 8;
/** With so much to fit, Node's compiler stays busy for long enough to hold the main thread up. */
const MANY = { levels: 50, segments: 500 };
/** A thread takes about a tenth of a second to start, so a run gets more only once it has proved to be long. In ms. */
const WORTH_SHARING = { spent: 100, left: 500 };
/** For its first second or so, each thread keeps Node's compiler busy on another core. Two cores have none to spare. */
const WORTH_SHARING_TWO_CORES = { spent: 1000, left: 4000 };

/** Checks the levels on up to `jobs` threads. Gives the results in the order of `files`, as many at once as are ready. */
export async function* checkLevels(
  files: readonly string[],
  seeds: Seeds,
  jobs?: number,
): AsyncGenerator<CheckedLevel[]> {
  const threads = jobs ?? Math.min(USUAL_MOST_THREADS, availableParallelism());
  const isTwoCores = jobs === undefined && threads === 2;
  const worth = isTwoCores ? WORTH_SHARING_TWO_CORES : WORTH_SHARING;
  if (isTwoCores && files.length >= MANY.levels) favourMainThread();
  const queue = queueOf(files, seeds);
  const batches = checkBatches(queue, ({ sections }) => {
    if (isTwoCores && sections.reduce((sum, { segments }) => sum + segments, 0) >= MANY.segments) favourMainThread();
  });
  const shared = new Set(queue.files);
  const results = new Map<string, CheckedLevel>();
  const started = milliseconds();
  let helpers: Helpers | undefined;
  let ready: CheckedLevel[] = [];
  for (const [done, file] of files.entries()) {
    if (!results.has(file)) {
      yield ready;
      ready = [];
      const spent = milliseconds() - started;
      const isLong = spent > worth.spent && (spent / done) * (files.length - done) > worth.left;
      if (isLong && threads > 1 && !helpers) {
        const { Helpers } = await import("./check-helpers.js");
        helpers = new Helpers(Math.min(threads - 1, shared.size - 1), queue, results);
      }
    }
    while (shared.has(file) && !results.has(file)) {
      const batch = await batches.next();
      if (!batch.done) for (const level of batch.value) results.set(level.file, level);
      else if (helpers?.areAtWork) await helpers.news();
      else break;
      await helpers?.catchUp();
    }
    ready.push(results.get(file) ?? checkLoaded(await loadToCheck(file), seeds));
    results.delete(file);
    shared.delete(file);
  }
  yield ready;
}
