import { asList } from "../../core/data.js";
import { type Cards, cardsOf, nextCard } from "../model/cards.js";
import { byCard, type CardNumbers } from "../model/deck.js";
import { sidesOf } from "../model/model.js";
import type { Majority, ScoreOptions } from "../model/options/score.js";
import type { Counter, Setup, View, Zone } from "../model/phase.js";
import type { Seat } from "../model/seats.js";

/** The counter of captures that cleared the table. */
export const SWEEPS = "sweeps";

export type Side = readonly Seat[];
/** One thing that a score block counts for a side. */
export type Count = (view: View, side: Side) => number;

export function sumOf(counter: (seat: Seat) => Counter): Count {
  return (view, side) => {
    let sum = 0;
    for (let i = 0; i < side.length; i++) sum += view.get(counter(side[i]));
    return sum;
  };
}

export function numbersOf({ model }: Setup, given: CardNumbers | "values"): number[] {
  return given === "values" ? model.cards.map(({ value }) => value) : byCard(model, given).map((n) => n ?? 0);
}

/** Adds up `numbers` over a side's cards in one kind of zone, a set of equal cards at a time. */
export function cardSum(numbers: readonly number[], zone: (seat: Seat) => Zone): Count {
  const weights = [...new Set(numbers)].filter((weight) => weight !== 0);
  const sets = weights.map((weight) =>
    cardsOf(
      numbers.length,
      [...numbers.keys()].filter((i) => numbers[i] === weight),
    ),
  );
  return (view, side) => {
    let sum = 0;
    for (const seat of side) {
      const cards = view.cards(zone(seat));
      for (let i = 0; i < sets.length; i++) sum += weights[i] * cards.count(sets[i]);
    }
    return sum;
  };
}

function bestOfEachSuit(setup: Setup, given: CardNumbers): Count {
  const numbers = numbersOf(setup, given);
  const suits = setup.model.suits.map((suit) => setup.cards(suit));
  const best = (view: View, side: Side, suit: Cards): number => {
    let most = -Infinity;
    for (let card = nextCard(suit, 0); card >= 0; card = nextCard(suit, card + 1)) {
      if (numbers[card] > most && side.some((seat) => view.cards(setup.taken(seat)).has(card))) most = numbers[card];
    }
    return most;
  };
  return (view, side) => suits.reduce((sum, suit) => sum + best(view, side, suit), 0);
}

function majority(setup: Setup, { cards = [], bestOfEachSuit: numbers, points = 1 }: Majority): Count {
  const counted = setup.cards(cards);
  const ones = setup.model.cards.map((_, card) => (counted.has(card) ? 1 : 0));
  const measure = numbers ? bestOfEachSuit(setup, numbers) : cardSum(ones, setup.taken);
  const sides = sidesOf(setup.model);
  return (view, side) => {
    const own = measure(view, side);
    return sides.every((other) => other[0] === side[0] || measure(view, other) < own) ? points : 0;
  };
}

function cardsLeft(setup: Setup, { cards, to }: NonNullable<ScoreOptions["cardsLeft"]>): Count {
  const held = cardSum(numbersOf(setup, cards), setup.hand);
  if (to !== "winner") return held;
  const sides = sidesOf(setup.model);
  const isOut = (view: View, side: Side): boolean => side.some((seat) => view.get(setup.place(seat)) === 1);
  return (view, side) => {
    const others = sides.filter((other) => other[0] !== side[0]);
    if (isOut(view, side)) return others.reduce((sum, other) => sum + held(view, other), 0);
    // When play is blocked and nobody is out, the lightest hand wins what the others hold beyond it.
    const margins = others.map((other) => (isOut(view, other) ? -1 : held(view, other) - held(view, side)));
    return margins.every((margin) => margin >= 0) ? margins.reduce((sum, margin) => sum + margin, 0) : 0;
  };
}

/** All that a score block counts. */
export function countsOf(options: ScoreOptions, setup: Setup): Count[] {
  const { points, cards, tricks, lastTrick, sweeps, most, places } = options;
  const counts = asList(most).map((given) => majority(setup, given));
  if (points !== undefined) counts.push(() => points);
  if (cards !== undefined) counts.push(cardSum(numbersOf(setup, cards), setup.taken));
  if (tricks !== undefined) {
    const { each = 1, over } = typeof tricks === "number" ? { each: tricks, over: 0 } : tricks;
    const taken = sumOf(setup.tricks);
    counts.push((view, side) => each * Math.max(0, taken(view, side) - over));
  }
  if (lastTrick !== undefined) {
    const lastTaker = setup.role("last-taker");
    counts.push((view, side) => (side.includes(view.get(lastTaker)) ? lastTrick : 0));
  }
  if (sweeps !== undefined) {
    const made = sumOf(setup.counter(SWEEPS));
    counts.push((view, side) => sweeps * made(view, side));
  }
  if (places !== undefined) {
    counts.push((view, side) => side.reduce((sum, seat) => sum + (places[view.get(setup.place(seat)) - 1] ?? 0), 0));
  }
  return options.cardsLeft ? [...counts, cardsLeft(setup, options.cardsLeft)] : counts;
}
