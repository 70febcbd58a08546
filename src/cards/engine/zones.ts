import { Random } from "../../core/random.js";
import { count } from "../../core/words.js";
import { type Card, type Cards, nextCard } from "../model/cards.js";
import type { Counter, Zone } from "../model/phase.js";
import { BY_CHANCE, BY_FACE, BY_PLACE, type Landing, type Pointer, type Watcher } from "./events.js";
import { PlayFault } from "./fault.js";
import { notA, Piles } from "./piles.js";

/** Whether a number is whole and not below 0. */
const isCount = (value: number): boolean => value >>> 0 === value;

/** What can be done with the cards and counters of a table. Its watcher hears of each thing. */
export class Zones extends Piles {
  readonly random = new Random();
  watcher: Watcher | undefined = undefined;
  /** The card that the next draw from a hand must give, when a record has fixed it; else -1. */
  fixedDraw = -1;
  /** In a game with rules of its own, the face-up pile that a card last came to; else -1. Bots look there first. */
  lastPile = -1;

  set(counter: Counter, value: number): void {
    if ((value | 0) !== value || this.counters[counter] === undefined) this.refuseSet(counter, value);
    this.counters[counter] = value;
  }

  add(counter: Counter, amount: number): void {
    this.set(counter, this.get(counter) + amount);
  }

  roll(below: number): number {
    if (!(Number.isInteger(below) && below >= 1 && below <= 1_000_000)) notA("whole number from 1 to 1,000,000", below);
    return this.random.below(below);
  }

  move(card: Card, to: Zone): void {
    const from = (this.where[card] ?? notA("card", card)) as Zone;
    const { bits, sizes, words } = this;
    if (sizes[to] === undefined) notA("zone", to);
    if (this.watcher !== undefined || this.isMarking) {
      this.moveRun([card], to, BY_FACE);
      return;
    }
    // What `lift` and `lay` do.
    bits[from * words + (card >>> 5)] &= ~(1 << card);
    sizes[from]--;
    if (this.isPile[from]) this.closeGap(card, from);
    this.piles[to * this.deckSize + sizes[to]++] = card;
    bits[to * words + (card >>> 5)] |= 1 << card;
    this.where[card] = to;
  }

  /** Moves cards one at a time, each from wherever it is. No card may be listed twice. */
  moveEach(cards: readonly Card[], to: Zone, pointer: Pointer, landing?: Landing): void {
    const { where } = this;
    if (this.watcher === undefined) {
      this.moveRun(cards, to, pointer, landing);
      return;
    }
    for (let start = 0, end = 0; start < cards.length; start = end) {
      while (end < cards.length && where[cards[end]] === where[cards[start]]) end++;
      this.moveRun(cards.slice(start, end), to, pointer, landing);
    }
  }

  moveAll(from: Zone, to: Zone): void {
    const size = this.sizes[from] ?? notA("zone", from);
    if (this.sizes[to] === undefined) notA("zone", to);
    if (from === to || size === 0) return;
    if (this.watcher !== undefined || this.isMarking) {
      this.moveAllAndNote(from, to);
      return;
    }
    if (!this.isPile[from]) this.stackUp(from);
    const { piles, where, bits, sizes, words, deckSize } = this;
    for (let i = 0, source = from * deckSize, target = to * deckSize + sizes[to]; i < size; i++) {
      const card = piles[source + i];
      piles[target + i] = card;
      where[card] = to;
    }
    for (let i = 0; i < words; i++) {
      bits[to * words + i] |= bits[from * words + i];
      bits[from * words + i] = 0;
    }
    sizes[to] += size;
    sizes[from] = 0;
  }

  draw(from: Zone, to: Zone, wanted = 1): void {
    this.checkZone(to);
    const isPlain = isCount(wanted) && this.size(from) >= wanted && this.isPile[from] === 1 && from !== to;
    if (isPlain && this.watcher === undefined) this.drawFromTop(from, to, wanted);
    else this.drawEach(from, to, wanted);
  }

  /** Draws as `draw` does, and gives the cards. */
  drawEach(from: Zone, to: Zone, wanted: number): Card[] {
    if (!isCount(wanted) || this.drawable(from) < wanted) this.refuseDraw(from, wanted);
    const drawn: Card[] = [];
    const pointer = this.isPile[from] ? BY_PLACE : BY_CHANCE;
    while (drawn.length < wanted) {
      if (this.sizes[from] === 0) this.refill(from);
      const card = this.isPile[from] ? this.at(from, -1) : this.pickFrom(from);
      // A draw from a hand into itself still gives different cards.
      if (from === to && !this.isPile[from] && drawn.includes(card)) continue;
      drawn.push(card);
      this.moveRun([card], to, pointer);
    }
    return drawn;
  }

  /** How many cards can be drawn from a zone, with those of its refill. */
  drawable(from: Zone): number {
    const refill = this.game.layout.refills.get(from);
    return this.size(from) + (refill === undefined ? 0 : this.sizes[refill]);
  }

  shuffle(zone: Zone): void {
    const size = this.size(zone);
    if (!this.isPile[zone]) return;
    const { piles, random } = this;
    const base = zone * this.deckSize;
    for (let i = size - 1; i > 0; i--) {
      const j = base + random.below(i + 1);
      const card = piles[base + i];
      piles[base + i] = piles[j];
      piles[j] = card;
    }
    if (this.isMarking) for (let i = 0; i < size; i++) this.markLeaving(piles[base + i], zone);
    this.watcher?.hear({ kind: "shuffled", zone });
  }

