import { deepFreeze } from "../../core/data.js";
import { Problems } from "../../core/diagnostics.js";
import type { Located } from "../../core/inherit.js";
import { within, withOrigin } from "../../core/origin.js";
import { type GameModel, type GameSettings, hasRules } from "../model/model.js";
import { RULE_FUNCTIONS } from "../model/rule-functions.js";
import ruleChecks from "../rules/check/check-rules.late.js";
import { withCardFileRead } from "./card-file.js";
import { checkRound } from "./check-round.js";
import { deckOf, trumpOf } from "./deck.js";
import { declarationsOf } from "./declarations.js";
import { handsOf } from "./hands.js";
import { overlay } from "./overlay.js";
import { rulesEndMatch } from "./own-rules.js";
import { keysFor, type Seating, seatingOf, starterOf, teamsOf } from "./players.js";
import { roundOf } from "./round.js";
import { checkName, reportMissing, type Written } from "./written.js";

function withPlayers(count: number, written: Written): Written {
  const byCount = written.data.withPlayers ?? {};
  const origin = within(written.origin, "withPlayers");
  const settings = keysFor(count, byCount, origin, written).reduce<Located<GameSettings>>(
    (base, key) => overlay(base, { data: byCount[key], origin: within(origin, key) }),
    written,
  );
  return { ...written, ...settings };
}

function nameOf(written: Written): string {
  const { data, origin, problems } = written;
  if (data.name !== undefined) return checkName(data.name, "the game", within(origin, "name"), problems);
  reportMissing(written, "name", "name", 'Give name: My Game, or game.is("My Game").');
  return "";
}

function matchOf({ data: { match = {} }, origin, problems }: Written, endsItself: boolean): GameModel["match"] {
  const refuse = (key: string, side: string, hint?: string): void =>
    problems.error(within(origin, "match", key), "out-of-range", `${key} must be ${side} 0, where scores start.`, hint);
  if ((match.until ?? 1) <= 0) refuse("until", "above", "For scores that fall, use floor.");
  if ((match.floor ?? -1) >= 0) refuse("floor", "below");
  const rounds = match.rounds ?? ((match.until ?? match.floor) === undefined && !endsItself ? 1 : undefined);
  return { winner: "highest", ties: rounds ? "share" : "play-on", ...match, ...(rounds && { rounds }) };
}

function balanceOf({ data: { balance = {} }, origin, problems }: Written): GameModel["balance"] {
  for (const [figure, [low, high]] of Object.entries(balance)) {
    const message = `${figure} goes from ${low} down to ${high}.`;
    if (low > high)
      problems.error(within(origin, "balance", figure), "out-of-range", message, "Give the lower limit first.");
  }
  return balance;
}

/** The settings that give the names which rules may use. */
const NAMING_KEYS: readonly (keyof GameSettings)[] = [
  "deck",
  "suits",
  "ranks",
  "cards",
  "attributes",
  "piles",
  "counters",
  "numbers",
  "define",
  "round",
  "withPlayers",
];

const hasRuleText = (model: GameModel): boolean =>
  hasRules(model) || model.define !== undefined || model.cards.some(({ effect }) => effect !== undefined);

function modelFor(count: number, seating: Seating, general: Written): GameModel {
  const written = withPlayers(count, general);
  const { data, origin, problems } = written;
  const players = seating.namesFor(count);
  const problemsBefore = problems.count;
  const deck = deckOf(written);
  // Rules that name a card or a pile which had an error of its own would only repeat it.
  const areNamesKnown = problems.count === problemsBefore && !NAMING_KEYS.some((key) => written.spoiled.has(key));
  const trump = trumpOf(deck, written);
  const { round, defaults } = roundOf(players, deck, written);
  const functions = RULE_FUNCTIONS.filter((key) => data[key]);
  const model: GameModel = {
    kind: "game-model",
    name: nameOf(written),
    players,
    playerCounts: seating.counts,
    teams: teamsOf(players, written),
    ...deck,
    cardsInHand: handsOf(players, deck.cards.length, round, written),
    starter: starterOf(players, written),
    ...(trump !== undefined && { trump }),
    round,
    match: matchOf(written, rulesEndMatch(round, deck, data.define as string | undefined)),
    ...declarationsOf(deck, round, written),
    ...(typeof data.define === "string" && { define: data.define }),
    rules: Object.fromEntries(functions.map((key) => [key, data[key]])),
    balance: balanceOf(written),
    defaults: [...(["starter", "match"] as const).filter((key) => data[key] === undefined), ...defaults],
    settings: general.data,
  };
  if (!written.spoiled.has("round")) checkRound(model, origin, problems);
  withOrigin(model, origin);
  if (hasRuleText(model) && areNamesKnown) ruleChecks().checkRules(model, problems);
  return model;
}

/** `problems` and `spoiled` are what was found in reading the settings. */
interface BuildOptions extends Partial<Pick<Written, "problems" | "spoiled">> {
  /** Numbers of players for which these settings are known to be sound. */
  readonly checkedCounts?: readonly number[];
}

/**
 * The one way to a model, for YAML and TypeScript alike. The settings have been through their schemas; here they are
 * checked against each other, for every number of players that they allow. Throws a `DefinitionError`.
 */
export function buildModel(given: Located<GameSettings>, options: BuildOptions = {}): GameModel {
  const { problems = new Problems(), spoiled = new Set<string>(), checkedCounts = [] } = options;
  const settings = withCardFileRead(given);
  const written = { ...settings, problems, spoiled };
  const seating = seatingOf(written);
  const model = modelFor(seating.usual, seating, written);
  for (const count of seating.counts) {
    if (count !== seating.usual && !checkedCounts.includes(count)) modelFor(count, seating, written);
  }
  problems.throwIfAny();
  withOrigin(model.settings, settings.origin);
  return deepFreeze(model);
}
