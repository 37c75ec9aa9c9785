// What the people at this device can do at a table. Every refusal ends up on the dealer's line.
import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { ok, refuse, type Refusal, type Result, type Seat } from "../../../core/index.ts";
import {
  chipStake,
  playerAt,
  positionOf,
  spotAt,
  type CrapsPlayerMove,
  type BetPosition,
  type Spot,
  type Stake,
} from "../../../craps/index.ts";
import { mySeats, type Table, type TableView } from "../../../host/api/index.ts";
import { host } from "../../shell/host.ts";
import type { FeltState } from "../felt/felt-state.ts";
import { seatInHand, takeChips } from "./chips-in-hand.ts";
import { addressed, lookAround, type DealerLine } from "./commentary.ts";
import { createPresenter, type CrapsPresenter } from "./presenter.ts";
import { repeatLineBets } from "./repeat-line.tsx";
import { chosenChip } from "./settings.ts";

/** The host's clock and ours may differ by a little. */
const CLOCK_SLACK_MS = 150;

interface RollRequester {
  /** The shooter has asked to roll, and the dice go as soon as the host allows. */
  readonly isWaiting: ReadonlySignal<boolean>;
  readonly roll: (move: CrapsPlayerMove) => Promise<Refusal | undefined>;
  /** Gives up a waiting roll, and stops the others' countdown. */
  readonly cancel: () => Promise<void>;
  /** A roll from this page is with the host. */
  readonly isRolling: () => boolean;
  readonly start: () => () => void;
}

function refusalLine({ code, message }: Refusal): DealerLine {
  return { detail: message, isRefusal: code !== "not-ready" };
}

function othersAreReady({ seats, state }: TableView<"craps">): boolean {
  return seats.every(
    ({ kind, mine, present }, seat) =>
      kind !== "person" || mine || !present || playerAt(state, seat)?.ready,
  );
}

function createRollRequester(table: Table<"craps">, say: CrapsPresenter["say"]): RollRequester {
  const isWaiting = signal(false);
  let rolling: Promise<Result<unknown>> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stopWaiting(): void {
    isWaiting.value = false;
    clearTimeout(timer);
  }

  function retryWhenAllowed(): void {
    const { view } = table;
    const wait = othersAreReady(view) ? 0 : (view.clock?.remaining ?? 0) + CLOCK_SLACK_MS;
    clearTimeout(timer);
    timer = setTimeout(() => void roll({ type: "roll" }), wait);
  }

  async function roll(move: CrapsPlayerMove): Promise<Refusal | undefined> {
    if (rolling) return undefined;
    const wasWaiting = isWaiting.peek();
    rolling = table.play(table.view.state.shooter ?? 0, move);
    const result = await rolling.finally(() => (rolling = undefined));
    if (result.ok || (wasWaiting && !isWaiting.peek())) {
      stopWaiting();
      return undefined;
    }
    const { code } = result.error;
    isWaiting.value = code === "not-ready" || (code === "stale" && wasWaiting);
    if (!(wasWaiting && isWaiting.peek())) say(refusalLine(result.error));
    if (isWaiting.peek()) retryWhenAllowed();
    return isWaiting.peek() ? undefined : result.error;
  }

  return {
    isWaiting,
    roll,
    isRolling: () => rolling !== undefined,
    async cancel() {
      stopWaiting();
      // A retry that is under way may yet roll, or start the countdown again.
      if ((await rolling)?.ok) return;
      const cancelled = await host.call("cancelRoll", { tableId: table.view.id });
      say(cancelled.ok ? { detail: "You cancelled the roll." } : refusalLine(cancelled.error));
    },
    start() {
      const stop = table.subscribe(({ view, step, jumped }) => {
        const hasDice = view.seats[view.state.shooter ?? -1]?.mine;
        if (!hasDice || jumped || step?.entry.move.type === "roll") stopWaiting();
        else if (isWaiting.peek() && (view.clock || othersAreReady(view))) retryWhenAllowed();
      });
      return () => {
        stop();
        stopWaiting();
      };
    },
  };
}

/** Lets a lesson refuse a move, or put another in its place. */
export type MoveFilter = (move: CrapsPlayerMove) => Result<CrapsPlayerMove>;

