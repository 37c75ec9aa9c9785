// docs/hosting.md states these. A client is one IPv4 address or one IPv6 /64, so a whole club
// behind one router must fit within a client's share. Each process counts for itself.
import type { CallName } from "../host/api/index.ts";

export const MAX_MESSAGE_BYTES = 16 * 1024;
export const MAX_BODY_BYTES = 1024;
/** Answers that a connection has yet to read. Beyond this it is dropped, and may come back. */
export const MAX_BACKLOG_BYTES = 4 * 1024 * 1024;

export const MAX_CLIENT_CONNECTIONS = 100;
export const MAX_CONNECTIONS = 10_000;

export interface Rate {
  readonly perSecond: number;
  readonly burst: number;
}

export const CONNECTION_MESSAGES: Rate = { perSecond: 60, burst: 300 };
export const CLIENT_MESSAGES: Rate = { perSecond: 400, burst: 2000 };
export const CLIENT_HANDSHAKES: Rate = { perSecond: 10, burst: 200 };
/** A connection that keeps on sending while it is told to wait is dropped. */
export const CONNECTION_FLOOD: Rate = { perSecond: 120, burst: 600 };

/** Each of these reads all of a learner's tries, or all of a household's finished games. */
export const PROGRESS_CALLS: ReadonlySet<unknown> = new Set<CallName>([
  "progress",
  "recordAttempt",
  "playerRecord",
  "countGames",
]);
export const GUEST_PROGRESS_CALLS: Rate = { perSecond: 3, burst: 120 };
export const CLIENT_PROGRESS_CALLS: Rate = { perSecond: 15, burst: 600 };

const DAY_SECONDS = 24 * 60 * 60;
const MEGABYTE = 1_000_000;
const bytesADay = (bytes: number): Rate => ({ perSecond: bytes / DAY_SECONDS, burst: bytes });
/** What guests may add to the database. A stroke is about 2 kB, and a bet or a roll 300 bytes. */
export const GUEST_STORAGE = bytesADay(10 * MEGABYTE);
export const CLIENT_STORAGE = bytesADay(200 * MEGABYTE);

export const CALLS_AT_ONCE = 16;
/** Well short of the time after which a browser gives its connection up for dead. */
export const LONGEST_WAIT_MS = 4000;

export const API_REQUESTS_A_MINUTE = 600;
/** Backups, and apart from them restores. Each replays every game. */
export const BACKUPS_A_MINUTE = 12;
/** New households, joins and links: each leaves a row in the database. */
export const NEW_KEYS_AN_HOUR = 100;

/** A visitor with no player and no game is forgotten after this long. */
export const EMPTY_HOUSEHOLD_MS = DAY_SECONDS * 1000;
/** After the database has failed a call, `/healthz` fails for this long. */
export const UNHEALTHY_MS = 5000;

export const PHONE_LINK_MS = 15 * 60 * 1000;
export const OWNER_LINK_MS = 7 * 24 * 60 * 60 * 1000;

/** It starts with a burst's worth, and refills at a steady rate. */
export class TokenBucket {
  readonly #rate: Rate;
  #tokens: number;
  #countedAt: number;

  constructor(rate: Rate, now: number) {
    this.#rate = rate;
    this.#tokens = rate.burst;
    this.#countedAt = now;
  }

  has(now: number, tokens: number): boolean {
    this.#refill(now);
    return this.#tokens >= tokens;
  }

  take(now: number, tokens = 1): boolean {
    if (!this.has(now, tokens)) return false;
    this.#tokens -= tokens;
    return true;
  }

  isFull(now: number): boolean {
    return this.has(now, this.#rate.burst);
  }

  #refill(now: number): void {
    const earned = (Math.max(0, now - this.#countedAt) / 1000) * this.#rate.perSecond;
    this.#tokens = Math.min(this.#rate.burst, this.#tokens + earned);
    this.#countedAt = now;
  }
}
