import type { Look } from "../../cards/report/page/text.js";
import { colour } from "../terminal/colour.js";
import { terminalWidth } from "../terminal/output.js";

const PAINTS = {
  heading: colour.bold,
  faint: colour.dim,
  bar: colour.cyan,
  good: colour.green,
  warning: colour.yellow,
  plain: colour.cyan,
};

/** How the pages of `simulate`, `balance` and `tune` look in this terminal. */
export const terminalLook = (): Look => ({
  width: Math.max(20, terminalWidth()),
  paint: (tone, text) => PAINTS[tone](text),
});
