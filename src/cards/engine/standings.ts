import type { Seat } from "../model/seats.js";
import type { Seats } from "./events.js";
import { hasSeat } from "./events.js";
import { NOBODY } from "./layout.js";
import { LiveRuleView, seatOf } from "./rule-view.js";
import type { Tabletop } from "./tabletop.js";

/** 1 where more points are better, -1 where fewer are. */
export function directionOf({ game }: Tabletop): number {
  return game.model.match.winner === "lowest" ? -1 : 1;
}

/** Adds the round's points to the totals. */
export function bankPoints(table: Tabletop): void {
  const { sides, standard } = table.game;
  for (let i = 0; i < sides.length; i++)
    table.add(standard.total(sides[i][0]), table.get(standard.points(sides[i][0])));
}

/** The seats with the best total, of those who are still in the match. */
export function leaders(table: Tabletop): Seats {
  const { sides, standard } = table.game;
  const direction = directionOf(table);
  let best = -Infinity;
  let found = 0;
  for (let i = 0; i < sides.length; i++) {
    const side = sides[i];
    if (!isInMatch(table, side)) continue;
    const total = direction * table.get(standard.total(side[0]));
    if (total > best) found = 0;
    if (total >= best) for (let n = 0; n < side.length; n++) found |= 1 << side[n];
    best = Math.max(best, total);
  }
  return found;
}

export function isInMatch({ outForGood }: Tabletop, side: readonly Seat[]): boolean {
  return outForGood === 0 || side.some((seat) => !hasSeat(outForGood, seat));
}

function hasReachedTarget(table: Tabletop): boolean {
  const { model, sides, standard } = table.game;
  const { until = Infinity, floor = -Infinity } = model.match;
  return sides.some(([seat]) => table.get(standard.total(seat)) >= until || table.get(standard.total(seat)) <= floor);
}

/** Whether so many are out for good that there is nothing left to play for. */
function isLastLeft(table: Tabletop): boolean {
  if (table.outForGood === 0) return false;
  const { model, sides } = table.game;
  const left = sides.filter((side) => isInMatch(table, side)).length;
  return left === 0 || (left === 1 && sides.length > 1 && model.match.winner !== "none");
}

/** The seats that the designer's own rule names, with their partners. */
function namedWinners(table: Tabletop & { running: unknown }): Seats {
  const { model, standard } = table.game;
  table.running = model.rules.winnerIs;
  const named = model.rules.winnerIs?.(new LiveRuleView(table, NOBODY, true));
  const seats = (Array.isArray(named) ? named : [named]).map((player) => seatOf(model, player));
  table.running = undefined;
  return seats.flatMap(standard.team).reduce((bits, seat) => bits | (1 << seat), 0);
}

/** Who wins by the totals as they stand. A side with no rival has to reach the target. */
export function winnersByScore(table: Tabletop): Seats {
  const { model, sides, standard } = table.game;
  const { winner, until = Infinity, floor = -Infinity } = model.match;
  if (winner === "none") return 0;
  if (sides.length > 1) return leaders(table);
  const total = table.get(standard.total(0));
  return (winner === "lowest" ? total <= floor : total >= until) ? leaders(table) : 0;
}

/** After a round: ends the match, if it is over. */
export function judgeMatch(table: Tabletop & { running: unknown }): void {
  const { model, sides } = table.game;
  const { rounds = Infinity, ties } = model.match;
  const mustEnd = isLastLeft(table);
  if (table.round < rounds && !mustEnd && !hasReachedTarget(table)) return;
  const winners = model.rules.winnerIs ? namedWinners(table) : winnersByScore(table);
  if (ties !== "share" && !mustEnd && sides.filter(([seat]) => hasSeat(winners, seat)).length > 1) return;
  table.winners = winners;
  table.isOver = true;
}

/** Gives the roles that come from the round just played: by who went out first, else by its points. */
export function giveRoundRoles(table: Tabletop): void {
  const { seats, standard, roles } = table.game;
  const direction = directionOf(table);
  const starter = Math.max(0, table.get(roles.starter));
  // An insertion sort by one number a seat: Array.sort took a tenth of the time of a game of short rounds.
  const order: Seat[] = [];
  const keys: number[] = [];
  for (let i = 0; i < seats; i++) {
    const seat = (starter + i) % seats;
    if (hasSeat(table.outForGood, seat)) continue;
    // By place, with those who have none last; and then by points, which are too small to outweigh a place.
    const key = (table.get(standard.place(seat)) || seats + 1) * 2 ** 33 - direction * table.get(standard.points(seat));
    let at = order.length;
    for (; at > 0 && keys[at - 1] > key; at--) {
      keys[at] = keys[at - 1];
      order[at] = order[at - 1];
    }
    keys[at] = key;
    order[at] = seat;
  }
  const { length } = order;
  table.set(roles["round-winner"], order[0]);
  table.set(roles["round-loser"], order[length - 1]);
  table.set(roles["round-second"], length > 1 ? order[1] : NOBODY);
  table.set(roles["round-second-last"], length > 1 ? order[length - 2] : NOBODY);
}
