import { Problems } from "../../core/diagnostics.js";
import { KEY, originOf, within } from "../../core/origin.js";
import type { Random } from "../../core/random.js";
import { quote } from "../../core/words.js";
import type { Game } from "../engine/game.js";
import type { Move, Moves } from "../engine/moves.js";
import type { GameTable } from "../engine/table.js";
import { parseBot, type Strategy } from "./bot.js";

import written from "./written-strategy.late.js";

const known = new WeakMap<Game, ReadonlyMap<string, Strategy>>();

/** The strategies that a game lists, by name. Its verbs are known only once it is compiled. Throws a `DefinitionError`. */
export function strategiesOf(game: Game): ReadonlyMap<string, Strategy> {
  const found = known.get(game);
  if (found) return found;
  const problems = new Problems();
  const all = Object.entries(game.model.settings.strategies ?? {}).map(([name, worths]) => {
    const origin = within(originOf(game.model), "strategies", name);
    const strategy = new (written().WrittenStrategy)(name, game);
    if (parseBot(name) || name.includes(",") || name.trim() === "") {
      const hint = "It needs a name that has no comma, and that no built-in bot has.";
      problems.error(() => origin(KEY), "invalid-value", `--bots could not name a strategy ${quote(name)}.`, hint);
    }
    for (const [verb, text] of Object.entries(worths)) strategy.learn(verb, `${text}`, within(origin, verb), problems);
    return [name, strategy] as const;
  });
  problems.throwIfAny();
  return known.set(game, new Map(all)).get(game) as ReadonlyMap<string, Strategy>;
}

/** The move that a strategy finds worth most at `table`. Ties are drawn by lot. */
export function bestMove(strategy: Strategy, table: GameTable, { list, count }: Moves, random: Random): Move {
  let [best, most, ties] = [list[0], -Infinity, 0];
  for (let i = 0; i < count; i++) {
    const worth = strategy.worth(table, list[i]);
    if (worth > most) [most, ties] = [worth, 0];
    if (worth === most && random.below(++ties) === 0) best = list[i];
  }
  return best;
}
