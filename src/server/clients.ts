import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { normalizeIP } from "@fastify/rate-limit";
import proxyAddr from "proxy-addr";
import { quoted, type Refused } from "../core/index.ts";
import type { Quota } from "../host/index.ts";
import { refuseWith } from "../words/index.ts";
import {
  CLIENT_HANDSHAKES,
  CLIENT_MESSAGES,
  CLIENT_PROGRESS_CALLS,
  CLIENT_STORAGE,
  GUEST_PROGRESS_CALLS,
  GUEST_STORAGE,
  TokenBucket,
  type Rate,
} from "./limits.ts";

export interface Client {
  connections: number;
  readonly handshakes: TokenBucket;
  readonly messages: TokenBucket;
  readonly progressCalls: TokenBucket;
  readonly storage: TokenBucket;
}

function overQuota(key: "refused-guest-quota" | "refused-network-quota", { burst }: Rate): Refused {
  return refuseWith("over-quota", key, { megabytes: burst / 1e6 });
}

/** proxy-addr would read "10.0.0/8" as 10.0.0.0/8, where a number is more likely missing. */
function checkRange(range: string): string {
  try {
    if (isIP(range.split("/")[0]!) && proxyAddr.compile(range)) return range;
  } catch {
    // The message below gives examples, as the library's doesn't.
  }
  throw new Error(`${quoted(range)} isn't a proxy's address, such as 10.0.0.5 or 10.0.0.0/8.`);
}

/** Some proxies write the port too: 192.0.2.1:4711 or [2001:db8::1]:4711. */
function withoutPort(hop = ""): string {
  return hop.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
}

/** Tells clients apart for the limits' sake. An address never grants anything. */
export class Clients {
  readonly #isProxy: (address: string, hop: number) => boolean;
  readonly #known = new Map<string, Client>();
  readonly #guestStorage = new Map<string, TokenBucket>();
  readonly #guestProgressCalls = new Map<string, TokenBucket>();

  constructor(proxies: readonly string[]) {
    this.#isProxy = proxyAddr.compile(["loopback", ...proxies.map(checkRange)]);
  }

  /** The nearest sender that isn't a proxy of ours: anything further off could be made up. */
  addressOf(request: IncomingMessage): string {
    const hops = proxyAddr.all(request, (hop, at) => this.#isProxy(withoutPort(hop), at));
    return normalizeIP(hops.map(withoutPort).findLast((hop) => isIP(hop)) ?? "");
  }

  of(request: IncomingMessage, now: number): Client {
    const address = this.addressOf(request);
    const client = this.#known.get(address) ?? {
      connections: 0,
      handshakes: new TokenBucket(CLIENT_HANDSHAKES, now),
      messages: new TokenBucket(CLIENT_MESSAGES, now),
      progressCalls: new TokenBucket(CLIENT_PROGRESS_CALLS, now),
      storage: new TokenBucket(CLIENT_STORAGE, now),
    };
    this.#known.set(address, client);
    return client;
  }

  /** A guest's writes count against its client too, since new households cost nothing. */
  quotaFor(household: string, client: Client, clock: () => number): Quota {
    return (bytes) => {
      const now = clock();
      const own = this.#guestStorage.get(household) ?? new TokenBucket(GUEST_STORAGE, now);
      this.#guestStorage.set(household, own);
      if (!own.has(now, bytes)) return overQuota("refused-guest-quota", GUEST_STORAGE);
      if (!client.storage.take(now, bytes))
        return overQuota("refused-network-quota", CLIENT_STORAGE);
      own.take(now, bytes);
      return undefined;
    };
  }

  /** Whether a guest may make one more of the `PROGRESS_CALLS`. Its client is counted too. */
  takeProgressCall(household: string, client: Client, now: number): boolean {
    const own =
      this.#guestProgressCalls.get(household) ?? new TokenBucket(GUEST_PROGRESS_CALLS, now);
    this.#guestProgressCalls.set(household, own);
    return own.has(now, 1) && client.progressCalls.take(now) && own.take(now);
  }

  /** Forgets the clients and guests that a newcomer couldn't be told from. */
  forgetRested(now: number): void {
    for (const [address, { connections, ...buckets }] of this.#known) {
      const isRested = Object.values(buckets).every((bucket) => bucket.isFull(now));
      if (connections === 0 && isRested) this.#known.delete(address);
    }
    for (const guests of [this.#guestStorage, this.#guestProgressCalls]) {
      for (const [household, bucket] of guests) if (bucket.isFull(now)) guests.delete(household);
    }
  }
}
