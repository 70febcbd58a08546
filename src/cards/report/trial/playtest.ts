import type { Origin } from "../../../core/origin.js";
import { originOf } from "../../../core/origin.js";
import { Random } from "../../../core/random.js";
import type { Game } from "../../engine/game.js";
import { NOBODY } from "../../engine/layout.js";
import { Moves } from "../../engine/moves.js";
import { GameTable } from "../../engine/table.js";
import { recordOfHistory } from "../../match/history.js";
import type { GameRecord } from "../../match/record.js";
import { isPhase } from "../../model/blocks.js";
import type { Rule } from "../../model/phase.js";

/** A rule that rarely matters is given this many times the rounds to show that it does. */
const PATIENCE = 10;

export interface RuleUse {
  readonly name: string;
  readonly origin: Origin;
  /** Whether it ever had anything to say, and whether that ever took a card out of a choice. */
  wasAsked: boolean;
  hasApplied: boolean;
}

/** Random play, a step at a time, so that whoever runs it can stop it and still read where it was. */
export class Playtest {
  readonly table: GameTable;
  readonly seed: string;
  rounds = 0;
  matches = 0;
  cutOff = 0;
  private readonly wanted: number;
  private readonly deals: Random;
  private readonly choices: Random;
  private readonly moves: Moves;
  /** This match's seats and moves, in turn, up to `noted`. An emptied list would be grown anew for each match. */
  private readonly history: number[] = [];
  private noted = 0;
  private readonly uses: Map<string, RuleUse>;
  private readonly known = new WeakMap<Rule, RuleUse>();
  private isStarted = false;

  /** `uses` gathers what the rules did, and may be shared by the tests of one game's player counts. */
  constructor(game: Game, seed: string, rounds: number, uses = new Map<string, RuleUse>()) {
    this.table = new GameTable(game);
    this.moves = new Moves(game);
    this.seed = seed;
    this.wanted = rounds;
    this.deals = new Random(seed);
    this.choices = new Random(seed, "moves");
    this.uses = uses;
    for (const [index, [rule, phase]] of [...game.rules].entries()) this.useOf(rule, phase, index);
    this.traceWhileNeeded();
  }

  /** Deals, or plays one move. False when enough has been played. A fault of the game is thrown. */
  step(): boolean {
    const { table, moves } = this;
    if (!this.isStarted) {
      this.isStarted = true;
      this.noted = 0;
      table.start(this.deals, this.matches);
    } else if (table.turn !== NOBODY) {
      const move = moves.list[this.choices.below(table.legal(moves))];
      if (moves.choices) this.noteRules();
      this.history[this.noted++] = table.turn;
      this.history[this.noted++] = move;
      table.play(move);
    } else return this.endRound();
    return true;
  }

  /** The match that is being played, up to now. */
  record(): GameRecord {
    return recordOfHistory(this.table, this.seed, this.matches, this.history.slice(0, this.noted));
  }

  private endRound(): boolean {
    const { table } = this;
    this.rounds++;
    this.traceWhileNeeded();
    if (!table.isOver && !table.isCutOff) {
      table.nextRound();
      return true;
    }
    this.matches++;
    this.isStarted = false;
    if (table.isCutOff) this.cutOff++;
    return this.rounds < this.wanted * (this.hasIdleRule() ? PATIENCE : 1);
  }

  private hasIdleRule(): boolean {
    return this.uses.size > 0 && [...this.uses.values()].some(({ hasApplied }) => !hasApplied);
  }

  /** A designer's phase may bring out a rule that it never declared, so those games are traced throughout. */
  private traceWhileNeeded(): void {
    this.moves.choices = this.table.game.model.round.some(isPhase) || this.hasIdleRule() ? [] : undefined;
  }

  /** `declared` tells apart declared rules that have one name. */
  private useOf(rule: Rule, phase: number, declared?: number): RuleUse {
    const key = `${phase} ${declared} ${rule.name}`;
    const origin = originOf(rule, originOf(this.table.game.phases[phase]));
    const use = this.uses.get(key) ?? { name: String(rule.name), origin, wasAsked: false, hasApplied: false };
    this.uses.set(key, use);
    this.known.set(rule, use);
    return use;
  }

  private noteRules(): void {
    const { game, phase } = this.table;
    // The built-in blocks declare the rules that a designer wrote. Their others are no concern of the designer.
    const isOwn = isPhase(game.model.round[phase]);
    for (const { rulings } of this.moves.choices?.splice(0) ?? []) {
      for (const { rule, removed } of rulings) {
        const use = this.known.get(rule) ?? (isOwn ? this.useOf(rule, phase) : undefined);
        if (!use) continue;
        use.wasAsked = true;
        use.hasApplied ||= removed.length > 0;
      }
    }
  }
}
