import type { Card } from "../model/cards.js";
import type { Table, Zone } from "../model/phase.js";
import type { Seat } from "../model/seats.js";
import { BY_FACE, hasSeat, type Seats } from "./events.js";
import { checkWord, NOBODY } from "./layout.js";
import { notA } from "./piles.js";
import { Zones } from "./zones.js";

/** The cards and counters, and the players round them: all that phases and rules read and change. */
export class Tabletop extends Zones implements Table {
  round = 1;
  /** Those who are out of this round, and those of them who are out of the match. */
  out: Seats = 0;
  outForGood: Seats = 0;
  isReversed = false;
  isOver = false;
  /** Once the match is over. It may be that nobody has won. */
  winners: Seats = 0;

  isOut(seat: Seat): boolean {
    return (this.out & (1 << seat)) !== 0;
  }

  next(seat: Seat): Seat {
    const { seats } = this.game;
    if (this.out === 0 && !this.isReversed) return seat + 1 === seats ? 0 : seat + 1;
    return this.nextIn(seat, this.isReversed ? seats - 1 : 1);
  }

  /** The first seat that is still in, `step` seats to the left at a time. It may be `seat` itself, or `NOBODY`. */
  nextIn(seat: Seat, step: number): Seat {
    const { seats } = this.game;
    for (let i = 1; i <= seats; i++) if (!this.isOut((seat + i * step) % seats)) return (seat + i * step) % seats;
    return NOBODY;
  }

  /** The seat itself if it is still in, or else the next that is. */
  firstFrom(seat: Seat): Seat {
    return this.isOut(seat) ? this.next(seat) : seat;
  }

  /** Who sees a card as it lies. */
  viewersOf(card: Card): Seats {
    return this.isShown(card) ? this.game.everyone : this.game.viewers[this.where[card]];
  }

  show(cards: Card | Iterable<Card>, to?: Seat | readonly Seat[]): void {
    const listed = typeof cards === "number" ? [cards] : [...new Set(cards)];
    for (const card of listed) if (this.where[card] === undefined) notA("card", card);
    this.showTo(listed, to === undefined ? this.game.everyone : this.seatsOf(to), to === undefined);
  }

  /** With `staysUp`, those that are outside a hand are turned face up. */
  showTo(cards: readonly Card[], to: Seats, staysUp: boolean, pointer = BY_FACE): void {
    if (staysUp) {
      for (let i = 0; i < cards.length; i++) {
        if (this.isPile[this.where[cards[i]] as Zone]) this.mark(cards[i], this.playedBy(cards[i]), true);
      }
    }
    if (cards.length > 0)
      this.watcher?.hear({ kind: "shown", spots: cards.map((card) => this.spotOf(card)), to, staysUp, pointer });
  }

  /** Shows everyone one card of a hand, and gives it. */
  showAtRandom(hand: Zone): Card {
    const card = this.pickFrom(hand);
    this.showTo([card], this.game.everyone, false);
    return card;
  }

  say(text: string): void {
    this.watcher?.hear({ kind: "said", text: String(text) });
  }

  eliminate(seat: Seat, until: "round" | "match" = "round"): void {
    checkWord("How long a seat is out", until, ["round", "match"]);
    const bit = this.seatsOf(seat);
    const isForGood = until === "match";
    if ((isForGood ? this.outForGood : this.out) & bit) return;
    this.out |= bit;
    if (isForGood) this.outForGood |= bit;
    this.watcher?.hear({ kind: "eliminated", seat, isForGood });
  }

  bringBack(seat: Seat): void {
    const bit = this.seatsOf(seat);
    if ((this.out & bit) === 0) return;
    this.out &= ~bit;
    this.outForGood &= ~bit;
    this.watcher?.hear({ kind: "brought-back", seat });
  }

  reverse(): void {
    this.isReversed = !this.isReversed;
    this.watcher?.hear({ kind: "reversed" });
  }

  endMatch(winners: Seat | readonly Seat[]): "end-round" {
    const named = this.seatsOf(winners);
    const sides = this.game.sides.filter((side) => side.some((seat) => hasSeat(named, seat)));
    this.winners = this.seatsOf(sides.flat());
    this.isOver = true;
    return "end-round";
  }

  protected copyTabletopFrom(other: Tabletop): void {
    this.copyZonesFrom(other);
    this.round = other.round;
    this.out = other.out;
    this.outForGood = other.outForGood;
    this.isReversed = other.isReversed;
    this.isOver = other.isOver;
    this.winners = other.winners;
  }

  private seatsOf(seats: Seat | readonly Seat[]): Seats {
    if (Array.isArray(seats)) return seats.reduce((all: Seats, seat) => all | this.seatsOf(seat), 0);
    return typeof seats === "number" && this.game.model.players[seats] !== undefined ? 1 << seats : notA("seat", seats);
  }
}
