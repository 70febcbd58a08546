import type { Origin } from "../../core/origin.js";
import { originOf } from "../../core/origin.js";
import type { Random } from "../../core/random.js";
import { describeValue } from "../../core/schema/explain.js";
import { grouped, quote } from "../../core/words.js";
import { type Card, cardsOf } from "../model/cards.js";
import { LIMITS } from "../model/limits.js";
import type { Next, Verb } from "../model/phase.js";
import type { Seat } from "../model/seats.js";
import { PlayFault } from "./fault.js";
import type { Game, Hearing } from "./game.js";
import { drawHandSize } from "./hand-size.js";
import { NOBODY } from "./layout.js";
import type { Memory } from "./memory.js";
import { type Move, Moves, moveValue, VALUE_BITS, VALUE_MASK, verbOf } from "./moves.js";
import { bankPoints, giveRoundRoles, judgeMatch } from "./standings.js";
import { Tabletop } from "./tabletop.js";

/** What a record may fix about the round that it starts with. */
export interface FixedDeal {
  readonly round?: number;
  readonly starter?: Seat;
  readonly handSize?: number;
  /** The whole deck, top first. */
  readonly order?: readonly Card[];
  /** The card that is shown from a hand to set trumps. */
  readonly shown?: Card;
}

// Read once: in the built commands, each use of another chunk's export is a call.
const { movesInRound: MOST_MOVES, rounds: MOST_ROUNDS } = LIMITS;

function endlessRound(): PlayFault {
  const message = `The round was still going after ${grouped(MOST_MOVES)} moves.`;
  return new PlayFault("never-ends", message, "See that play comes nearer to an end, whatever the players choose.");
}

/**
 * A match in progress, with no checks and no text: the fast way to play. It stops between rounds.
 *
 * @example
 * table.start(seed, 0);
 * for (;;) {
 *   while (table.turn !== NOBODY) table.play(moves.list[random.below(table.legal(moves))]);
 *   if (table.isOver || table.isCutOff) break;
 *   table.nextRound();
 * }
 */
export class GameTable extends Tabletop {
  /** `NOBODY` once the round is over. */
  turn: Seat = NOBODY;
  /** An index in `game.phases`. */
  phase = 0;
  movesInRound = 0;
  /** The designer's rule function that is being called, to blame if it never returns. */
  running: unknown = undefined;
  /** The variables of the game's rules, if it has any. */
  readonly memory: Memory | undefined;
  /** Who deals the next round, if the rules have said. */
  nextDealer: Seat = NOBODY;
  /** The roles as this round began, to tell whether the rules have given them to others. */
  private firstStarter: Seat = NOBODY;
  private firstDealer: Seat = NOBODY;
  private tracer: Moves | undefined = undefined;

  constructor(game: Game) {
    super(game);
    this.memory = game.memoryFor?.(this);
  }

  get isRoundOver(): boolean {
    return this.turn === NOBODY;
  }

  /** Whether the match has run through as many rounds as any may, with no winner. */
  get isCutOff(): boolean {
    return this.isRoundOver && !this.isOver && this.round >= MOST_ROUNDS;
  }

  /** Where the rule or phase that is at work was written. */
  get origin(): Origin {
    return originOf(this.running, this.memory?.origin ?? originOf(this.game.phases[this.phase]));
  }

  /** Starts match number `index` of a seed. */
  start(seed: Random, index: number, fixed?: FixedDeal): this {
    const { model, seats } = this.game;
    this.random.copyFrom(seed).restart(index);
    this.resetCounters(true);
    this.round = fixed?.round ?? 1;
    this.isOver = false;
    this.winners = this.out = this.outForGood = 0;
    this.running = undefined;
    this.fixedDraw = fixed?.shown ?? -1;
    const named = model.players.indexOf(model.starter);
    const first = named < 0 ? this.random.below(seats) : named;
    this.beginRound(fixed?.starter ?? (first + this.round - 1) % seats, fixed);
    return this;
  }

  nextRound(): void {
    const { roles } = this.game;
    giveRoundRoles(this);
    this.resetCounters(false);
    this.round++;
    this.out = this.outForGood;
    // The deal passes to the starter, unless the rules have named only a new dealer; then, to that one's left.
    const dealer = this.get(roles.dealer);
    const starter = this.get(roles.starter);
    const isDealerNamed = dealer !== this.firstDealer && starter === this.firstStarter && dealer !== NOBODY;
    const usual = isDealerNamed ? this.nextIn(dealer, 1) : starter === NOBODY ? this.firstStarter : starter;
    this.beginRound(this.nextIn(this.nextDealer === NOBODY ? usual : this.nextDealer, 1));
  }

  /** Fills `moves` for the seat whose turn it is, and gives their number. Throws a `PlayFault` if there are none. */
  legal(moves: Moves): number {
    moves.begin(this, this.turn);
    this.game.steps[this.phase].legal(this, this.turn, moves);
    if (moves.count === 0) throw this.stuck(moves);
    return moves.count;
  }

