// Rolling at a table where others must first be ready.
import { signal, type ReadonlySignal } from "@preact/signals";
import type { Refusal } from "../../../core/index.ts";
import { playerAt, type PlayerMove } from "../../../craps/index.ts";
import type { Table, TableView } from "../../../host/api/index.ts";

/** The host's clock and ours may differ by a little. */
const CLOCK_SLACK_MS = 150;

export interface RollRequester {
  /** The shooter has asked to roll, and the dice go as soon as the host allows. */
  readonly isWaiting: ReadonlySignal<boolean>;
  readonly roll: (move: PlayerMove) => Promise<Refusal | undefined>;
  readonly stopWaiting: () => void;
  readonly start: () => () => void;
}

function othersAreReady({ seats, state }: TableView<"craps">): boolean {
  return seats.every(
    ({ kind, mine, present }, seat) =>
      kind !== "person" || mine || !present || playerAt(state, seat)?.ready,
  );
}

export function createRollRequester(
  table: Table<"craps">,
  onRefusal: (refusal: Refusal) => void,
): RollRequester {
  const isWaiting = signal(false);
  let isRolling = false;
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

  async function roll(move: PlayerMove): Promise<Refusal | undefined> {
    if (isRolling) return undefined;
    const wasWaiting = isWaiting.peek();
    isRolling = true;
    const result = await table.play(table.view.state.shooter ?? 0, move);
    isRolling = false;
    if (result.ok || (wasWaiting && !isWaiting.peek())) {
      stopWaiting();
      return undefined;
    }
    const { code } = result.error;
    isWaiting.value = code === "not-ready" || (code === "stale" && wasWaiting);
    if (!(wasWaiting && isWaiting.peek())) onRefusal(result.error);
    if (isWaiting.peek()) retryWhenAllowed();
    return isWaiting.peek() ? undefined : result.error;
  }

  return {
    isWaiting,
    roll,
    stopWaiting,
    start() {
      const stop = table.subscribe(({ view, step }) => {
        const hasDice = view.seats[view.state.shooter ?? -1]?.mine;
        if (!hasDice || step?.entry.move.type === "roll") stopWaiting();
        else if (isWaiting.peek() && (view.clock || othersAreReady(view))) retryWhenAllowed();
      });
      return () => {
        stop();
        stopWaiting();
      };
    },
  };
}
