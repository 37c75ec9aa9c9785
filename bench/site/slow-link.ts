import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { FileAnswer } from "../../test/support/file-server.ts";

export const BITS_A_SECOND = 400_000;
export const ROUND_TRIP_MS = 400;

export interface Transfer {
  readonly path: string;
  /** With the headers. */
  readonly bytes: number;
}

export function sendingMs(bytes: number): number {
  return (bytes * 8 * 1000) / BITS_A_SECOND;
}

/**
 * A slow network, made at the server because a browser's own throttle misses its service worker.
 * Each answer takes a round trip, and then waits its turn on the one link. Like GitHub Pages, it
 * gzips text and lets it be cached for ten minutes.
 */
export class SlowLink {
  /** Everything that has been asked for, whether or not it has arrived. */
  transfers: Transfer[] = [];
  #freeAt = 0;

  async carry(path: string, plain: FileAnswer): Promise<FileAnswer> {
    const isText = !/\.(png|woff2)$/.test(path);
    const body = isText ? gzipSync(plain.body) : plain.body;
    const encoding = isText && { "content-encoding": "gzip" };
    const headers = { ...plain.headers, ...encoding, "cache-control": "max-age=600" };
    const bytes = body.length + JSON.stringify(headers).length;
    this.transfers.push({ path, bytes });
    this.#freeAt = Math.max(this.#freeAt, performance.now() + ROUND_TRIP_MS) + sendingMs(bytes);
    await sleep(this.#freeAt - performance.now());
    return { status: plain.status, headers, body };
  }
}
