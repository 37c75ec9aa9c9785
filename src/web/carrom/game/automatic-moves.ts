// The moves that the page makes unasked: a computer's, and racking the first board.
import { type ReadonlySignal, signal } from "@preact/signals";
import {
  type CarromState,
  type Level,
  type PlayerMove,
  seatToMove,
} from "../../../carrom/index.ts";
import { ok, type Result, type Seat } from "../../../core/index.ts";
import type { Table, TableView } from "../../../host/api/index.ts";
import { phrase, type PlainKey, refuseWith } from "../../../words/index.ts";
import type { GameProblem } from "./presenter.ts";

/** Time to read the last ruling before the computer moves, and to read a board's result. */
const PAUSE_MS = 600;
const BETWEEN_BOARDS_MS = 4000;
const FAST_SHARE = 0.25;

interface AutomaticMoveOptions {
  /** The stroke on the board. A move is chosen while it plays, and sent only once it is gone. */
  readonly stroke: ReadonlySignal<unknown>;
  readonly isFast: ReadonlySignal<boolean>;
  readonly chooseMove: (state: CarromState, level: Level) => Promise<PlayerMove>;
}

interface PlannedMove {
  readonly seat: Seat;
  readonly move: Promise<Result<PlayerMove>>;
  pause: number;
  /** What the player is told first if it fails. */
  readonly failure: PlainKey;
  isStarted?: true;
}

/** A new move is planned only when this changes, and not when somebody merely comes or goes. */
function planningKey({ lastEntry, seats }: TableView<"carrom">): string {
  return JSON.stringify([lastEntry, seats.map(({ playable, level }) => [playable, level])]);
}

export class AutomaticMoves {
  /** Why the move that is due was not made. It is sent again only if the player asks. */
  readonly problem = signal<GameProblem | undefined>(undefined);

  readonly #table: Table<"carrom">;
  readonly #options: AutomaticMoveOptions;
  #key = "";
  #planned: PlannedMove | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(table: Table<"carrom">, options: AutomaticMoveOptions) {
    this.#table = table;
    this.#options = options;
  }

  /** Makes moves until the returned function is called. */
  start(): () => void {
    const stops = [
      this.#table.subscribe(({ jumped }) => {
        if (jumped || planningKey(this.#table.view) !== this.#key) this.#plan();
      }),
      this.#options.stroke.subscribe(() => this.#schedule()),
    ];
    this.#plan();
    return () => {
      for (const stop of stops) stop();
      this.#planned = undefined;
      clearTimeout(this.#timer);
    };
  }

  /** Cuts short the pause before the move that is due. */
  hurry(): void {
    if (this.#planned) this.#planned.pause = 0;
    this.#schedule();
  }

  #plan(): void {
    this.#key = planningKey(this.#table.view);
    this.#planned = this.#nextMove(this.#table.view);
    this.problem.value = undefined;
    this.#schedule();
  }

  /** The first flower is racked unasked. Later boards wait for a person, if there is one. */
  #nextMove({ state, seats }: TableView<"carrom">): PlannedMove | undefined {
    const seat = seatToMove(state);
    const sitter = seat === null ? undefined : seats[seat];
    if (seat === null || !sitter?.playable) return undefined;
    if (state.phase !== "rack") {
      if (!sitter.level) return undefined;
      const move = this.#options
        .chooseMove(state, sitter.level)
        .then(ok, () => refuseWith("no-worker", "game-no-thinking"));
      return { seat, move, pause: PAUSE_MS, failure: "game-no-move" };
    }
    const isFirst = state.match.game.boards.length === 0;
    if (!isFirst && seats.some(({ kind }) => kind !== "computer")) return undefined;
    const move = Promise.resolve(ok<PlayerMove>({ type: "rack" }));
    const pause = isFirst ? 0 : BETWEEN_BOARDS_MS;
    return { seat, move, pause, failure: "game-no-rack" };
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const planned = this.#planned;
    const { stroke, isFast } = this.#options;
    if (!planned || planned.isStarted || stroke.peek()) return;
    const pause = planned.pause * (isFast.peek() ? FAST_SHARE : 1);
    this.#timer = setTimeout(() => void this.#send(planned), pause);
  }

  async #send(planned: PlannedMove): Promise<void> {
    planned.isStarted = true;
    const move = await planned.move;
    if (planned !== this.#planned) return;
    const played = move.ok ? await this.#table.play(planned.seat, move.value) : move;
    // Every seated browser thinks, and all but the quickest are refused. They have planned anew.
    if (played.ok || planned !== this.#planned) return;
    this.problem.value = {
      words: phrase(planned.failure),
      cause: played.error,
      retry: () => this.#plan(),
    };
  }
}
