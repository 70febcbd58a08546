import { count, quote } from "../../core/words.js";
import { type Card, Cards, firstCardIn, nextCard } from "../model/cards.js";
import type { Counter, Zone } from "../model/phase.js";
import type { Seat } from "../model/seats.js";
import type { Spot } from "./events.js";
import type { Game } from "./game.js";

/** A card's mark holds 1 more than the seat whose hand it last left, and this bit while it lies face up. */
const SHOWN = 0x80;
/** With more places than this, copying only those that hold a card is quicker than copying all. */
const MOST_COPIED_AT_ONCE = 16_384;

export function notA(what: string, value: unknown): never {
  const hint = typeof value === "function" ? " Call it with a seat, or with nothing for the table's own." : "";
  throw new TypeError(`This is not a ${what}: ${typeof value === "function" ? "a function" : String(value)}.${hint}`);
}

/** Where every card lies, and what every counter holds. All of it is in one buffer, to copy at once. */
export class Piles {
  readonly game: Game;
  readonly counters: Int32Array;
  /** Each zone's set of cards, `game.words` words each. */
  readonly bits: Int32Array;
  readonly sizes: Int32Array;
  /** The zone of each card. */
  readonly where: Uint16Array;
  /** 0 for a hand, which has no order to keep or to give away. */
  readonly isPile: Uint8Array;
  /** Each zone's cards from the bottom up, `game.deckSize` places each. */
  protected readonly piles: Uint16Array;
  protected readonly words: number;
  protected readonly deckSize: number;
  /** Whether each card's mark, of who played it and whether it is face up, is kept. Blocks read none, and are spared the work. */
  protected readonly isMarking: boolean;
  private readonly marks: Uint8Array;
  /** For each hand, the mark of a card that leaves it. */
  private readonly handMarks: Uint8Array;
  /** The buffer up to `piles`, or all of it if it is small. */
  private readonly bytes: Uint8Array;
  private readonly sets: (Cards | undefined)[];

  constructor(game: Game) {
    const { words, deckSize, layout } = game;
    const { zones, counters } = layout;
    this.game = game;
    this.words = words;
    this.deckSize = deckSize;
    const whereAt = 4 * (counters.length + zones.length * (words + 1));
    const pilesAt = whereAt + 4 * deckSize;
    const places = zones.length * deckSize;
    const buffer = new ArrayBuffer(pilesAt + 2 * places);
    this.bytes = new Uint8Array(buffer, 0, places > MOST_COPIED_AT_ONCE ? pilesAt : buffer.byteLength);
    this.counters = new Int32Array(buffer, 0, counters.length);
    this.sizes = new Int32Array(buffer, 4 * counters.length, zones.length);
    this.bits = new Int32Array(buffer, 4 * (counters.length + zones.length), zones.length * words);
    this.where = new Uint16Array(buffer, whereAt, deckSize);
    this.marks = new Uint8Array(buffer, whereAt + 2 * deckSize, deckSize);
    this.piles = new Uint16Array(buffer, pilesAt, places);
    this.isPile = Uint8Array.from(zones, ({ isOrdered }) => Number(isOrdered));
    this.handMarks = Uint8Array.from(zones, ({ name, seat = -1 }) => (name === "hand" ? seat + 1 : 0));
    this.isMarking = game.hasOwnRules;
    this.sets = zones.map(() => undefined);
  }

  cards(zone: Zone): Cards {
    this.checkZone(zone);
    this.sets[zone] ??= new Cards(this.bits.subarray(zone * this.words, (zone + 1) * this.words));
    return this.sets[zone];
  }

  at(zone: Zone, index: number): Card {
    const size = this.size(zone);
    const place = index < 0 ? size + index : index;
    if (!(place >= 0 && place < size)) {
      throw new RangeError(`There is no card at ${index} in ${this.nameOf(zone)}, which has ${count(size, "card")}.`);
    }
    if (this.isPile[zone]) return this.piles[zone * this.deckSize + place];
    const cards = this.cards(zone);
    let card = nextCard(cards, 0);
    for (let i = 0; i < place; i++) card = nextCard(cards, card + 1);
    return card;
  }

  size(zone: Zone): number {
    return this.sizes[zone] ?? notA("zone", zone);
  }

  get(counter: Counter): number {
    return this.counters[counter] ?? notA("counter", counter);
  }

  /** A zone's cards, or only its top few, bottom first. */
  list(zone: Zone, few = this.deckSize): Card[] {
    const { piles, bits, words } = this;
    const size = this.sizes[zone];
    const skipped = few < size ? size - Math.max(0, few) : 0;
    const list: Card[] = new Array(size - skipped);
    if (this.isPile[zone]) {
      for (let i = skipped, base = zone * this.deckSize; i < size; i++) list[i - skipped] = piles[base + i];
      return list;
    }
    for (let i = 0, place = -skipped; i < words; i++) {
      for (let word = bits[zone * words + i]; word !== 0; word &= word - 1, place++) {
        if (place >= 0) list[place] = firstCardIn(word, i);
      }
    }
    return list;
  }

