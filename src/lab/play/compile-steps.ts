import {
  type KeptCounter,
  type ListChange,
  LONGEST_LIST,
  type Rule,
  type StrategyAction,
  type StrategyStep,
} from "../language/syntax.ts";
import { compileOrder, type Step } from "./compile-orders.ts";
import {
  asClosure,
  compileAmount,
  compileCondition,
  compileEvent,
  type CompileScope,
} from "./expressions.ts";
import { isSevenOut, withinBounds } from "./situation.ts";

/** The steps one after another, as one. Nothing stands for a step that does nothing. */
function inTurn(all: readonly (Step | undefined)[], { shared }: CompileScope): Step | undefined {
  const steps = all.filter((step) => step !== undefined);
  if (steps.length === 0) return undefined;
  return steps.reduceRight((rest, first) =>
    shared.of(["steps", first, rest], () => first() && rest()),
  );
}

function compileRule({ when, steps, otherwise }: Rule, scope: CompileScope): Step | undefined {
  const holds = compileCondition(when, scope);
  if (typeof holds === "boolean") return compileSteps(holds ? steps : otherwise, scope);
  const [yes, no] = [compileSteps(steps, scope), compileSteps(otherwise, scope)];
  if (!yes && !no) return undefined;
  return scope.shared.of(["rule", holds, yes, no], () => {
    if (holds()) return yes === undefined || yes();
    return no === undefined || no();
  });
}

function compileAssignment(action: StrategyAction & { is: "assign" }, scope: CompileScope): Step {
  const { player } = scope;
  const { counters } = player;
  const { name } = action;
  const place = player.placeOf(name);
  const valueNow = asClosure(compileAmount(action.value, scope));
  return () => {
    const value = withinBounds(valueNow());
    if (value !== counters[place]) player.log?.push({ is: "counted", action, name, value });
    counters[place] = value;
    return true;
  };
}

function compileNewList(change: ListChange, scope: CompileScope): () => readonly number[] {
  const { player } = scope;
  if (change.is === "restart-list") return () => player.plan.list;
  if (change.is === "cross-off") {
    const { end } = change;
    return () => player.list.slice(end === "last" ? 0 : 1, end === "first" ? undefined : -1);
  }
  const valueNow = asClosure(compileAmount(change.value, scope));
  return () => {
    const { list } = player;
    const value = withinBounds(valueNow());
    if (list.length < LONGEST_LIST) return [...list, value];
    return list.with(-1, withinBounds(list.at(-1)! + value));
  };
}

function compileListChange(action: StrategyAction & ListChange, scope: CompileScope): Step {
  const { player } = scope;
  const newList = compileNewList(action, scope);
  return () => {
    const list = newList();
    if (player.log && String(list) !== String(player.list)) {
      player.log.push({ is: "listed", action, list });
    }
    player.list = list;
    return true;
  };
}

function compileStep(step: StrategyStep, scope: CompileScope): Step | undefined {
  const { player } = scope;
  switch (step.is) {
    case "rule":
      return compileRule(step, scope);
    case "assign":
      return compileAssignment(step, scope);
    case "cross-off":
    case "append":
    case "restart-list":
      return compileListChange(step, scope);
    case "stop":
      return () => {
        player.log?.push({ is: "stopped", action: step });
        return player.finish("stop");
      };
    case "sit-out":
      return () => {
        if (player.phase === "playing") player.log?.push({ is: "sat-out", action: step });
        player.phase = "sitting-out";
        return true;
      };
    case "collect":
      return undefined;
    default:
      return compileOrder(step, scope);
  }
}

/** What is left of some rules in one situation. */
export function compileSteps(
  steps: readonly StrategyStep[],
  scope: CompileScope,
): Step | undefined {
  return inTurn(
    steps.map((step) => compileStep(step, scope)),
    scope,
  );
}

type CounterUpdate = (value: number) => number;

/** How the last roll changes each counter that the lab keeps, where it does. */
function keptUpdates(scope: CompileScope): Record<KeptCounter, CounterUpdate | false> {
  const { felt } = scope.player;
  const sevenOut = isSevenOut(scope);
  const perShooter = (update: CounterUpdate | false): CounterUpdate | false =>
    sevenOut ? () => 0 : update;
  const counting = (is: "hit" | "point-made"): CounterUpdate | false => {
    const happened = compileEvent({ is }, scope);
    const hasHappened = asClosure(happened);
    return happened !== false && ((value) => (hasHappened() ? value + 1 : value));
  };
  // A roll that neither wins nor loses money leaves a streak as it is.
  const streak = (sign: number): CounterUpdate => {
    return (value) => (felt.net === 0 ? value : felt.net * sign > 0 ? value + 1 : 0);
  };
  return {
    hits: perShooter(counting("hit")),
    rolls: perShooter((value) => value + 1),
    points: perShooter(counting("point-made")),
    shooters: sevenOut && ((value) => value + 1),
    "wins in a row": streak(1),
    "losses in a row": streak(-1),
    "shooter profit": perShooter((value) => value + felt.net),
    "fall from the peak": (value) => Math.max(0, value - felt.net),
  };
}

/** Brings up to date the kept counters that the strategy names. */
export function compileKeptCounters(scope: CompileScope): Step | undefined {
  const { player } = scope;
  const { counters } = player;
  const steps = Object.entries(keptUpdates(scope)).map(([name, update]): Step | undefined => {
    const place = player.placeOf(name);
    if (place < 0 || !update) return undefined;
    return () => {
      counters[place] = withinBounds(update(counters[place]!));
      return true;
    };
  });
  return inTurn(steps, scope);
}
