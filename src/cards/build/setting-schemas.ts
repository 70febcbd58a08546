import * as z from "zod/mini";
import { once } from "../../core/once.js";
import { described, option, wholeNumber } from "../../core/schema/conform.js";
import { definitionOf, type Schema } from "../../core/schema/parts.js";
import type { BlockName } from "../model/blocks.js";
import { STANDARD_DECKS } from "../model/deck.js";
import { LIMITS } from "../model/limits.js";
import type { GameSettings, PlayerCountSettings } from "../model/model.js";
import { NONE } from "../model/model.js";
import type { RuleFunctions } from "../model/rule-functions.js";
import { BLOCK_NAMES, BLOCK_SPECS } from "./blocks/specs.js";
import { attributesSchema, cardsSchema, countersSchema, pilesSchema } from "./declaration-schemas.js";
import {
  anyNumber,
  cardCount,
  cardNumbers,
  condition,
  list,
  mapOf,
  name,
  oneKeyOf,
  points,
  rulesText,
  selector,
} from "./schema-parts.js";

/** The keys of the YAML form. */
export type SettingKey = Exclude<keyof GameSettings, keyof RuleFunctions>;

function byBlock(schemaOf: (block: BlockName) => Schema) {
  return Object.fromEntries(BLOCK_NAMES.map((block) => [block, option(BLOCK_SPECS[block].purpose, schemaOf(block))]));
}

/** A schema for a change to a value. Maps are merged, so none of their keys is needed; lists are replaced whole. */
function partial(schema: Schema): Schema {
  const definition = definitionOf(schema);
  if (definition.type === "union") {
    const options = definition.options.map(partial);
    return options.every((one, i) => one === definition.options[i]) ? schema : z.union(options);
  }
  // A map with a check must have one of several keys, and a change must say which.
  if (definition.type !== "object" || definition.checks?.length) return schema;
  const keys = Object.entries(definition.shape).map(([key, part]) => [
    key,
    option(z.globalRegistry.get(part)?.description ?? "", partial(part)),
  ]);
  return z.strictObject(Object.fromEntries(keys));
}

const changeTo = (block: BlockName): Schema => z.union([z.literal(NONE), partial(BLOCK_SPECS[block].schema())]);

function setting(description: string, make: () => Schema): () => Schema {
  return once(() => option(description, make()));
}

export const stepSchema = once(() =>
  z.union([
    z.enum(BLOCK_NAMES),
    z
      .strictObject({
        ...byBlock((block) => z.nullable(BLOCK_SPECS[block].schema())),
        rules: option("Statements in the rule language, one a line.", rulesText()),
        if: condition(),
      })
      .check(oneKeyOf(...BLOCK_NAMES, "rules")),
  ]),
);

// Blank names and sizes below 1 pass here. The builder refuses them, in one report with all else that is inconsistent.
const nameOrBlank = once(() => z.nullable(name()));
const names = once(() => z.array(nameOrBlank()));
const handSize = once(() => z.union([z.int(), z.enum(["all", "random"]), list(z.int(), LIMITS.rounds)]));
const playerCount = () => wholeNumber(1, LIMITS.players);
const rate = () => z.number().check(z.gte(0), z.lte(1));
const length = () => z.number().check(z.gte(0));
const range = (end: () => Schema) => z.tuple([end(), end()]);

