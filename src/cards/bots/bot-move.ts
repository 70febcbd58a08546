import { NOWHERE } from "../../core/origin.js";
import { Random } from "../../core/random.js";
import { grouped } from "../../core/words.js";
import { SeatKnowledge } from "../engine/knowledge.js";
import { moveText } from "../engine/move-text.js";
import type { Match } from "../match/match.js";
import { Replay } from "../match/replay.js";
import { isIterationCount, MOST_ITERATIONS, SEARCH_BOT } from "./bot.js";
import search from "./search.late.js";

export interface BotOptions {
  /** How many playouts to search, from 1 to 1,000,000. More is stronger and slower. Default: 200. */
  readonly iterations?: number;
  /** The same seed gives the same move in the same position. */
  readonly seed?: string | number;
}

/**
 * A good move for the seat whose turn it is, found from what that seat has seen and nothing else. The match is left
 * as it was.
 *
 * @example
 * while (!match.isOver) match.play(botMove(match, { iterations: 500 }));
 */
export function botMove(match: Match, { iterations = SEARCH_BOT.iterations, seed = "" }: BotOptions = {}): string {
  if (typeof match?.record !== "function") throw new TypeError("botMove takes a match, as startMatch gives it.");
  if (match.turn === undefined) throw new RangeError("The match is over.");
  if (!isIterationCount(iterations)) {
    throw new RangeError(`iterations must be a whole number from 1 to ${grouped(MOST_ITERATIONS)}.`);
  }
  // A match keeps no memory for bots, so the seat watches the present round again.
  const record = match.record();
  const replay = new Replay(match.model, record, NOWHERE);
  const { table } = replay;
  const known = new SeatKnowledge(table.game, match.turn);
  if (record.rounds === undefined) table.watcher = known;
  while (replay.step()) if (table.isRoundOver && table.round === match.round - 1) table.watcher = known;
  const random = new Random(seed, "bot", record.moves.length);
  const decision = new (search().Search)(table.game).think(table, known, table.trace().toArray(), iterations, random);
  for (;;) {
    const { done, value } = decision.next();
    if (done) return moveText(table.game, value);
  }
}