export interface CrapsController {
  readonly table: Table<"craps">;
  readonly presenter: CrapsPresenter;
  readonly roller: RollRequester;
  /** The moves and the dice are set, as in the lesson. */
  readonly isScripted: boolean;
  /** The player whose chips are in hand. A watcher has none, nor a device whose player has gone. */
  readonly seat: ReadonlySignal<Seat | undefined>;
  readonly feltState: ReadonlySignal<FeltState>;
  /** That player's bets, as shown. */
  readonly position: ReadonlySignal<BetPosition>;
  readonly chooseSeat: (seat: Seat) => void;
  /** Resolves to the refusal, if there was one, once it has been shown. */
  readonly make: (move: CrapsPlayerMove, seat?: Seat) => Promise<Refusal | undefined>;
  /** The bet that the chip in hand makes on a spot, in that spot's proper units. */
  readonly chipOn: (spot: Spot) => { readonly type: "bet"; readonly wagers: readonly [Stake] };
}

const WATCHING = refuse("watching", "You are watching. Only a player with a seat can bet.");
const NOBODY = refuse("no-player", "First choose who is betting, at the top.");

/** A refusal for want of money says where more is. */
function withWayOn(refusal: Refusal): Refusal {
  if (refusal.code !== "not-enough") return refusal;
  return { ...refusal, message: `${refusal.message} For more, tap your money at the top.` };
}

function createController(
  table: Table<"craps">,
  opening: DealerLine,
  filter: MoveFilter | undefined,
): CrapsController {
  const presenter = createPresenter(table, opening, (): Seat | undefined => seat.peek());
  const seat = computed(() => seatInHand(presenter.view.value));
  const tell = (refusal: Refusal, to?: Seat): Refusal => {
    const line = refusalLine(withWayOn(refusal));
    presenter.say({ ...line, detail: addressed(table.view, to, line.detail) });
    return refusal;
  };
  const roller = createRollRequester(table, presenter.say);
  return {
    table,
    presenter,
    roller,
    isScripted: filter !== undefined,
    seat,
    feltState: computed(() => ({
      state: presenter.view.value.state,
      seat: seat.value,
      roll: presenter.roll.value,
    })),
    position: computed(() => positionOf(presenter.view.value.state, seat.value ?? -1)),
    chooseSeat: (one) => takeChips(presenter.view.peek(), one),
    async make(wanted, forSeat) {
      // The seat is read after skipping, since its player may have left while the dice tumbled.
      presenter.skip();
      const by = forSeat ?? seat.peek();
      if (by === undefined) return tell((mySeats(table.view).length > 0 ? NOBODY : WATCHING).error);
      const move = filter ? filter(wanted) : ok(wanted);
      if (!move.ok) return tell(move.error);
      const hasDice = table.view.seats[table.view.state.shooter ?? -1]?.mine;
      if (move.value.type === "roll" && hasDice) return roller.roll(move.value);
      const result = await table.play(by, move.value);
      return result.ok ? undefined : tell(result.error, by);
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

/** Keeps the chips in hand this player's through a reload, and says when they become another's. */
function followSeat({ seat, presenter }: CrapsController): () => void {
  let last = seat.peek();
  const wasSeated = mySeats(presenter.view.peek()).length > 0;
  return seat.subscribe((now) => {
    const view = presenter.view.peek();
    const name = view.seats[now ?? -1]?.name;
    if (now !== undefined) takeChips(view, now);
    if (name && now !== last && (last !== undefined || wasSeated)) {
      presenter.say({
        detail: `Now betting for ${name}. ${lookAround(view, now)}`,
        brief: `Now betting for ${name}.`,
      });
    }
    last = now;
  });
}

/** A table with a filter follows a script, so its line bets never repeat by themselves. */
export function useController(
  table: Table<"craps">,
  opening: () => DealerLine,
  filter?: MoveFilter,
): CrapsController {
  const controller = useMemo(() => createController(table, opening(), filter), [table]);
  useLayoutEffect(() => {
    const stops = [
      controller.presenter.start(),
      controller.roller.start(),
      followSeat(controller),
      table.subscribe((update) => {
        // Two tabs at a practice table have no lock between them, so only the one that rolled bets.
        const mayRepeat = !update.view.state.practice || controller.roller.isRolling();
        if (!filter && mayRepeat) repeatLineBets(table, update);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [controller]);
  return controller;
}
