// What the people at this device can do at a table. Every refusal ends up on the stage's line.
import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { ok, refuse, type Refusal, type Result, type Seat } from "../../../core/index.ts";
import {
  chipStake,
  isDecision,
  positionOf,
  spotAt,
  type PlayerMove,
  type Position,
  type Spot,
  type Stake,
} from "../../../craps/index.ts";
import { mySeats, type Table, type TableUpdate } from "../../../host/api/index.ts";
import { toast } from "../../shell/messages.tsx";
import type { Scene } from "../felt/scene.ts";
import type { Line } from "./commentary.ts";
import { chosenChip, isLineBet, repeatsLine } from "./settings.ts";
import { createShooter, type Shooter } from "./shooter.ts";
import { createStage, type Stage } from "./stage.ts";

/** Lets a lesson refuse a move, or put another in its place. */
export type Steer = (move: PlayerMove) => Result<PlayerMove>;

export interface Play {
  readonly table: Table<"craps">;
  readonly stage: Stage;
  readonly shooter: Shooter;
  /** The player whose chips are in hand. A watcher has no seat. */
  readonly seat: ReadonlySignal<Seat | undefined>;
  readonly scene: ReadonlySignal<Scene>;
  /** That player's bets, as shown. */
  readonly position: ReadonlySignal<Position>;
  readonly chooseSeat: (seat: Seat) => void;
  /** Resolves to the refusal, if there was one, once it has been shown. */
  readonly make: (move: PlayerMove, seat?: Seat) => Promise<Refusal | undefined>;
  /** The bet that the chip in hand makes on a spot, in that spot's proper units. */
  readonly chipOn: (spot: Spot) => { readonly type: "bet"; readonly wagers: readonly [Stake] };
}

const WATCHING = refuse("watching", "You are watching. Take a seat under Friends to bet.");

/** "set", so that a second tab doing the same adds nothing. */
function repeatLineBets(table: Table<"craps">, { view, step }: TableUpdate<"craps">): void {
  for (const event of step?.events ?? []) {
    if (!("bet" in event) || !isDecision(event) || !view.seats[event.seat]?.mine) continue;
    const { kind, amount } = event.bet;
    if (!isLineBet(event.bet)) continue;
    void table.play(event.seat, { type: "set", wagers: [{ kind, amount }] }).then((result) => {
      if (result.ok || result.error.code === "no-change") return;
      toast(`The line bet wasn’t repeated. ${result.error.message}`);
    });
  }
}

function createPlay(table: Table<"craps">, opening: Line, steer: Steer): Play {
  const chosen = signal<Seat>();
  const stage = createStage(table, opening, (): Seat | undefined => seat.peek());
  const seat = computed(() => {
    const own = mySeats(stage.view.value);
    return own.find((one) => one === chosen.value) ?? own[0];
  });
  const tell = (refusal: Refusal): Refusal => {
    stage.say({ detail: refusal.message, isRefusal: refusal.code !== "not-ready" });
    return refusal;
  };
  const shooter = createShooter(table, tell);
  return {
    table,
    stage,
    shooter,
    seat,
    scene: computed(() => ({
      state: stage.view.value.state,
      seat: seat.value,
      roll: stage.roll.value,
    })),
    position: computed(() => positionOf(stage.view.value.state, seat.value ?? -1)),
    chooseSeat: (one) => (chosen.value = one),
    async make(wanted, by = seat.peek()) {
      stage.skip();
      if (by === undefined) return tell(WATCHING.error);
      const move = steer(wanted);
      if (!move.ok) return tell(move.error);
      const hasDice = table.view.seats[table.view.state.shooter ?? -1]?.mine;
      if (move.value.type === "roll" && hasDice) return shooter.roll(move.value);
      const result = await table.play(by, move.value);
      return result.ok ? undefined : tell(result.error);
    },
    chipOn({ kind, number }) {
      const position = positionOf(table.view.state, seat.peek() ?? -1);
      const spot = spotAt(kind, number);
      return {
        type: "bet",
        wagers: [{ ...spot, amount: chipStake(position, spot, chosenChip.value) }],
      };
    },
  };
}

/** A steered table is somebody else's script, so its line bets never repeat by themselves. */
export function usePlay(table: Table<"craps">, opening: () => Line, steer?: Steer): Play {
  const play = useMemo(() => createPlay(table, opening(), steer ?? ok), [table]);
  useLayoutEffect(() => {
    const stops = [
      play.stage.start(),
      play.shooter.start(),
      table.subscribe((update) => {
        if (!steer && repeatsLine.peek()) repeatLineBets(table, update);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [play]);
  return play;
}
