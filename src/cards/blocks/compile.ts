import { type Origin, originOf, within, withOrigin } from "../../core/origin.js";
import { type EnginePhase, type EngineSteps, Game } from "../engine/game.js";
import { NOBODY } from "../engine/layout.js";
import { setupForPhase } from "../engine/setup.js";
import { type BlockVisitor, isPhase, isRules, nameOfBlock, type Step, usesRules, visitBlock } from "../model/blocks.js";
import type { GameModel } from "../model/model.js";
import type { Setup, Table } from "../model/phase.js";
import type { RulesOfStep } from "../rules/run/interpreter.js";
import interpreter from "../rules/run/interpreter.late.js";
import { bid } from "./bid.js";
import { playersIn } from "./block.js";
import { capture } from "./capture.js";
import { climb } from "./climb.js";
import { deal } from "./deal.js";
import { pass } from "./pass.js";
import { score } from "./score.js";
import { shed } from "./shed.js";
import { tricks } from "./tricks.js";
import { trump } from "./trump.js";

const BLOCKS: BlockVisitor<[Setup, Origin, RulesOfStep?], EngineSteps> = {
  deal,
  trump,
  pass,
  bid,
  tricks,
  shed,
  climb,
  capture,
  score,
};

function phaseOf(step: Step): EnginePhase {
  if (isPhase(step)) {
    const { name, roles } = step;
    return withOrigin<EnginePhase>({ name, roles, setup: (setup) => step.setup(setupForPhase(setup)) }, originOf(step));
  }
  const origin = originOf(step);
  const name = isRules(step) ? "rules" : nameOfBlock(step);
  const setUp = (setup: Setup, game: Game): EngineSteps => {
    const rules = usesRules(step) ? interpreter().rulesOf(game, step) : undefined;
    const steps = rules?.body ? rules.interpreter.routine(rules.body) : visitBlock(step, BLOCKS, setup, origin, rules);
    if (!game.hasOwnRules) return steps;
    const test = rules?.if && rules.interpreter.formula<boolean>(rules.if, within(origin, "if"));
    const needsPlayers = name !== "rules" && name !== "score";
    const isSkipped = (table: Table): boolean =>
      test?.(table, NOBODY) === false || (needsPlayers && playersIn(table) === 0);
    return { ...steps, start: (table) => (isSkipped(table) ? "done" : steps.start(table)) };
  };
  return withOrigin<EnginePhase>({ name, setup: setUp }, origin);
}

const compiled = new WeakMap<GameModel, Game>();

/** The game that a model describes, ready to play. The setup of a designer's own phase may throw. */
export function compile(model: GameModel, onSetup?: (origin: Origin) => void): Game {
  const game = compiled.get(model) ?? new Game(model, model.round.map(phaseOf), onSetup);
  compiled.set(model, game);
  return game;
}