  /** Whose hand the card last left, or `NOBODY`. */
  playedBy(card: Card): Seat {
    return (this.marks[card] & ~SHOWN) - 1;
  }

  /** Whether the card was shown to all, and has lain face up since. */
  isShown(card: Card): boolean {
    return (this.marks[card] & SHOWN) !== 0;
  }

  spotOf(card: Card): Spot {
    const zone = this.where[card] as Zone;
    return {
      card,
      zone,
      place: this.isPile[zone] ? this.placeOf(card, zone) : -1,
      playedBy: this.playedBy(card),
      isShown: this.isShown(card),
    };
  }

  /** "the stock", "Ann's hand" */
  nameOf(zone: Zone): string {
    const { model, layout, hasRules } = this.game;
    const { name, seat } = layout.zones[zone];
    const word = ["stock", "hand"].includes(name) ? name : `${hasRules ? "pile" : "zone"} ${quote(name)}`;
    return seat === undefined ? `the ${word}` : `${model.players[seat]}'s ${word}`;
  }

  /** Empties a zone without giving its cards a place. The caller must `lay` each of them again. */
  vacate(zone: Zone): void {
    for (let i = 0; i < this.words; i++) this.bits[zone * this.words + i] = 0;
    this.sizes[zone] = 0;
  }

  /** Puts a card that is in no zone on top of one. No watcher hears of it. */
  lay(card: Card, to: Zone): void {
    this.piles[to * this.deckSize + this.sizes[to]++] = card;
    this.bits[to * this.words + (card >>> 5)] |= 1 << card;
    this.where[card] = to;
  }

  /** Makes two cards change places, as if the deal had been so. No watcher hears of it. */
  exchange(a: Card, b: Card): void {
    const zones = [...new Set([this.where[a], this.where[b]])] as Zone[];
    const lists = zones.map((zone) => this.list(zone));
    for (const zone of zones) this.vacate(zone);
    for (const [i, zone] of zones.entries()) {
      for (const card of lists[i]) this.lay(card === a ? b : card === b ? a : card, zone);
    }
    [this.marks[a], this.marks[b]] = [this.marks[b], this.marks[a]];
  }

  mark(card: Card, playedBy: Seat, isShown: boolean): void {
    this.marks[card] = (playedBy + 1) | (isShown ? SHOWN : 0);
  }

  /** Whether every card and counter is as on another table of the same game. */
  isSameAs(other: Piles): boolean {
    const isSameZone = (_: number, zone: number): boolean =>
      this.list(zone as Zone).join() === other.list(zone as Zone).join();
    return this.counters.every((value, i) => value === other.counters[i]) && this.sizes.every(isSameZone);
  }

  /** Throws if a designer's code has passed something that is no zone. */
  protected checkZone(zone: Zone): void {
    if (this.sizes[zone] === undefined) notA("zone", zone);
  }

  protected copyPilesFrom(other: Piles): void {
    const { piles, sizes, deckSize } = this;
    this.bytes.set(other.bytes);
    if (piles.length <= MOST_COPIED_AT_ONCE) return;
    for (let zone = 0; zone < sizes.length; zone++) {
      for (let i = zone * deckSize, end = i + sizes[zone]; i < end; i++) piles[i] = other.piles[i];
    }
  }

  /** Puts the whole deck in one zone, in the order given, top first, or else in deck order. */
  protected stack(zone: Zone, order?: readonly Card[]): void {
    const { piles, sizes, where, marks, deckSize } = this;
    const whole = this.game.wholeDeck.words;
    for (let other = 0; other < sizes.length; other++) if (sizes[other] !== 0) this.vacate(other as Zone);
    for (let i = 0; i < whole.length; i++) this.bits[zone * whole.length + i] = whole[i];
    sizes[zone] = deckSize;
    piles.set(order ? order.toReversed() : this.game.stackedDeck, zone * deckSize);
    where.fill(zone);
    marks.fill(0);
  }

  /** Takes a card out of its zone. The caller must `lay` it. */
  protected lift(card: Card, from: Zone): void {
    this.bits[from * this.words + (card >>> 5)] &= ~(1 << card);
    this.sizes[from]--;
    if (this.isPile[from]) this.closeGap(card, from);
    if (this.isMarking) this.markLeaving(card, from);
  }

  protected markLeaving(card: Card, from: Zone): void {
    this.marks[card] = this.handMarks[from] || this.marks[card] & ~SHOWN;
  }

  /** Moves the top card of a pile down to `place`. */
  protected sink(pile: Zone, place: number): void {
    const base = pile * this.deckSize;
    const top = base + this.sizes[pile] - 1;
    const card = this.piles[top];
    this.piles.copyWithin(base + place + 1, base + place, top);
    this.piles[base + place] = card;
  }

  private placeOf(card: Card, pile: Zone): number {
    const base = pile * this.deckSize;
    return this.piles.lastIndexOf(card, base + this.sizes[pile] - 1) - base;
  }

  protected closeGap(card: Card, pile: Zone): void {
    const { piles } = this;
    const top = pile * this.deckSize + this.sizes[pile];
    let place = top;
    while (piles[place] !== card) place--;
    for (; place < top; place++) piles[place] = piles[place + 1];
  }
}
