import { setTimeout as sleep } from "node:timers/promises";
import { unwrap, type Random } from "../../src/core/index.ts";
import { openTable, type GameName, type Table } from "../../src/host/index.ts";
import type { Witnessed } from "./audit.ts";
import type { Guest } from "./guest.ts";
import type { Players } from "./players.ts";

export const MOVE_INTERVAL_MS = 2000;

/** Two guests at a table, each following it as a page does. */
export class LiveTable<G extends GameName = GameName> {
  /** From sending a move to its showing on the opponent's screen, in ms. */
  readonly latencies: number[] = [];
  readonly refusals: string[] = [];
  lastMovedAt = 0;
  readonly guests: readonly Guest[];
  readonly #screens: readonly Table<G>[];
  readonly #players: Players<G>;

  constructor(players: Players<G>, guests: readonly Guest[], screens: readonly Table<G>[]) {
    this.#players = players;
    this.guests = guests;
    this.#screens = screens;
    for (const [seat, screen] of screens.entries()) {
      screen.subscribe(({ step }) => {
        const sentAt = step && guests[1 - seat]!.sent.get(step.entry.moveId);
        if (sentAt !== undefined) this.latencies.push(performance.now() - sentAt);
      });
    }
  }

  get witnessed(): Witnessed {
    return {
      views: this.#screens.map(({ view }) => view),
      sent: new Set(this.guests.flatMap(({ sent }) => [...sent.keys()])),
      acknowledged: this.guests.flatMap(({ acknowledged }) => [...acknowledged]),
    };
  }

  /** Moves on a fixed beat. A beat that passes while a move is unanswered is missed. */
  async play(until: number, random: Random): Promise<void> {
    let beat = performance.now() + random.fraction() * MOVE_INTERVAL_MS;
    while (beat < until) {
      await sleep(beat - performance.now());
      await this.#move(random);
      do beat += MOVE_INTERVAL_MS;
      while (beat < performance.now());
    }
  }

  async #move(random: Random): Promise<void> {
    const [one, other] = this.#screens.map(({ view }) => view);
    // A screen that is behind gets no nudge from here, so one that was left behind stays there.
    if (one!.lastEntry !== other!.lastEntry) return;
    const { seat, move } = this.#players.choose(one!.state, random);
    const played = await this.#screens[seat]!.play(seat, move);
    if (played.ok) this.lastMovedAt = performance.now();
    else this.refusals.push(played.error.code);
  }
}

export async function seatGuests<G extends GameName>(
  players: Players<G>,
  [creator, friend]: readonly [Guest, Guest],
): Promise<LiveTable<G>> {
  const newPlayer = async (guest: Guest, name: string): Promise<string> =>
    unwrap(await guest.call("addPlayer", { name })).id;
  const { tableId } = await players.start(creator, await newPlayer(creator, "Ann"));
  unwrap(await friend.call("takeSeat", { tableId, playerId: await newPlayer(friend, "Bo") }));
  const screens = [];
  for (const guest of [creator, friend]) {
    screens.push(unwrap(await openTable(guest, players.game, players.engine, tableId)));
  }
  return new LiveTable(players, [creator, friend], screens);
}
