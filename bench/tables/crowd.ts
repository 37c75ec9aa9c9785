import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { seededRandom } from "../../src/core/index.ts";
import { TICK_MS } from "../../src/host/index.ts";
import { openDatabase, parseLocation } from "../../src/store/index.ts";
import type { Target } from "../lib/benchmark.ts";
import { median, percentile } from "../lib/statistics.ts";
import { audit } from "./audit.ts";
import { Guest } from "./guest.ts";
import { seatGuests, type LiveTable } from "./live-table.ts";
import { CARROM_PLAYERS, CRAPS_PLAYERS } from "./players.ts";

export const TABLE_COUNT = 1000;
/** The random streams below this are the tables'. */
const GUEST_STREAMS = 1_000_000;
const SEATED_AT_ONCE = 10;
/** How long unanswered moves are waited for after the last beat. */
const LAST_ANSWER_MS = 30_000;

/** Tables, half of each game, with two households at each. */
export class Crowd {
  readonly tables: LiveTable[] = [];
  readonly #guests: Guest[] = [];
  readonly #seed: number;

  constructor(seed: number) {
    this.#seed = seed;
  }

  get moves(): number {
    return this.#guests.reduce((sum, { acknowledged }) => sum + acknowledged.size, 0);
  }

  get latencies(): number[] {
    return this.tables.flatMap(({ latencies }) => latencies);
  }

  forgetLatencies(): void {
    for (const { latencies } of this.tables) latencies.length = 0;
  }

  /** Grows to `count` tables. With two ports, the guests of every table start on different ones. */
  async sitDown(ports: readonly number[], count = TABLE_COUNT): Promise<void> {
    const arrive = (number: number): Guest => {
      const guest = new Guest(number, ports, seededRandom(this.#seed, GUEST_STREAMS + number));
      this.#guests.push(guest);
      return guest;
    };
    const seat = async (at: number): Promise<void> => {
      const pair = [arrive(2 * at), arrive(2 * at + 1)] as const;
      this.tables[at] = await (at % 2
        ? seatGuests(CRAPS_PLAYERS, pair)
        : seatGuests(CARROM_PLAYERS, pair));
    };
    const first = this.tables.length;
    await pLimit(SEATED_AT_ONCE).map(
      Array.from({ length: count - first }, (_, n) => first + n),
      seat,
    );
  }

  async play(ms: number): Promise<void> {
    const until = performance.now() + ms;
    const playing = this.tables.map((table, at) => table.play(until, seededRandom(this.#seed, at)));
    await Promise.race([Promise.all(playing), sleep(ms + LAST_ANSWER_MS, null, { ref: false })]);
    // The last notices may have to come by the host's poll.
    await sleep(3 * TICK_MS);
  }

  describe(): string {
    const { latencies } = this;
    const sum = (of: (table: LiveTable) => number): number =>
      this.tables.reduce((total, table) => total + of(table), 0);
    const refusals = this.tables.flatMap((table) => table.refusals);
    return (
      `${this.moves} moves acknowledged, ${sum(({ rematches }) => rematches)} rematches, ` +
      `${sum(({ aims }) => aims.heard)} of ${sum(({ aims }) => aims.sent)} aims heard, ` +
      `${refusals.length} refused ${[...new Set(refusals)].join(" ")}\n` +
      `mover to opponent: median ${median(latencies).toFixed(1)} ms, ` +
      `99th percentile ${percentile(latencies, 0.99).toFixed(1)} ms`
    );
  }

  async audit(database: string, label: string): Promise<Target[]> {
    const witnessed = this.tables.map((table) => table.witnessed);
    const { store, close } = await openDatabase(parseLocation(database));
    const found = await audit(store, witnessed).finally(close);
    const none = (name: string, count: number): Target => ({
      name: `${label}, ${name}`,
      measured: String(count),
      wanted: "0",
      met: count === 0,
    });
    return [
      none(`lost of ${this.moves} acknowledged moves`, found.lostMoves),
      none("moves applied twice", found.repeatedMoves),
      none("clients left behind", found.clientsBehind),
      none("dollars made or lost", found.strayDollars),
    ];
  }

  async leave(): Promise<void> {
    await Promise.all(this.#guests.map((guest) => guest.close()));
  }
}
