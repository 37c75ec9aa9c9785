import type { IncomingMessage } from "node:http";
import { BlockList, isIP } from "node:net";
import { normalizeIP } from "@fastify/rate-limit";
import { quoted } from "../core/index.ts";
import { TokenBucket } from "./token-bucket.ts";
import { CLIENT_HANDSHAKES, CLIENT_MESSAGES } from "./limits.ts";

const LOOPBACK = ["127.0.0.0/8", "::1"];

export interface Client {
  connections: number;
  readonly handshakes: TokenBucket;
  readonly messages: TokenBucket;
}

const familyOf = (address: string): "ipv4" | "ipv6" => (isIP(address) === 6 ? "ipv6" : "ipv4");

function addressList(ranges: readonly string[]): BlockList {
  const list = new BlockList();
  for (const range of ranges) {
    const [, address = "", bits] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? [];
    const allBits = isIP(address) === 6 ? 128 : 32;
    const prefix = bits === undefined ? allBits : Number(bits);
    if (!isIP(address) || prefix > allBits) {
      throw new Error(`${quoted(range)} isn't a proxy's address, such as 10.0.0.5 or 10.0.0.0/8.`);
    }
    list.addSubnet(address, prefix, familyOf(address));
  }
  return list;
}

/** Some proxies write the port too: 192.0.2.1:4711 or [2001:db8::1]:4711. */
function withoutPort(hop: string): string {
  return hop.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
}

/** Tells clients apart for the limits' sake. An address never grants anything. */
export class Clients {
  readonly #proxies: BlockList;
  readonly #known = new Map<string, Client>();

  constructor(proxies: readonly string[]) {
    this.#proxies = addressList([...LOOPBACK, ...proxies]);
  }

  /** The nearest sender that isn't a proxy of ours: anything further off could be made up. */
  addressOf({ socket, headers }: IncomingMessage): string {
    const hops = String(headers["x-forwarded-for"] ?? "").split(",");
    let address = socket.remoteAddress ?? "";
    while (this.#proxies.check(address, familyOf(address))) {
      const hop = withoutPort(hops.pop() ?? "");
      if (!isIP(hop)) break;
      address = hop;
    }
    return normalizeIP(address);
  }

  of(request: IncomingMessage, now: number): Client {
    const address = this.addressOf(request);
    const client = this.#known.get(address) ?? {
      connections: 0,
      handshakes: new TokenBucket(CLIENT_HANDSHAKES, now),
      messages: new TokenBucket(CLIENT_MESSAGES, now),
    };
    this.#known.set(address, client);
    return client;
  }

  /** Forgets the clients that a newcomer couldn't be told from. */
  forgetRested(now: number): void {
    for (const [address, { connections, handshakes, messages }] of this.#known) {
      const isRested = connections === 0 && handshakes.isFull(now) && messages.isFull(now);
      if (isRested) this.#known.delete(address);
    }
  }
}
