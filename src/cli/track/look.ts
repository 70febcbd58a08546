import { type Ink, type Look, uncoloured } from "../../track/render/look.js";
import { colour } from "../terminal/colour.js";
import { terminalWidth } from "../terminal/output.js";

export interface LookOptions {
  readonly width?: number;
  readonly ascii?: boolean;
}

export function lookOf({ width = terminalWidth(), ascii = false }: LookOptions): Look {
  if (!colour.isColorSupported) return { width, ascii, paint: uncoloured };
  const inks: Record<Ink, (text: string) => string> = {
    block: colour.redBright,
    slow: colour.yellow,
    fuel: colour.greenBright,
    pickup: colour.yellowBright,
    decor: colour.green,
    title: colour.bold,
    faint: colour.gray,
    section: (text) => colour.cyanBright(colour.bold(text)),
    route: colour.cyan,
    good: colour.green,
    warning: colour.yellow,
    error: (text) => colour.red(colour.bold(text)),
  };
  return { width, ascii, paint: (ink, text) => inks[ink](text) };
}
