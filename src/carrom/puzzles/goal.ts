// What a set position asks of the player, and whether their strokes have done it.
import { type Coin, type Pocket, pocketAt } from "../board.ts";
import type { PlayedStroke } from "../lessons/played-stroke.ts";
import { carrom, type CarromState, isFoul, setupFor } from "../rules/index.ts";

export type Goal =
  /** In one stroke. `coin` is an index of the position's pieces. Without `pocket`, any will do. */
  | { readonly kind: "pot"; readonly coin: number; readonly pocket?: Pocket }
  /** Two of the player's coins, in one stroke. */
  | { readonly kind: "pot-two" }
  /** The queen with the first stroke, and her cover with that one or the next. */
  | { readonly kind: "queen" }
  /** Win the board in this turn, in at most this many strokes. */
  | { readonly kind: "finish"; readonly strokes: number };

export type GoalStatus = "open" | "met" | "failed";

/** White to play from the south edge by Family rules. Coins that are missing have been potted. */
export function startFrom(pieces: readonly Coin[]): CarromState {
  return carrom.start(setupFor("family", { practice: true, position: { pieces } }));
}

export function strokesAllowed(goal: Goal): number {
  if (goal.kind === "finish") return goal.strokes;
  return goal.kind === "queen" ? 2 : 1;
}

/** Events count what dropped. Only the outcome says which coin it was. */
function statusAfter(goal: Goal, { events: [event], outcome }: PlayedStroke): GoalStatus {
  if (event?.type !== "stroke") return "failed";
  const { standing, drop, ruling } = event;
  if (drop.striker || isFoul(standing.rules, drop)) return "failed";
  if (ruling.ending ? ruling.ending.winner !== "us" : !ruling.turnGoesOn) return "failed";
  switch (goal.kind) {
    case "pot": {
      const coin = outcome.coins[goal.coin];
      return coin?.pocketed && (goal.pocket ?? pocketAt(coin)) === pocketAt(coin)
        ? "met"
        : "failed";
    }
    case "pot-two":
      return drop[standing.colour] >= 2 ? "met" : "failed";
    case "queen":
      if (ruling.queen === "ours") return "met";
      return ruling.queen === "awaiting-cover" ? "open" : "failed";
    case "finish":
      return ruling.ending ? "met" : "open";
  }
}

/**
 * Any strokes that do what is asked count. As in a game, a pocketed striker, a foul, the end of the
 * turn or a lost board undoes the try, whatever else went in. The first verdict stands.
 */
export function goalStatus(goal: Goal, strokes: readonly PlayedStroke[]): GoalStatus {
  const allowed = strokesAllowed(goal);
  for (const stroke of strokes.slice(0, allowed)) {
    const status = statusAfter(goal, stroke);
    if (status !== "open") return status;
  }
  return strokes.length < allowed ? "open" : "failed";
}

export function goalMet(goal: Goal, strokes: readonly PlayedStroke[]): boolean {
  return goalStatus(goal, strokes) === "met";
}
