import { sidesOf } from "../model/model.js";
import type { ScoreOptions } from "../model/options/score.js";
import type { Table } from "../model/phase.js";
import { type BlockSetup, seatFinder } from "./block.js";
import { bidScorer } from "./score-bids.js";
import { cardSum, countsOf, numbersOf, type Side, sumOf } from "./score-counts.js";

/** The counter that is 1 in a round in which `takingAll` came true. */
export const TOOK_ALL = "_took all";

export const score: BlockSetup<ScoreOptions> = (options, setup) => {
  const { cards, takingAll, divideBy = 1, paidByOthers } = options;
  const sides = sidesOf(setup.model);
  const tookAllCounter = takingAll && setup.counter(TOOK_ALL)();
  const counts = countsOf(options, setup);
  const withBid = options.bid && bidScorer(options.bid, setup);
  const bands = options.bands?.toSorted((a, b) => b.from - a.from);
  const findOnly = seatFinder(setup, options.for);
  const worths = numbersOf(setup, cards ?? {});
  const named = takingAll?.cards === undefined ? undefined : setup.cards(takingAll.cards);
  const wanted = worths.map((worth, card) => Number(named ? named.has(card) : worth !== 0));
  const share = cards || named ? cardSum(wanted, setup.taken) : sumOf(setup.tricks);
  const otherCards = cardSum(
    worths.map((worth, card) => (wanted[card] ? 0 : worth)),
    setup.taken,
  );

  /** The only side to have taken any of what `takingAll` asks for. */
  function soleTaker(table: Table): Side | undefined {
    let found: Side | undefined;
    for (const side of sides) {
      if (share(table, side) === 0) continue;
      if (found) return undefined;
      found = side;
    }
    return found;
  }

  function award(table: Table, side: Side, count: number): void {
    const band = bands?.find(({ from }) => count >= from);
    const points = bands ? (band?.points ?? 0) + (band?.each ?? 0) * count : count;
    table.add(setup.points(side[0]), paidByOthers ? points * (sides.length - 1) : points);
    const toOthers = (band?.others ?? 0) - (paidByOthers ? points : 0);
    if (toOthers !== 0) for (const other of sides) if (other !== side) table.add(setup.points(other[0]), toOthers);
  }

  return {
    start(table) {
      const only = findOnly(table);
      const tookAll = takingAll && soleTaker(table);
      if (tookAll && tookAllCounter !== undefined) table.set(tookAllCounter, 1);
      for (let i = 0; i < sides.length; i++) {
        const side = sides[i];
        if (options.for !== undefined && !side.includes(only)) continue;
        let count = 0;
        for (let n = 0; n < counts.length; n++) count += counts[n](table, side);
        count = Math.floor(count / divideBy);
        if (tookAll) {
          count =
            (side === tookAll ? takingAll.self : takingAll.others) + Math.floor(otherCards(table, side) / divideBy);
        }
        award(table, side, withBid ? withBid(table, side, count) : count);
      }
      return "done";
    },
  };
};
