import { originOf } from "../../../core/origin.js";
import type { GameTable } from "../../engine/table.js";
import ruleChecks from "../../rules/check/check-rules.late.js";
import type { Action, Actions, CheckedOption, Routine, Site } from "../../rules/check/program.js";
import { isSwitch, testsOf } from "../../rules/check/switches.js";
import { machineOf } from "../../rules/run/machine.js";

export interface Unreached {
  readonly site: Site;
  readonly kind: "statement" | "option" | "definition";
}

/** Which statements and options of a game's rules have run, on any of its tables and with any number of players. */
export class Coverage {
  private readonly reached = new Set<string>();
  private readonly tables: GameTable[] = [];

  watch(table: GameTable): void {
    if (!table.memory) return;
    const machine = machineOf(table);
    machine.ran = new Uint8Array(machine.code.end);
    machine.chosen = this.reached;
    this.tables.push(table);
  }

  /** What never ran, though what is around and before it did. What is marked as rare, or switched off, is left out. */
  unreached(): Unreached[] {
    const { reached } = this;
    const found = new Map<string, Unreached>();
    const machines = this.tables.map(machineOf);
    for (const { code, ran } of machines) {
      for (const [pc, site] of code.sites.entries()) if (ran?.[pc]) reached.add(site.key);
    }
    const hasRun = (site: Site, kind: Unreached["kind"]): boolean => {
      if (!reached.has(site.key) && !site.isRare) found.set(site.key, { site, kind });
      return reached.has(site.key);
    };
    for (const { code, table } of new Map(machines.map((machine) => [machine.code, machine])).values()) {
      const { model } = table.game;
      const { steps, effects, routines } = ruleChecks().programOf(model);
      const visited = new Set<Routine | undefined>([undefined]);
      const visitRoutine = (routine: Routine | undefined): void => {
        if (visited.size < visited.add(routine).size) visit(routine?.body ?? []);
      };
      const isOff = (site: Site, guard?: Action | CheckedOption): boolean =>
        !reached.has(site.key) && guard !== undefined && isSwitch(model, guard.site.origin, testsOf(guard));
      const visit = (block: Actions, around?: Action): void => {
        for (const [i, action] of block.entries()) {
          if (isOff(action.site, block[i - 1] ?? around) || !hasRun(action.site, "statement")) return;
          const visitBranch = ({ site, body }: { site: Site; body: Actions }): void => {
            if (!site.isRare) visit(body, action);
          };
          if (action.kind === "if") action.branches.forEach(visitBranch);
          else if (action.site.isRare) continue;
          else if (action.kind === "do") visitRoutine(action.routine);
          else if (action.kind === "do effect") effects.forEach(visitRoutine);
          else if ("body" in action) visitBranch(action);
          else if ("options" in action) {
            for (const option of action.options)
              if (!isOff(option.site, option) && hasRun(option.site, "option")) visitBranch(option);
            if (action.otherwise) visitBranch(action.otherwise);
          }
        }
      };
      for (const [step, { if: test, body, before, after }] of steps) {
        const hasStarted = [body, before, after].some((routine) =>
          routine?.body.some(({ site }) => reached.has(site.key)),
        );
        if (hasStarted || !isSwitch(model, originOf(step), [test?.value])) [body, before, after].forEach(visitRoutine);
      }
      const used = new Set(code.entries.map(({ routine }) => routine));
      for (const routine of routines)
        if (!used.has(routine) && routine.body.length > 0) hasRun(routine.body[0].site, "definition");
    }
    return [...found.values()];
  }
}
