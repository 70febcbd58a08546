import { isatty } from "node:tty";
import picocolors from "picocolors";

// The library's own test would put colours in every CI log, and knows nothing of stderr.
function hasColours(descriptor: 1 | 2): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return isatty(descriptor) && TERM !== "dumb";
}

type Colours = ReturnType<typeof picocolors.createColors>;

/** The library would put its codes round an empty text too. */
function coloursFor(descriptor: 1 | 2): Colours {
  const colours = picocolors.createColors(hasColours(descriptor));
  if (!colours.isColorSupported) return colours;
  const entries = Object.entries(colours).map(([name, paint]) => [
    name,
    typeof paint === "function" ? (text: string) => text && paint(text) : paint,
  ]);
  return Object.fromEntries(entries);
}

/** Colours for stdout. */
export const colour = coloursFor(1);
/** Colours for stderr. */
export const asideColour = coloursFor(2);
