import type { BotTable } from "../../cards/bots/bot-table.js";
import { blocksAfterPlay } from "../../cards/build/check-round.js";
import { varyGame } from "../../cards/build/vary.js";
import type { Game } from "../../cards/engine/game.js";
import type { GameTable } from "../../cards/engine/table.js";
import type { GameRecord } from "../../cards/match/record.js";
import { isPhase } from "../../cards/model/blocks.js";
import { LIMITS } from "../../cards/model/limits.js";
import type { GameModel } from "../../cards/model/model.js";
import { Coverage } from "../../cards/report/trial/coverage.js";
import { Explorer } from "../../cards/report/trial/explorer.js";
import { LeakProbe } from "../../cards/report/trial/leaks.js";
import { OutsideStateProbe } from "../../cards/report/trial/outside-state.js";
import { Playtest, type RuleUse } from "../../cards/report/trial/playtest.js";
import skilledMatch from "../../cards/report/trial/skilled-match.late.js";
import { type Diagnostic, errorAt, isDefinitionError, kindOf, warningAt } from "../../core/diagnostics.js";
import { originOf } from "../../core/origin.js";
import { count, grouped } from "../../core/words.js";
import type { Loaded } from "../load/load.js";
import { botFault } from "./bot-fault.js";
import { compileGuarded, faultDiagnostic, stepGuarded } from "./guarded.js";
import { idleRule, leakWarning, neverRan } from "./trial-warnings.js";

/** How long one number of players may take, for each 200 rounds asked for. */
const SECONDS = 10;

/** A problem that play ran into, with the way there. */
export interface PlayedDiagnostic extends Diagnostic {
  readonly seed?: string;
  readonly record?: GameRecord;
}

export interface Trial {
  readonly rounds: number;
  readonly matches: number;
  readonly diagnostics: readonly PlayedDiagnostic[];
}

const withPlayers = ({ model, seats }: Game): string =>
  model.playerCounts.length > 1 ? ` with ${count(seats, "player")}` : "";

/** A warning that play was stopped early; or an error if no round came to its end, since then nothing was shown. */
function slowPlay({ rounds, table }: Playtest, { script }: Loaded<GameModel>): Diagnostic {
  const hint = script
    ? "Do what you can once, outside the rules."
    : "Try fewer cards, or rules with fewer ways to choose them.";
  if (rounds === 0) {
    const message = `Play is so slow that it was stopped before the end of the first round${withPlayers(table.game)}.`;
    return errorAt(table.origin(), "no-round-played", message, hint);
  }
  const message = `Play is so slow that it was stopped after ${count(rounds, "round")}${withPlayers(table.game)}.`;
  return warningAt(table.origin(), "slow-play", message, hint);
}

function outsideState(game: Game, seed: string, loaded: Loaded<GameModel>): Diagnostic[] {
  if (!game.model.round.some(isPhase) && Object.keys(game.model.rules).length === 0) return [];
  const probe = new OutsideStateProbe(game, seed);
  try {
    stepGuarded(loaded, () => probe.step(), SECONDS);
  } catch {
    // The same game has just been played without a fault, so playing two at once is what broke it.
    probe.found = originOf(game.model.round.find(isPhase), originOf(game.model));
  }
  if (!probe.found) return [];
  const message = "The same moves from the same table gave different results, so replays and bots will go wrong.";
  const hint = "Keep state in zones and counters, not in variables, and take chance from table.roll, not Math.random.";
  return [warningAt(probe.found(), "outside-state", message, hint)];
}

/** A fault of the game, thrown from play to the end of the trial. */
class Stop {
  readonly kind = "stop";
  readonly diagnostic: PlayedDiagnostic;

  constructor(diagnostic: PlayedDiagnostic) {
    this.diagnostic = diagnostic;
  }
}

/** Play that can be stopped at any step, and then says where it was. */
interface TrialPlay {
  readonly table: GameTable;
  /** Those that play, unless they are random. */
  readonly bots?: BotTable;
  step(): boolean;
  record(): GameRecord;
}

/** All the ways in which `validate` plays one game. */
class Trials {
  rounds = 0;
  matches = 0;
  private readonly loaded: Loaded<GameModel>;
  private readonly seed: string;
  private readonly seconds: number;
  private readonly wanted: number;
  private readonly uses = new Map<string, RuleUse>();
  private readonly coverage = new Coverage();
  private readonly found = new Map<string, Diagnostic>();
  private explored = 0;

