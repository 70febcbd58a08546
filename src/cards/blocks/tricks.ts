import { KEY, within } from "../../core/origin.js";
import { count } from "../../core/words.js";
import { PlayFault } from "../engine/fault.js";
import { NOBODY } from "../engine/layout.js";
import { LEADER, TRICK } from "../engine/rule-view.js";
import type { GameTable } from "../engine/table.js";
import { isPhase } from "../model/blocks.js";
import { hasOwnRules } from "../model/model.js";
import type { TricksOptions } from "../model/options/tricks.js";
import type { Next, Steps, Table } from "../model/phase.js";
import type { Seat } from "../model/seats.js";
import { type BlockSetup, bySeat, firstSeatFinder } from "./block.js";
import { withCalls } from "./trick-calls.js";
import { ownTaker, runHooks, trickOnTable } from "./trick-functions.js";
import { trickHints } from "./trick-hints.js";
import trickHooks from "./trick-hooks.late.js";
import { NO_SUIT, TrickOrder } from "./trick-order.js";
import { FIRST_TRICK, LEADING, trickRules } from "./trick-rules.js";

// What runs for every card uses the engine's arrays, not its checked methods. `validate` plays before Node has optimised
// anything, and then a call costs more than the rest of a move.
export const tricks: BlockSetup<TricksOptions> = (options, setup, origin, ownRules) => {
  const { model, seats, stock, turnUp, trump } = setup;
  const { draw = 0, trumpFromLead } = options;
  const { trickGoesTo, afterEachTrick } = model.rules;
  const hands = bySeat(setup, setup.hand);
  const taken = bySeat(setup, setup.taken);
  const won = bySeat(setup, setup.tricks);
  const sitsOut = bySeat(setup, setup.sitsOut);
  const trick = setup.zone(TRICK, "all")();
  const verb = setup.verb("play", "card");
  const findLeader = firstSeatFinder(setup, options.lead);
  const lastTaker = setup.role("last-taker");
  const [leader, playing, situation, led, bestPower, bestSeat, lifted] = [
    LEADER,
    "_playing",
    "_situation",
    "_suit led",
    "_best power",
    "_best seat",
    "_rules lifted",
  ].map((name) => setup.counter(name)());

  // An order of the cards for each trump suit is costly, so where trumps cannot change, all share one.
  const canChangeTrump =
    hasOwnRules(model) ||
    model.round.some((step) => !isPhase(step) && (step.trump || step.tricks?.trumpFromLead)) ||
    afterEachTrick;
  const fixedTrump = model.suits.indexOf(model.trump ?? "");
  const fixedOrder = new TrickOrder(options, setup, fixedTrump);
  const orders = [-1, ...model.suits.keys()].map((suit) =>
    canChangeTrump && suit !== fixedTrump ? new TrickOrder(options, setup, suit) : fixedOrder,
  );
  const state = { led, bestPower, bestSeat, lifted, orders };
  const hooks = ownRules && new (trickHooks().TrickHooks)(setup, origin, ownRules, trick, state);
  const rules = trickRules(options, setup, origin, state, hooks);
  const around = hooks?.around({ begin: (table, seat) => begin(table, seat, table.get(situation)), collect });
  const { before, after } = around ?? {};
  const byStrength = hooks?.hasStrength ? hooks : undefined;

  function isPlaying(table: Table, seat: Seat): boolean {
    return table.get(sitsOut[seat]) === 0 && !table.isOut(seat);
  }

  function firstPlaying(table: Table, from: Seat): Seat {
    let seat = from;
    while (!isPlaying(table, seat)) seat = table.next(seat);
    return seat;
  }

  /** Sets a trick up; `flags` are `LEADING` and `FIRST_TRICK`. It needs a card from everyone, so an empty hand ends play. */
  function begin(table: Table, seat: Seat, flags: number): Next {
    const { counters, sizes, out } = table as GameTable;
    let players = 0;
    for (let other = 0; other < seats; other++) {
      if (counters[sitsOut[other]] !== 0 || (out & (1 << other)) !== 0) continue;
      if (sizes[hands[other]] === 0) return "done";
      players++;
    }
    if (players === 0) return "done";
    const first = players === seats ? seat : firstPlaying(table, seat);
    counters[playing] = players;
    counters[leader] = first;
    counters[situation] = flags;
    counters[led] = NO_SUIT;
    counters[bestPower] = -1;
    return first;
  }

  function lead(table: Table, seat: Seat, flags: number): Next {
    const first = begin(table, seat, flags);
    return before === undefined || typeof first !== "number" ? first : before(table, first);
  }

  /** The taker draws first, and the card turned up for trumps is the last to go. */
  function drawCards(table: Table, taker: Seat): void {
    for (let n = 0; n < draw && table.size(stock) + table.size(turnUp) > 0; n++) {
      const left = table.size(stock) + table.size(turnUp);
      const drawers = hooks ? hands.filter((_, seat) => isPlaying(table, seat)).length : table.get(playing);
      if (drawers === 0) return;
      if (left < drawers) {
        const message = `${count(drawers, "player")} must draw after the trick, but the stock is down to ${count(left, "card")}.`;
        const hint = "The cards left after the deal must go round evenly. Change the hand size, or the deck.";
        throw new PlayFault("empty-stock", message, hint, within(origin, "draw", KEY));
      }
      for (let i = 0, seat = firstPlaying(table, taker); i < drawers; i++) {
        table.draw(table.size(stock) === 0 && table.size(turnUp) > 0 ? turnUp : stock, hands[seat]);
        seat = firstPlaying(table, table.next(seat));
      }
    }
  }

  function finishTrick(table: Table): Next {
    const taker = trickGoesTo ? ownTaker(setup, table, table.get(bestSeat)) : table.get(bestSeat);
    return after === undefined ? collect(table, taker, taker) : after(table, taker);
  }

  function collect(table: Table, taker: Seat, usual: Seat): Next {
    const cards = afterEachTrick && trickOnTable(table);
    const first = taker === NOBODY ? usual : taker;
    table.moveAll(trick, taker === NOBODY ? setup.zone("taken", "all")() : taken[taker]);
    const { counters } = table as GameTable;
    if (taker !== NOBODY) counters[won[taker]]++;
    counters[lastTaker] = taker;
    const next = cards ? runHooks(setup, table, cards, first) : first;
    if (draw > 0) drawCards(table, first);
    return lead(table, next, LEADING);
  }

  const steps: Required<Steps> = {
    start(table) {
      table.set(lifted, 0);
      return lead(table, findLeader(table), LEADING | FIRST_TRICK);
    },
    legal(view, seat, offer) {
      const { counters } = view as GameTable;
      offer.cards(verb, hands[seat], rules[counters[situation]], orders[counters[trump] + 1].exempt);
    },
    play(table, seat, _, card) {
      const { counters, sizes } = table as GameTable;
      if (trumpFromLead && counters[situation] === (LEADING | FIRST_TRICK))
        counters[trump] = model.suits.indexOf(model.cards[card].suit ?? "");
      const order = orders[counters[trump] + 1];
      table.move(card, trick);
      if (counters[led] === NO_SUIT) {
        counters[led] = order.leads[card];
        counters[situation] &= FIRST_TRICK;
      }
      counters[lifted] |= order.lifts[card];
      // What `power` and `beats` of the order do.
      const power = order.suitOf[card] === counters[led] ? order.powerIfLed[card] : order.powerOtherwise[card];
      if (byStrength ? byStrength.winning(table) === card : power + order.winsTies > counters[bestPower]) {
        counters[bestPower] = power;
        counters[bestSeat] = seat;
      }
      if (sizes[trick] >= counters[playing]) return finishTrick(table);
      return counters[playing] === seats ? table.next(seat) : firstPlaying(table, table.next(seat));
    },
  };
  const innerSteps = options.calls ? withCalls(steps, options.calls, setup, trick) : steps;
  return {
    ...(around?.steps(innerSteps) ?? innerSteps),
    hints: trickHints(setup, state, trick, playing, byStrength),
  };
};
