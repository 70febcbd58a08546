import { type Card, Cards } from "../model/cards.js";
import { LIMITS } from "../model/limits.js";
import type { Offer, Rule, Verb, Zone } from "../model/phase.js";
import type { Seat } from "../model/seats.js";
import type { Game } from "./game.js";
import { notA } from "./piles.js";
import type { Tabletop } from "./tabletop.js";

/** A verb and its value, in one integer. */
export type Move = number;

export const VALUE_BITS = 21;
export const VALUE_MASK = (1 << VALUE_BITS) - 1;

export const makeMove = (verb: number, value: number): Move => (verb << VALUE_BITS) | value;
export const verbOf = (move: Move): Verb => (move >>> VALUE_BITS) as Verb;
export const moveValue = (move: Move): number => move & VALUE_MASK;

/** The move as players know it. Moves that differ only in which copy of a card they name are one. */
export function plainMove({ layout, firstCopy, hasCopies }: Game, move: Move): Move {
  if (!hasCopies || layout.verbs[verbOf(move)].takes !== "card") return move;
  return makeMove(verbOf(move), firstCopy[moveValue(move)]);
}

/** What one rule did to a choice of cards. */
export interface Ruling {
  readonly rule: Rule;
  readonly allowed: Cards;
  /** The cards that it took out of the choice. None if it was skipped. */
  readonly removed: readonly Card[];
}

/** One call of `Offer.cards`, kept to explain a refusal, to learn from a move, or to see which rules matter. */
export interface CardChoice {
  readonly verb: Verb;
  readonly from: Zone;
  readonly exempt?: Cards;
  readonly rulings: Ruling[];
}

const NO_RULES: readonly Rule[] = [];

function notASet({ name }: Rule): never {
  throw new TypeError(`The rule "${name}" must give a set of cards, or undefined.`);
}

function tooManyMoves(): never {
  throw new RangeError(`A turn may offer at most ${LIMITS.movesOnOffer} moves.`);
}

/** The legal moves of one turn. Make one and use it again and again: filling it allocates nothing. */
export class Moves implements Offer {
  count = 0;
  readonly list = new Int32Array(LIMITS.movesOnOffer);
  /** Set it to a list, and each choice of cards is recorded there. */
  choices: CardChoice[] | undefined = undefined;
  /** Set it to a list, and rules record there the very cards that they offer. A move does not say which copy it means. */
  copiesOffered: { readonly verb: Verb; readonly card: Card }[] | undefined = undefined;
  /** The strict rule that left no card, if one did. */
  blockedBy: Rule | undefined = undefined;
  private readonly game: Game;
  /** The cards that the rules so far have left. */
  private readonly left: Int32Array;
  private readonly words: number;
  private readonly takesCard: Uint8Array;
  private table: Tabletop | undefined = undefined;
  private seat: Seat = 0;
  /** The highest move with a number that has been offered. */
  private highest: Move = -1;

  constructor(game: Game) {
    this.game = game;
    this.words = game.words;
    this.takesCard = Uint8Array.from(game.layout.verbs, ({ takes }) => (takes === "card" ? 1 : 0));
    this.left = new Int32Array(game.words);
  }

  begin(table: Tabletop, seat: Seat): void {
    this.table = table;
    this.seat = seat;
    this.count = 0;
    this.highest = -1;
    this.blockedBy = undefined;
  }

  includes(move: Move): boolean {
    for (let i = 0; i < this.count; i++) if (this.list[i] === move) return true;
    return false;
  }

  toArray(): Move[] {
    return [...this.list.subarray(0, this.count)];
  }