const PLAYER_COUNT_SETTINGS = {
  teams: setting("A number of teams whose members sit apart, or the members of each team.", () =>
    z.union([playerCount(), list(list(name()))]),
  ),
  cardsInHand: setting(
    "Cards dealt to each player: a number, all, random, a list by round, or a map by player or by player count.",
    () => z.union([handSize(), mapOf(undefined, handSize())]),
  ),
  ranks: setting("The ranks, weakest first.", names),
  copies: setting("How many decks are shuffled together. Default: 1.", cardCount),
  without: setting("Cards, ranks or suits that are left out of the deck.", selector),
  extraCards: setting("Cards added to the deck, such as jokers: a list of names, or how many of each.", () =>
    z.union([list(name()), mapOf(undefined, cardCount())]),
  ),
  change: setting("New options for blocks of the round, by block; none takes the block out.", () =>
    z.strictObject(byBlock(changeTo)),
  ),
  match: setting("When the match ends, and who wins it. Default: one round, highest score.", () =>
    z.strictObject({
      until: option("The match ends after the round in which a score reaches this.", points()),
      floor: option("The match also ends after the round in which a score falls to this.", points()),
      rounds: option("The match ends after this many rounds.", wholeNumber(1, LIMITS.rounds)),
      winner: option(
        "Which score wins; with none, nobody does. Default: highest.",
        z.enum(["highest", "lowest", "none"]),
      ),
      ties: option("What a tie does. Default: play-on with until alone, else share.", z.enum(["share", "play-on"])),
    }),
  ),
  piles: setting("Piles for the rules, by name.", pilesSchema),
  counters: setting("Counters for the rules, by name: a starting number, or options.", countersSchema),
  numbers: setting("Named constants for the rules.", () => mapOf(undefined, anyNumber())),
} satisfies Record<keyof PlayerCountSettings, unknown>;

export function shapeOf(settings: Readonly<Record<string, () => Schema>>): Record<string, Schema> {
  return Object.fromEntries(Object.entries(settings).map(([key, schema]) => [key, schema()]));
}

/** The schema of each key of a definition. A TypeScript definition pays only for those that it uses. */
export const SETTINGS = {
  name: setting("The game's name.", nameOrBlank),
  players: setting("The players' names in seat order, how many there are, or a range.", () =>
    z.union([
      z.int(),
      names(),
      z.strictObject({
        min: described("The fewest players.", playerCount()),
        max: described("The most players.", playerCount()),
        usually: option("The count that is played unless another is asked for. Default: min.", playerCount()),
        names: option("Names for the seats, in order.", names()),
      }),
    ]),
  ),
  starter: setting("Who starts the first round: a player, or random. Default: the first player.", name),
  deck: setting("A standard set of suits and ranks.", () => z.enum(Object.keys(STANDARD_DECKS))),
  suits: setting("The suits.", names),
  values: setting("What cards are worth, by card, rank or suit. Others are worth 0.", cardNumbers),
  cards: setting(
    "Cards of your own: a list, a CSV file, or a map by name, which changes those of an extended game.",
    cardsSchema,
  ),
  attributes: setting("More attributes of the cards, by name. Each is a map like values.", attributesSchema),
  define: setting("Formulas and procedures for the rules.", rulesText),
  trump: setting("The trump suit, or none.", name),
  round: setting("What happens in a round, block by block. Default: tricks, at a point each.", () =>
    list(stepSchema(), LIMITS.steps),
  ),
  ...PLAYER_COUNT_SETTINGS,
  withPlayers: setting("Settings for some numbers of players, under keys such as 3 and 5-7.", () =>
    mapOf(undefined, z.strictObject(shapeOf(PLAYER_COUNT_SETTINGS))),
  ),
  balance: setting("Limits that a simulation must keep to.", () =>
    z.strictObject({
      winRate: option("The lowest and highest share of wins for any seat, from 0 to 1.", range(rate)),
      successRate: option("The lowest and highest share of games won by a lone side, from 0 to 1.", range(rate)),
      moves: option("The lowest and highest mean number of moves in a game.", range(length)),
      rounds: option("The lowest and highest mean number of rounds in a game.", range(length)),
      cardEffect: option(
        "The least and most that choosing a card may add to the chance to win, such as [-0.1, 0.1].",
        range(z.number),
      ),
    }),
  ),
  strategies: setting("Ways to play, by name. Each gives, by verb, an expression for what a move is worth.", () =>
    mapOf(undefined, mapOf(undefined, z.union([anyNumber(), rulesText()])), LIMITS.strategies),
  ),
} satisfies Record<SettingKey, unknown>;
