import { asList } from "../../core/data.js";
import { addCard, type Card, type Cards, cardsOf } from "../model/cards.js";
import { byCard, type CardSelector, levelsOf, TRUMP } from "../model/deck.js";
import { NONE } from "../model/model.js";
import type { TricksOptions } from "../model/options/tricks.js";
import type { Setup } from "../model/phase.js";
import { cardsOrNone } from "./block.js";

/** The suit of a trick before any card has set one, and of a card that has none. */
export const NO_SUIT = -1;

// A card's power is its tier plus its strength in that tier.
const TIER = 1024;
const [OF_SUIT_LED, TRUMPS, HIGH_TRUMPS, ALWAYS_WINS] = [TIER, 2 * TIER, 3 * TIER, 4 * TIER];

/** How cards follow and beat each other under one trump suit, as tables. */
export class TrickOrder {
  /** The suit that each card follows. High trumps with no trump suit are a suit of their own. */
  readonly suitOf: Int16Array;
  readonly trumpSuit: number;
  readonly trumps: Cards;
  /** The cards that follow each suit. */
  readonly suits: readonly Cards[];
  /** The suit that each card sets when it opens a trick. One that always wins sets a suit that nobody holds. */
  readonly leads: Int16Array;
  /** For each card, the rules whose `until` comes when it is played, one bit each. */
  readonly lifts: Int32Array;
  /** The cards of `alwaysPlayable`. */
  readonly exempt: Cards | undefined;
  readonly powerIfLed: Int16Array;
  readonly powerOtherwise: Int16Array;
  readonly winsTies: number;
  private readonly direction: number;
  /** The cards that `trumpRanks` puts in order. */
  private readonly rankedTrumps: Cards;
  private readonly beaters = new Map<number, Cards>();
  private readonly setup: Setup;

  constructor(options: TricksOptions, setup: Setup, trump: number) {
    const { suits, cards } = setup.model;
    const { highTrumps = [], trumpRanks, winner } = options;
    const listed = Array.isArray(highTrumps)
      ? highTrumps
      : (highTrumps as Record<string, string[]>)[suits[trump] ?? NONE];
    const high = asList<string>(listed).map((selector) => setup.cards(selector));
    const height = cards.map((_, card) => high.findLastIndex((set) => set.has(card)));
    const countsAs = byCard(setup.model, options.countsAs);
    const alwaysWins = cardsOrNone(setup, options.alwaysWins);
    this.setup = setup;
    this.trumpSuit = trump < 0 ? suits.length : trump;
    this.suitOf = Int16Array.from(cards, ({ suit = "" }, card) =>
      height[card] >= 0 ? this.trumpSuit : suits.indexOf(String(countsAs[card] ?? suit)),
    );
    this.leads = this.suitOf.map((suit, card) => (suit === NO_SUIT && alwaysWins.has(card) ? suits.length + 1 : suit));
    this.suits = Array.from({ length: suits.length + 2 }, () => cardsOf(cards.length));
    for (const [card, suit] of this.suitOf.entries()) if (suit !== NO_SUIT) addCard(this.suits[suit], card);
    this.trumps = this.suits[this.trumpSuit];
    this.exempt = options.alwaysPlayable === undefined ? undefined : this.select(options.alwaysPlayable);
    this.lifts = new Int32Array(cards.length);
    for (const [index, rule] of asList(options.rules).entries()) {
      if (typeof rule === "string" || !rule.until) continue;
      for (const card of this.select(rule.until.played)) this.lifts[card] |= 1 << index;
    }
    this.winsTies = options.ties === "last" ? 1 : 0;
    this.direction = winner === "lowest" ? -1 : 1;
    this.rankedTrumps = cardsOrNone(setup, trumpRanks);
    const levels = levelsOf(cards);
    const power = (card: Card, isLed: boolean): number => {
      const [{ rank = "" }, strength] = [cards[card], levels[card]];
      const ranked = (level: number): number => (winner === "lowest" ? TIER - 1 - level : level);
      if (alwaysWins.has(card)) return ALWAYS_WINS;
      if (height[card] >= 0) return HIGH_TRUMPS + height[card];
      if (this.trumps.has(card))
        return TRUMPS + ranked(trumpRanks?.includes(rank) ? trumpRanks.indexOf(rank) : strength);
      const counts = this.suitOf[card] !== NO_SUIT && (isLed || winner === "highest-of-any-suit");
      return counts ? OF_SUIT_LED + ranked(strength) : 0;
    };
    this.powerIfLed = Int16Array.from(cards, (_, card) => power(card, true));
    this.powerOtherwise = Int16Array.from(cards, (_, card) => power(card, false));
  }

  /** A selector's cards, where "trump" means the trumps of this order. */
  select(selector: CardSelector): Cards {
    const names = asList(selector);
    const named = this.setup.cards(names.filter((name) => name !== TRUMP));
    return names.includes(TRUMP) ? named.or(this.trumps) : named;
  }

  power(card: Card, led: number): number {
    return this.suitOf[card] === led ? this.powerIfLed[card] : this.powerOtherwise[card];
  }

  /** As `power`, with a strength that the rules have worked out in the place of the card's own. */
  powerWith(card: Card, led: number, strength: number): number {
    const power = this.power(card, led);
    const tier = power - (power % TIER);
    const isByStrength = tier === OF_SUIT_LED || (tier === TRUMPS && !this.rankedTrumps.has(card));
    return tier * 2 ** 32 + (isByStrength ? this.direction * strength : power - tier);
  }

  beats(power: number, best: number): boolean {
    return power + this.winsTies > best;
  }

  /** The cards that would take the lead from a card of power `best`. */
  beating(best: number, led: number): Cards {
    const key = best * TIER + led;
    let cards = this.beaters.get(key);
    if (!cards) {
      const all = [...this.suitOf.keys()];
      cards = cardsOf(
        all.length,
        all.filter((card) => this.beats(this.power(card, led), best)),
      );
      this.beaters.set(key, cards);
    }
    return cards;
  }
}
