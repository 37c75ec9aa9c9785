// Shows a table's entries one after another, so that money changes only once the chips have moved.
import { batch, signal, type ReadonlySignal } from "@preact/signals";
import type { Seat } from "../../../core/index.ts";
import { describe, type Rolled } from "../../../craps/index.ts";
import type { Table, TableUpdate, TableView } from "../../../host/api/index.ts";
import { reducedMotion } from "../../shell/media.ts";
import { announce } from "../../shell/messages.tsx";
import { SETTLE_MS, TUMBLE_MS, type RollAnimation } from "../felt/felt-state.ts";
import { lineFor, lookAround, namesAt, seatsToldOf, type DealerLine } from "./commentary.ts";
import { isLineBet } from "./settings.ts";
import { changeSound, diceSound, settlingSound } from "./sounds.ts";

const LOG_LINES = 60;

export interface LogLine {
  readonly id: number;
  readonly text: string;
  readonly isCall: boolean;
}

export interface CrapsPresenter {
  /** The table as far as it has been shown. */
  readonly view: ReadonlySignal<TableView<"craps">>;
  readonly roll: ReadonlySignal<RollAnimation | undefined>;
  readonly line: ReadonlySignal<DealerLine>;
  readonly log: readonly LogLine[];
  /** Shows and speaks a line that no entry gave, such as a refusal. */
  readonly say: (line: DealerLine) => void;
  /** Jumps to the end of whatever is moving. */
  readonly skip: () => void;
  /** Follows the table until the function that it returns is called. */
  readonly start: () => () => void;
}

type CrapsUpdate = TableUpdate<"craps">;

function rolledIn({ step }: CrapsUpdate): Rolled | undefined {
  return step?.events.find((event) => event.type === "rolled");
}

export function createPresenter(
  table: Table<"craps">,
  opening: DealerLine,
  ownSeat: () => Seat | undefined,
): CrapsPresenter {
  const view = signal(table.view);
  const roll = signal<RollAnimation>();
  const line = signal(opening);
  const log = signal<readonly LogLine[]>([]);
  const waiting: CrapsUpdate[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function tell(update: CrapsUpdate): void {
    if (!update.step) return;
    const { events, before, entry } = update.step;
    const nameOf = namesAt(update.view, view.peek());
    const told = events.map((event, at) => ({
      id: (log.peek().at(-1)?.id ?? 0) + at + 1,
      text: describe(event, nameOf),
      isCall: event.type === "rolled",
    }));
    log.value = [...log.peek(), ...told].slice(-LOG_LINES);
    const [last, next] = [
      line.peek(),
      lineFor(events, before, seatsToldOf(update.view, ownSeat()), nameOf),
    ];
    // A line bet that repeats itself mustn't wipe away the call that decided it.
    const isRepeat = entry.move.type === "set" && entry.move.wagers.every(isLineBet);
    const keepsCall = isRepeat && last.headline !== undefined;
    if (next)
      line.value = keepsCall
        ? { brief: last.detail, ...last, detail: `${last.detail} ${next.detail}` }
        : next;
    announce(told.map(({ text }) => text).join(" "));
  }

  /** Shows the table as the first waiting update leaves it. */
  function finish(): void {
    clearTimeout(timer);
    const update = waiting.shift();
    if (!update) return;
    batch(() => {
      if (roll.peek()?.phase !== "settling") tell(update);
      roll.value = undefined;
      view.value = update.view;
    });
  }

  function animate(update: CrapsUpdate, { dice, nextPoint }: Rolled): void {
    const thrown = { dice, nextPoint, events: update.step?.events ?? [] };
    roll.value = { ...thrown, phase: "tumbling" };
    diceSound(TUMBLE_MS / 1000);
    timer = setTimeout(() => {
      roll.value = { ...thrown, phase: "settling" };
      tell(update);
      settlingSound(thrown.events);
      timer = setTimeout(() => {
        finish();
        proceed();
      }, SETTLE_MS);
    }, TUMBLE_MS);
  }

  function proceed(): void {
    for (let update = waiting[0]; update; update = waiting[0]) {
      const rolled = rolledIn(update);
      const isLatestRoll = waiting.filter(rolledIn).length === 1;
      if (rolled && isLatestRoll && !reducedMotion.peek() && !document.hidden)
        return animate(update, rolled);
      if (waiting.length === 1) (rolled ? settlingSound : changeSound)(update.step?.events ?? []);
      finish();
    }
  }

  function skip(): void {
    while (waiting.length > 0) finish();
  }

  /** Drops whatever was still to be shown, since it may never have happened at this table. */
  function jumpTo(now: TableView<"craps">): void {
    clearTimeout(timer);
    waiting.length = 0;
    batch(() => {
      roll.value = undefined;
      view.value = now;
      log.value = [];
      say({
        detail: `The table has changed. ${lookAround(now, ownSeat())}`,
      });
    });
  }

  function say(said: DealerLine): void {
    line.value = said;
    announce([said.headline, said.detail].filter(Boolean).join(" "));
  }

  function hear(update: CrapsUpdate): void {
    if (update.jumped) return jumpTo(update.view);
    if (rolledIn(update)) skip();
    waiting.push(update);
    if (!roll.peek()) proceed();
  }

  return {
    view,
    roll,
    line,
    get log() {
      return log.value;
    },
    say,
    skip,
    start() {
      view.value = table.view;
      const stop = table.subscribe(hear);
      return () => {
        stop();
        clearTimeout(timer);
      };
    },
  };
}
