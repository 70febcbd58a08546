import { isatty } from "node:tty";
import picocolors from "picocolors";

// The library's own test would put colours in every CI log, and knows nothing of stderr.
function hasColours(descriptor: 1 | 2): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return isatty(descriptor) && TERM !== "dumb";
}

/** Colours for stdout. */
export const colour = picocolors.createColors(hasColours(1));
/** Colours for stderr. */
export const asideColour = picocolors.createColors(hasColours(2));
