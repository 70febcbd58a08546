import type { TrackDesign } from "../../track/model/design.js";
import { DATA_EXTENSIONS, extensionOf } from "../load/find-files.js";
import type { Loaded } from "../load/load.js";
import { type CheckedLevel, checkLoaded, loadToCheck, type Seeds } from "./check-level.js";

/** About how long a batch should take, so that results keep coming and large levels are held one at a time. */
const BATCH_MILLISECONDS = 250;
/** Of the levels that are left, so that no thread is still at work long after the others. */
const MOST_SHARE = 1 / 4;

/** Unlike `performance.now`, it loads none of Node's modules. */
export const milliseconds = (): number => 1000 * process.uptime();

/** The levels that any thread may check. */
export interface LevelQueue extends Seeds {
  readonly files: readonly string[];
  /** How many have been taken, in memory that the threads share. */
  readonly taken: Int32Array;
}

/** Scripts are left out: only the main thread can guard against one that hangs or fills the memory. */
export function queueOf(files: readonly string[], { seeds, seed }: Seeds): LevelQueue {
  const data = files.filter((file) => DATA_EXTENSIONS.includes(extensionOf(file)));
  return { seeds, seed, files: data, taken: new Int32Array(new SharedArrayBuffer(4)) };
}

/**
 * Checks levels that no other thread will get, a batch at a time, until none is left. A batch is loaded whole before it
 * is proved, which is quicker, since the processor's caches then hold the code of one stage.
 */
export async function* checkBatches(
  queue: LevelQueue,
  onLoad?: (design: TrackDesign) => void,
): AsyncGenerator<CheckedLevel[]> {
  const { files, taken } = queue;
  for (let size = 1; ; ) {
    const started = milliseconds();
    const loaded: Loaded<TrackDesign>[] = [];
    do {
      const file = files[Atomics.add(taken, 0, 1)];
      if (file === undefined) break;
      const level = await loadToCheck(file);
      if (level.definition) onLoad?.(level.definition);
      loaded.push(level);
    } while (loaded.length < size && milliseconds() - started < BATCH_MILLISECONDS);
    if (loaded.length === 0) return;
    const checked = loaded.map((level) => checkLoaded(level, queue));
    const inTime = (BATCH_MILLISECONDS * loaded.length) / (milliseconds() - started);
    size = Math.min(2 * loaded.length, inTime, MOST_SHARE * (files.length - Atomics.load(taken, 0)));
    yield checked;
  }
}