  /** The move must be one that `legal` gave. */
  play(move: Move): void {
    if (this.watcher !== undefined) this.tellOf(move);
    this.movesInRound++;
    const next = this.game.steps[this.phase].play(this, this.turn, (move >>> VALUE_BITS) as Verb, move & VALUE_MASK);
    if (typeof next === "number" && next >>> 0 === next && next < this.game.seats && !this.isOver) this.turn = next;
    else this.goOn(next);
    if (this.movesInRound >= MOST_MOVES && this.turn !== NOBODY) throw endlessRound();
  }

  /** How much the others will hear of a move that is on offer. */
  hearing(move: Move): Hearing {
    const { steps, layout, everyone } = this.game;
    const heardBy = layout.verbs[verbOf(move)].secret ? 1 << this.turn : everyone;
    return steps[this.phase].hearing?.(this, move) ?? { heardBy, isSealed: false };
  }

  /** A seat's score in the match, up to the last round that is over. */
  total(seat: Seat): number {
    return this.counters[this.game.standard.total(seat)];
  }

  /** A seat's points in this round. */
  points(seat: Seat): number {
    return this.counters[this.game.standard.points(seat)];
  }

  /** Becomes an independent copy of another table of the same game. The watcher is not copied. */
  copyFrom(other: GameTable): this {
    this.copyTabletopFrom(other);
    if (other.memory) this.memory?.copyFrom(other.memory);
    this.turn = other.turn;
    this.phase = other.phase;
    this.movesInRound = other.movesInRound;
    this.nextDealer = other.nextDealer;
    this.firstStarter = other.firstStarter;
    this.firstDealer = other.firstDealer;
    return this;
  }

  /** The legal moves, with what each rule did. */
  trace(): Moves {
    this.tracer ??= new Moves(this.game);
    this.tracer.choices = [];
    this.legal(this.tracer);
    return this.tracer;
  }

  private beginRound(starter: Seat, fixed?: FixedDeal): void {
    const { model, seats, standard, roles, handSize } = this.game;
    this.movesInRound = 0;
    this.isReversed = false;
    this.memory?.clear();
    this.nextDealer = NOBODY;
    this.firstStarter = starter;
    this.firstDealer = this.nextIn(starter, seats - 1);
    this.set(roles.starter, starter);
    this.set(roles.dealer, this.firstDealer);
    if (model.trump !== undefined) this.set(standard.trump, model.suits.indexOf(model.trump));
    this.set(handSize, fixed?.handSize ?? drawHandSize(this));
    this.gather(fixed?.order);
    this.phase = -1;
    this.goOn("done");
  }

  /** Starts one phase after another, until somebody has the turn or the round is over. */
  private goOn(first: Next): void {
    const { steps, seats, phases } = this.game;
    let next = first;
    while (next === "done" && !this.isOver && this.phase + 1 < steps.length) next = steps[++this.phase].start(this);
    if (next === "done" || next === "end-round" || this.isOver) {
      this.turn = NOBODY;
      bankPoints(this);
      if (!this.isOver) judgeMatch(this);
    } else if (Number.isInteger(next) && next >= 0 && next < seats) this.turn = next;
    else {
      const choices = `a seat from 0 to ${seats - 1}, "done" or "end-round"`;
      throw new RangeError(
        `${quote(phases[this.phase].name)} must return ${choices}, but gave ${describeValue(next)}.`,
      );
    }
  }

  private tellOf(move: Move): void {
    this.watcher?.hear({ kind: "chose", seat: this.turn, move, ...this.hearing(move) });
    if (this.watcher?.learns) this.announceVoids(move);
  }

  /** A card that a rule forbids can be played only if the rule was skipped, and that shows what the hand lacks. */
  private announceVoids(move: Move): void {
    const { takes, secret } = this.game.layout.verbs[verbOf(move)];
    if (takes !== "card" || secret) return;
    const card = moveValue(move);
    const choices = this.trace().choices?.filter(
      ({ verb, from }) => verb === verbOf(move) && from === this.where[card],
    );
    if (choices?.length !== 1) return;
    const [{ from, rulings, exempt = cardsOf(this.game.deckSize) }] = choices;
    let left = cardsOf(this.game.deckSize, this.where.keys());
    for (const { rule, allowed } of rulings) {
      if (rule.secret || exempt.has(card)) return;
      if (allowed.has(card)) left = left.and(rule.strict ? allowed : allowed.or(exempt));
      else this.announce(from, "none", left.and(allowed));
    }
  }

  private stuck({ blockedBy }: Moves): PlayFault {
    const { model, standard, phases } = this.game;
    const hand = this.list(standard.hand(this.turn)).map((card) => model.cards[card].name);
    const holding = hand.length > 6 ? `${hand.slice(0, 5).join(", ")} and ${hand.length - 5} more` : hand.join(", ");
    const isInRules = this.memory?.origin !== undefined;
    const stage = isInRules ? "" : ` in ${phases[this.phase].name}`;
    const message = `${model.players[this.turn]} has no legal move${stage}, holding ${holding || "no cards"}.`;
    const way = isInRules ? 'Add an option such as "pass", or an else.' : "";
    const hint = blockedBy
      ? `The rule ${quote(blockedBy.name)} leaves no card. Say what a player does who cannot keep to it.`
      : way || "See that the rules always leave a player something to do, if only to pass.";
    return new PlayFault("no-legal-move", message, hint, originOf(blockedBy, this.origin));
  }
}