  constructor(loaded: Loaded<GameModel>, seed: string, wanted: number) {
    this.loaded = loaded;
    this.seed = seed;
    this.wanted = wanted;
    this.seconds = SECONDS * Math.max(1, wanted / 200);
  }

  get warnings(): Diagnostic[] {
    const { rounds, explored, uses, coverage, found } = this;
    const idle = [...uses.values()].filter(({ hasApplied }) => !hasApplied).map((use) => idleRule(use, rounds));
    return [...idle, ...found.values(), ...coverage.unreached().map((one) => neverRan(one, rounds + explored))];
  }

  playAtRandom(game: Game): void {
    const test = new Playtest(game, this.seed, this.wanted, this.uses);
    this.coverage.watch(test.table);
    if (!this.play(test)) {
      const slow = slowPlay(test, this.loaded);
      if (slow.severity === "error") throw new Stop(slow);
      this.warn(slow);
    }
    this.rounds += test.rounds;
    this.matches += test.matches;
    if (test.cutOff === 0 || this.found.has("match-cut-off")) return;
    const skilled = new (skilledMatch().SkilledMatch)(game, this.seed);
    this.coverage.watch(skilled.table);
    if (this.play(skilled) && skilled.table.isOver) return;
    const message = `A match of random play${withPlayers(game)} had no winner after ${grouped(LIMITS.rounds)} rounds, and was cut off.`;
    const hint =
      "Bots that try did not finish one either. If scores may never get there, also end the match with rounds or floor.";
    this.warn(warningAt(originOf(game.model)("match"), "match-cut-off", message, hint));
  }

  explore(game: Game): void {
    if (!game.hasRules) return;
    const explorer = new Explorer(game, this.seed, this.coverage);
    this.play(explorer);
    this.explored += explorer.rounds;
  }

  /** A game that keeps state outside the table has no twins to compare. */
  probe(game: Game, isUsual: boolean): void {
    if (isUsual) for (const warning of outsideState(game, this.seed, this.loaded)) this.warn(warning);
    if (!game.hasOwnRules || this.found.has("outside-state")) return;
    const probe = new LeakProbe(game, this.seed);
    try {
      stepGuarded(this.loaded, () => probe.step(), SECONDS);
    } catch (thrown) {
      throw new Stop(faultDiagnostic(thrown, probe.origin, this.loaded));
    }
    for (const leak of probe.found.values()) {
      const warning = leakWarning(leak, game.model);
      this.warn(warning, `leak ${warning.file} ${warning.line} ${warning.column} ${leak.kind}`);
    }
  }

  private warn(warning: Diagnostic, key = warning.code): void {
    if (!this.found.has(key)) this.found.set(key, warning);
  }

  /** False if time ran out. */
  private play(player: TrialPlay): boolean {
    const { seed, loaded } = this;
    const { table, bots } = player;
    try {
      return stepGuarded(loaded, player.step.bind(player), this.seconds);
    } catch (thrown) {
      if (bots?.isThinking)
        throw new Stop({ ...botFault(thrown, bots, loaded, `Seed ${seed}${withPlayers(table.game)}`), seed });
      const record = player.record();
      const where = `Seed ${seed}, match ${(record.match ?? 0) + 1}${record.hands ? " with a stacked deck" : ""}, round ${table.round}${withPlayers(table.game)}.`;
      throw new Stop({ ...faultDiagnostic(thrown, table.origin, loaded), picture: [where], seed, record });
    }
  }
}

/** Plays a game with every number of players that it allows, until the first fault. */
export function tryGame(model: GameModel, loaded: Loaded<GameModel>, seed: string, wanted: number): Trial {
  const trials = new Trials(loaded, seed, wanted);
  const result = (diagnostics: readonly PlayedDiagnostic[]): Trial => ({
    rounds: trials.rounds,
    matches: trials.matches,
    diagnostics,
  });
  const usual = model.players.length;
  const games: Game[] = [];
  try {
    for (const players of new Set([usual, ...model.playerCounts])) {
      const game = compileGuarded(players === usual ? model : varyGame(model, { players }), loaded);
      games.push(game);
      trials.playAtRandom(game);
      // Some secrets can leak only to a third player.
      if (players === usual || players === Math.max(...model.playerCounts)) trials.probe(game, players === usual);
    }
    for (const game of games) trials.explore(game);
    return result([...blocksAfterPlay(model), ...trials.warnings]);
  } catch (thrown) {
    if (isDefinitionError(thrown)) return result(thrown.diagnostics);
    if (kindOf(thrown) === "stop") return result([(thrown as Stop).diagnostic]);
    throw thrown;
  }
}