  one(verb: Verb, value = 0): void {
    const { model, layout, seats, deckSize } = this.game;
    const takes = layout.verbs[verb]?.takes;
    if (takes === undefined) throw new TypeError(`This is not a verb: ${verb}. Make one with setup.verb.`);
    let values = LIMITS.moveValue + 1;
    if (takes === "nothing") values = 1;
    else if (takes === "card") values = deckSize;
    else if (takes === "seat") values = seats;
    else if (takes === "rank" || takes === "suit") values = takes === "rank" ? model.ranks.length : model.suits.length;
    if ((value | 0) !== value || value < 0 || value >= values) {
      throw new RangeError(
        `The verb "${layout.verbs[verb].name}" takes ${takes}, from 0 to ${values - 1}, not ${value}.`,
      );
    }
    this.makeRoom();
    const move = makeMove(verb, value);
    // Numbers come in long rising runs, which are not worth searching for repeats.
    if ((takes === "number" && move > this.highest) || !this.includes(move)) this.list[this.count++] = move;
    if (takes === "number" && move > this.highest) this.highest = move;
  }

  /** Offers a move that is known to be sound and new. */
  add(move: Move): void {
    this.makeRoom();
    this.list[this.count++] = move;
  }

  cards(verb: Verb, from: Zone, rules: readonly Rule[] = NO_RULES, exempt?: Cards): void {
    const { left, list, words } = this;
    const table = this.table as Tabletop;
    const { bits } = table;
    let { count } = this;
    if (this.takesCard[verb] !== 1) throw new TypeError("offer.cards needs a verb that takes a card.");
    if (count + (table.sizes[from] ?? notA("zone", from)) > list.length) tooManyMoves();
    for (let i = 0; i < words; i++) left[i] = bits[from * words + i];
    this.choices?.push({ verb, from, exempt, rulings: [] });
    for (let r = 0; r < rules.length; r++) {
      const rule = rules[r];
      const allowed = rule.allows(table, this.seat);
      if (allowed === undefined) continue;
      if (this.choices === undefined) this.narrow(rule, allowed, exempt);
      else this.narrowAndNote(rule, allowed, exempt);
    }
    for (let i = 0, last = (verb << VALUE_BITS) | 31; i < words; i++, last += 32) {
      for (let word = left[i]; word !== 0; word &= word - 1) list[count++] = last - Math.clz32(word & -word);
    }
    this.count = this.game.hasCopies ? this.withoutCopies(this.count, count) : count;
  }

  private narrow(rule: Rule, allowed: Cards, exempt: Cards | undefined): void {
    const { left, words } = this;
    const mask = allowed?.words ?? notASet(rule);
    // Most decks take two words. The loops below do the same, but cost a fourteenth of a whole game.
    if (words === 2 && exempt === undefined) {
      const low = left[0] & mask[0];
      const high = left[1] & mask[1];
      if ((low | high) !== 0) {
        left[0] = low;
        left[1] = high;
      } else if (rule.strict) this.block(rule);
      return;
    }
    let kept = 0;
    for (let i = 0; i < words; i++) kept |= left[i] & mask[i];
    if (kept === 0) {
      if (rule.strict) this.block(rule);
    } else if (exempt === undefined || rule.strict) for (let i = 0; i < words; i++) left[i] &= mask[i];
    else for (let i = 0; i < words; i++) left[i] &= mask[i] | exempt.words[i];
  }

  private block(rule: Rule): void {
    for (let i = 0; i < this.words; i++) {
      if (this.left[i] !== 0) this.blockedBy = rule;
      this.left[i] = 0;
    }
  }

  private narrowAndNote(rule: Rule, allowed: Cards, exempt: Cards | undefined): void {
    const before = new Cards(this.left.slice());
    this.narrow(rule, allowed, exempt);
    const removed = [...before.without(new Cards(this.left))];
    // A rule may hand out the same set each time, rewritten, so this one is copied.
    this.choices?.at(-1)?.rulings.push({ rule, allowed: allowed.or(allowed), removed });
  }

  /** Copies of a card lie side by side in the deck, and playing either is the same move. */
  private withoutCopies(start: number, end: number): number {
    const { list } = this;
    const { firstCopy } = this.game;
    let count = start;
    for (let i = start; i < end; i++) {
      if (count === start || firstCopy[moveValue(list[i])] !== firstCopy[moveValue(list[count - 1])])
        list[count++] = list[i];
    }
    return count;
  }

  private makeRoom(): void {
    if (this.count >= this.list.length) tooManyMoves();
  }
}