  /** With `text`, what the cards are called, people are told too. */
  announce(zone: Zone, holds: "none" | "some", of: Cards, text?: string): void {
    if (this.cards(zone).count(of) > 0 !== (holds === "some")) {
      throw new RangeError(`It is not true that ${this.nameOf(zone)} holds ${holds} of the cards announced.`);
    }
    // The set is copied, since a rule may hand out the same one each time, rewritten.
    this.watcher?.hear({ kind: "announced", zone, holds, of: of.or(of), text });
  }

  protected copyZonesFrom(other: Zones): void {
    this.copyPilesFrom(other);
    this.random.copyFrom(other.random);
    this.fixedDraw = other.fixedDraw;
    this.lastPile = other.lastPile;
  }

  protected resetCounters(forMatch: boolean): void {
    const { counters } = this;
    const { initials, roundCounters } = this.game;
    if (forMatch) counters.set(initials);
    else for (let i = 0; i < roundCounters.length; i++) counters[roundCounters[i]] = initials[roundCounters[i]];
  }

  /** Puts the whole deck in the stock: shuffled, or else in the order given, top first. */
  protected gather(order?: readonly Card[]): void {
    const { stock } = this.game.standard;
    this.stack(stock, order);
    this.lastPile = -1;
    this.watcher?.hear({ kind: "gathered" });
    if (!order) this.shuffle(stock);
  }

  protected pickFrom(hand: Zone): Card {
    const card = this.fixedDraw;
    if (this.sizes[hand] === 0) this.refuseDraw(hand, 1);
    this.fixedDraw = -1;
    return card >= 0 && this.where[card] === hand ? card : this.at(hand, this.random.below(this.sizes[hand]));
  }

  /** Moves cards that, if anyone is watching, all lie in one zone. */
  private moveRun(cards: readonly Card[], to: Zone, pointer: Pointer, landing?: Landing): void {
    const spots = this.watcher && cards.map((card) => this.spotOf(card));
    for (let i = 0; i < cards.length; i++) {
      this.lift(cards[i], this.where[cards[i]] as Zone);
      this.lay(cards[i], to);
      if (landing !== undefined && this.isPile[to]) this.sink(to, landing.place);
    }
    if (cards.length > 0) this.noteArrival(to);
    if (spots) this.watcher?.hear({ kind: "moved", from: spots[0].zone, to, spots, pointer, landing });
  }

  /** As `moveAll`, but it keeps the cards' marks and tells the watcher. */
  private moveAllAndNote(from: Zone, to: Zone): void {
    const cards = this.list(from);
    const spots = this.watcher && cards.map((card) => this.spotOf(card));
    this.vacate(from);
    for (let i = 0; i < cards.length; i++) {
      this.lay(cards[i], to);
      if (this.isMarking) this.markLeaving(cards[i], from);
    }
    if (spots) this.watcher?.hear({ kind: "moved", from, to, spots, pointer: BY_PLACE });
  }

  private drawFromTop(from: Zone, to: Zone, wanted: number): void {
    const { piles, where, bits, sizes, words, deckSize } = this;
    const target = to * deckSize + sizes[to];
    for (let i = 0, top = from * deckSize + sizes[from] - 1; i < wanted; i++) {
      const card = piles[top - i];
      piles[target + i] = card;
      where[card] = to;
      bits[from * words + (card >>> 5)] ^= 1 << card;
      bits[to * words + (card >>> 5)] |= 1 << card;
    }
    sizes[from] -= wanted;
    sizes[to] += wanted;
    if (!this.isMarking || wanted === 0) return;
    for (let i = 0; i < wanted; i++) this.markLeaving(piles[target + i], from);
    this.noteArrival(to);
  }

  private noteArrival(zone: Zone): void {
    if (this.isMarking && this.game.viewers[zone] === this.game.everyone && this.isPile[zone]) this.lastPile = zone;
  }

  private refill(zone: Zone): void {
    this.moveAll(this.game.layout.refills.get(zone) as Zone, zone);
    this.shuffle(zone);
  }

  /** Gives a hand's cards an order, the deck's, so that they can be moved as a pile is. */
  private stackUp(hand: Zone): void {
    const cards = this.cards(hand);
    let place = hand * this.deckSize;
    for (let card = nextCard(cards, 0); card >= 0; card = nextCard(cards, card + 1)) this.piles[place++] = card;
  }

  // Failures have methods of their own, which keeps the hot ones small enough to be inlined.
  private refuseSet(counter: Counter, value: number): never {
    this.get(counter);
    return notA("whole number that a counter can hold", value);
  }

  private refuseDraw(from: Zone, wanted: number): never {
    if (!isCount(wanted)) notA("number of cards", wanted);
    const there = this.drawable(from);
    const refill = this.game.layout.refills.has(from) ? ", even with its refill" : "";
    const left = there === 0 ? "is empty" : `has only ${there}`;
    const message = `${count(wanted, "card")} must be drawn from ${this.nameOf(from)}, which ${left}${refill}.`;
    throw new PlayFault("empty-stock", message, "Deal or draw fewer cards, or change the size of the deck.");
  }
}
