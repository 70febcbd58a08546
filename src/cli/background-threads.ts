import { readdirSync } from "node:fs";
import { getPriority, setPriority } from "node:os";

const NICER_BY = 8;
const NICEST = 19;

let isDone = false;

/**
 * Lets the main thread go before Node's others. Node has four for compiling and collecting, whatever the cores, and on
 * two they keep it waiting a fifth of the time. Only Linux gives each thread a priority of its own.
 */
export function favourMainThread(): void {
  if (isDone || process.platform !== "linux") return;
  isDone = true;
  try {
    const threads = readdirSync("/proc/self/task").map(Number);
    // A /proc from outside a container numbers them otherwise.
    if (!threads.includes(process.pid)) return;
    const priority = Math.min(NICEST, getPriority() + NICER_BY);
    for (const thread of threads) if (thread !== process.pid) setPriority(thread, priority);
  } catch {
    // The run is only slower.
  }
}
