import { Problems } from "../../core/diagnostics.js";
import { foldName, suggestName } from "../../core/names.js";
import { KEY, type Origin } from "../../core/origin.js";
import { quote } from "../../core/words.js";
import type { Game } from "../engine/game.js";
import type { VerbInfo } from "../engine/layout.js";
import { type Move, moveValue, verbOf } from "../engine/moves.js";
import type { GameTable } from "../engine/table.js";
import { checkerOf, programOf } from "../rules/check/check-rules.js";
import { checkWorth, type Item, mayPeek } from "../rules/check/check-strategies.js";
import type { Checker } from "../rules/check/checker.js";
import type { Value } from "../rules/check/program.js";
import { isLabel, type Type } from "../rules/check/types.js";
import { Code } from "../rules/run/code.js";
import { Evaluator } from "../rules/run/evaluator.js";
import { Machine } from "../rules/run/machine.js";
import type { Strategy } from "./bot.js";

type Worth = (machine: Machine, value: number) => number;

/** What a verb's moves name, with the way from a move's value to that thing in the rules. */
function itemOf(verb: VerbInfo, checker: Checker): (Item & { decode(value: number): Value }) | undefined {
  const { name, takes, label } = verb;
  if (takes === "nothing") return undefined;
  const written = checker.items.filter((item) => item.verb === name);
  const labelled = written.find(({ type }) => isLabel(type) || ["number", "pile", "yes-or-no"].includes(type));
  const type: Type = takes === "label" ? (labelled?.type ?? "label") : takes === "seat" ? "player" : takes;
  const usual = ["card", "player", "number", "suit", "rank", "pile"].includes(type) ? [type] : [];
  const names = [...new Set(["it", ...usual, ...written.map((item) => item.name)])];
  const decode = (value: number): Value => {
    if (takes !== "label") return takes === "rank" ? checker.labels.firstRank + value : value;
    if (type === "number") return Number(label?.(value));
    return type === "pile" ? value >> 1 : type === "yes-or-no" ? value === 1 : value;
  };
  return { type, names, decode };
}

/** One of the `strategies` of a game. It works on a machine of its own, so that the table is left as it was. */
export class WrittenStrategy implements Strategy {
  readonly name: string;
  mayPeek = false;
  private readonly byVerb: (Worth | undefined)[] = [];
  private readonly machines = new WeakMap<GameTable, Machine>();
  private readonly checker: Checker;
  private readonly evaluator: Evaluator;

  constructor(name: string, game: Game) {
    this.name = name;
    this.checker = checkerOf(game.model);
    this.evaluator = new Evaluator(game, programOf(game.model));
  }

  learn(typed: string, text: string, origin: Origin, problems: Problems): void {
    const { layout, model } = this.evaluator.game;
    const verbs = [...layout.verbs.entries()].filter(([, { name }]) => foldName(name) === foldName(typed));
    // With another number of players the round may have other blocks, and so other verbs.
    if (verbs.length === 0 && !Object.values(model.settings.withPlayers ?? {}).some(({ change }) => change)) {
      const hint = suggestName(typed, [...new Set(layout.verbs.map(({ name }) => name))]);
      problems.error(() => origin(KEY), "unknown-name", `No move of this game has the verb ${quote(typed)}.`, hint);
    }
    const hasItem = verbs.some(([, { takes }]) => takes !== "nothing");
    for (const [index, verb] of verbs) {
      const item = itemOf(verb, this.checker);
      // A game may have both "pass" and "pass card". An expression of the card is then for the second alone.
      const formula = checkWorth(this.checker, text, origin, item, hasItem && !item ? new Problems() : problems);
      if (!formula) continue;
      const get = this.evaluator.value(formula.value);
      this.mayPeek ||= mayPeek(formula.value);
      this.byVerb[index] = (machine, value) => {
        machine.atWork = origin;
        if (item) machine.temporaries[formula.parameters[0].slot] = item.decode(value);
        return Number(get(machine));
      };
    }
  }

  worth(table: GameTable, move: Move): number {
    const worth = this.byVerb[verbOf(move)];
    if (!worth) return 0;
    const machine = this.machines.get(table) ?? new Machine(table, new Code(), this.checker.temporaries);
    this.machines.set(table, machine);
    machine.wake(undefined).me = table.turn;
    return worth(machine, moveValue(move));
  }
}
