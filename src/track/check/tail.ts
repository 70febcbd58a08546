import { EMPTY, type Road } from "../drive/road.js";
import { TAILS } from "../model/symbols.js";

/**
 * What stands for a long or moving object on an empty spot that it reaches over, and its number. One that moves shows its
 * direction on the next spot, however short it is.
 */
export function tailAt(
  road: Road,
  column: number,
  lane: number,
  ascii = false,
): { text: string; id: number } | undefined {
  const { course, cells, lanes } = road;
  if (!course || road.at(column, lane) !== EMPTY) return undefined;
  for (let x = column - 1; x >= 0 && x >= column - course.longestExtent; x--) {
    const id = cells[x * lanes + lane];
    if (id === EMPTY) continue;
    const { speed = 0 } = road.objects[id - 1];
    if (x + Math.max(course.encounter(x, id).body, speed === 0 ? 1 : 2) <= column) continue;
    const tail = TAILS[ascii ? "ascii" : "fancy"][speed > 0 ? "along" : speed < 0 ? "oncoming" : "still"];
    return { text: `${tail} `, id };
  }
  return undefined;
}
