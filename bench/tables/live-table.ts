import { setTimeout as sleep } from "node:timers/promises";
import { unwrap, type Random } from "../../src/core/index.ts";
import { openTable, type GameName, type Table } from "../../src/host/index.ts";
import type { Witnessed } from "./audit.ts";
import type { Guest } from "./guest.ts";
import type { Players } from "./players.ts";

export const MOVE_INTERVAL_MS = 2000;
/** The page's own rate, for the half of each turn that a player spends aiming. */
const AIM_INTERVAL_MS = 100;
const AIMING_MS = MOVE_INTERVAL_MS / 2;

/** Two guests at a table, each following it as a page does. */
export class LiveTable<G extends GameName = GameName> {
  /** From sending a move to its showing on the opponent's screen, in ms. */
  readonly latencies: number[] = [];
  readonly refusals: string[] = [];
  readonly aims = { sent: 0, heard: 0 };
  lastMovedAt = 0;
  readonly #guests: readonly Guest[];
  readonly #players: Players<G>;
  /** Both screens of each game played here, the present one last. */
  readonly #games: (readonly Table<G>[])[] = [];

  constructor(players: Players<G>, guests: readonly Guest[]) {
    this.#players = players;
    this.#guests = guests;
  }

  get rematches(): number {
    return this.#games.length - 1;
  }

  get witnessed(): Witnessed {
    return {
      games: this.#games.map((screens) => screens.map(({ view }) => view)),
      sent: new Set(this.#guests.flatMap(({ sent }) => [...sent.keys()])),
      acknowledged: this.#guests.flatMap(({ acknowledged }) => [...acknowledged]),
    };
  }

  async open(tableId: string): Promise<void> {
    const { game, engine } = this.#players;
    const screens = [];
    for (const [seat, guest] of this.#guests.entries()) {
      const screen = await openTable(guest, game, engine, tableId);
      if (!screen.ok) return void this.refusals.push(screen.error.code);
      screen.value.subscribe(({ step }) => {
        const sentAt = step && this.#guests[1 - seat]!.sent.get(step.entry.moveId);
        if (sentAt !== undefined) this.latencies.push(performance.now() - sentAt);
      });
      screen.value.onSignal(() => (this.aims.heard += 1));
      screens.push(screen.value);
    }
    this.#games.push(screens);
  }

  /** Moves on a fixed beat. A beat that passes while a move is unanswered is missed. */
  async play(until: number, random: Random): Promise<void> {
    let beat = performance.now() + random.fraction() * MOVE_INTERVAL_MS;
    while (beat < until) {
      await this.#aimUntil(beat, random);
      await this.#move(random);
      do beat += MOVE_INTERVAL_MS;
      while (beat < performance.now());
    }
  }

  async #aimUntil(beat: number, random: Random): Promise<void> {
    const { aim } = this.#players;
    for (let at = beat - AIMING_MS; aim && at < beat; at += AIM_INTERVAL_MS) {
      if (at < performance.now() - AIM_INTERVAL_MS) continue;
      await sleep(at - performance.now());
      const screens = this.#games.at(-1)!;
      const aiming = aim(screens[0]!.view.state, random);
      if (!aiming) continue;
      screens[aiming.seat]!.signal(aiming.seat, aiming.signal);
      this.aims.sent += 1;
    }
    await sleep(beat - performance.now());
  }

  async #move(random: Random): Promise<void> {
    // Random strokes end about one board in seventy within a minute.
    if (this.#games.at(-1)!.every(({ view }) => view.finished)) await this.#rematch();
    const screens = this.#games.at(-1)!;
    const [one, other] = screens.map(({ view }) => view);
    // A screen that is behind gets no nudge from here, so one that was left behind stays there.
    if (one!.lastEntry !== other!.lastEntry || one!.finished) return;
    const { seat, move } = this.#players.choose(one!.state, random);
    const played = await screens[seat]!.play(seat, move);
    if (played.ok) this.lastMovedAt = performance.now();
    else this.refusals.push(played.error.code);
  }

  async #rematch(): Promise<void> {
    const tableId = this.#games.at(-1)![0]!.view.id;
    const next = await this.#guests[0]!.call("rematch", { tableId });
    if (next.ok) await this.open(next.value.tableId);
    else this.refusals.push(next.error.code);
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
  const table = new LiveTable(players, [creator, friend]);
  await table.open(tableId);
  if (table.refusals.length > 0) throw new Error(`A table didn't open: ${table.refusals[0]}`);
  return table;
}
