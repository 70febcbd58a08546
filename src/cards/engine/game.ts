import { NOWHERE, type Origin, originOf } from "../../core/origin.js";
import { quote } from "../../core/words.js";
import { type Card, type Cards, cardsOf, wordsFor } from "../model/cards.js";
import { type GameModel, hasOwnRules, hasRules, sidesOf } from "../model/model.js";
import type { Counter, Phase, Rule, Setup, Steps, View, Zone } from "../model/phase.js";
import { ROLES, type Role, type Seat } from "../model/seats.js";
import type { Seats } from "./events.js";
import { Layout, sees } from "./layout.js";
import type { Memory } from "./memory.js";
import type { Move } from "./moves.js";
import { declareSettings, HAND_SIZE, setupFor } from "./setup.js";
import type { GameTable } from "./table.js";

/** How much of a move the other players hear. */
export interface Hearing {
  /** Who hears its item. */
  readonly heardBy: Seats;
  /** Whether it is one of several picks made at once, of which the others hear not even the verb. */
  readonly isSealed: boolean;
}

/** What a block can tell a bot's quick policy of a card on offer, from what its player sees. */
export interface Hints {
  /** The pile that is played to. */
  readonly pile: Zone;
  readonly isOfTricks: boolean;
  /** A small number for each state of things that calls for other play. */
  situation(view: View, seat: Seat): number;
  /** From 0 to 7, for what the card would do. */
  trait(view: View, card: Card): number;
}

/** What a phase does, with the parts that only blocks and rules may give. */
export interface EngineSteps extends Steps {
  readonly hints?: Hints;
  /** For steps whose moves are not simply public or `secret`. */
  hearing?(table: GameTable, move: Move): Hearing | undefined;
}

/** One step of the round as the engine runs it: a block, some rules, or a designer's phase. */
export interface EnginePhase extends Omit<Phase, "setup"> {
  /** `game` is complete but for the phases that come after this one, and what is worked out from its layout. */
  setup(setup: Setup, game: Game): EngineSteps;
}

type WholeSteps = EngineSteps & Required<Steps>;

/** Steps with nothing left out. */
function completed(phase: EnginePhase, steps: EngineSteps): WholeSteps {
  if (typeof steps?.start !== "function")
    throw new TypeError(`The setup of ${quote(phase.name)} must return { start }.`);
  const lacking = (): never => {
    throw new TypeError(`The phase ${quote(phase.name)} gives a seat the turn, so it needs both legal and play.`);
  };
  return typeof steps.legal === "function" && typeof steps.play === "function"
    ? (steps as WholeSteps)
    : { start: (table) => steps.start(table), legal: lacking, play: lacking };
}

/** A model compiled for play. It holds no state of any match, so all tables share it. */
export class Game {
  readonly model: GameModel;
  readonly seats: number;
  readonly everyone: Seats;
  readonly deckSize: number;
  /** The length of a set of cards, in 32-bit words. */
  readonly words: number;
  readonly wholeDeck: Cards;
  /** The deck in its own order as a pile, whose first card is on top. */
  readonly stackedDeck: Uint16Array;
  /** Who scores together: the teams, or else each seat alone. */
  readonly sides: readonly (readonly Seat[])[];
  /** Whether it has text in the rule language; and whether it has that or a phase. */
  readonly hasRules: boolean;
  readonly hasOwnRules: boolean;
  readonly layout: Layout;
  /** The zones, counters and roles that every game has. */
  readonly standard: Setup;
  readonly roles: Readonly<Record<Role, Counter>>;
  readonly handSize: Counter;
  readonly phases: readonly EnginePhase[];
  readonly steps: WholeSteps[] = [];
  /** The rules that phases have declared, each with the index of its phase. */
  readonly rules = new Map<Rule, number>();
  /** For each card, the first card that is a copy of it: itself, in a single deck. */
  readonly firstCopy: Uint16Array;
  readonly hasCopies: boolean;
  /** Who sees each zone. */
  readonly viewers: Int32Array;
  readonly initials: Int32Array;
  readonly roundCounters: Int32Array;
  readonly cardCounters: readonly Counter[];
  /** Makes each table's memory. The setup of rules gives it. */
  memoryFor: ((table: GameTable) => Memory) | undefined = undefined;

  /** `onSetup` is told of each phase before its setup runs, so that one that throws or hangs can be named. */
  constructor(model: GameModel, phases: readonly EnginePhase[], onSetup?: (origin: Origin) => void) {
    this.model = model;
    this.seats = model.players.length;
    this.everyone = (1 << this.seats) - 1;
    this.deckSize = model.cards.length;
    this.words = wordsFor(this.deckSize);
    this.wholeDeck = cardsOf(this.deckSize, model.cards.keys());
    this.stackedDeck = Uint16Array.from(model.cards.keys()).reverse();
    this.sides = sidesOf(model);
    this.hasRules = hasRules(model);
    this.hasOwnRules = hasOwnRules(model);
    this.phases = phases;
    const names = model.cards.map(({ name }) => name);
    this.firstCopy = Uint16Array.from(names, (name) => names.indexOf(name));
    this.hasCopies = this.firstCopy.some((first, card) => first !== card);
    this.layout = new Layout(this.seats);
    const ownRoles = phases.flatMap(({ roles = [] }) => roles);
    this.standard = setupFor(model, this.layout, ownRoles, (rule) => this.rules.set(rule, this.steps.length));
    this.roles = Object.fromEntries(ROLES.map((name) => [name, this.standard.role(name)])) as Record<Role, Counter>;
    this.handSize = this.layout.counter(HAND_SIZE)();
    declareSettings(model, this.layout);
    for (const phase of phases) {
      onSetup?.(originOf(phase, NOWHERE));
      this.steps.push(completed(phase, phase.setup(this.standard, this)));
    }
    this.layout.close();
    const { zones, counters } = this.layout;
    const seats = [...model.players.keys()];
    this.viewers = Int32Array.from(zones, (zone) => seats.reduce((all, seat) => all | (+sees(seat, zone) << seat), 0));
    this.initials = Int32Array.from(counters, ({ initial }) => initial);
    this.roundCounters = Int32Array.from(counters.keys()).filter((i) => counters[i].lasts === "round");
    this.cardCounters = [...counters.keys()].filter((i) => counters[i].declared?.holds === "card") as Counter[];
  }
}
