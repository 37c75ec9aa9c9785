import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { io, type Socket } from "socket.io-client";
import { refuse, type Random } from "../../src/core/index.ts";
import type {
  CallResult,
  CallArgument,
  CallName,
  Connection,
  Notice,
} from "../../src/host/index.ts";

const ANSWER_TIMEOUT_MS = 8000;
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 3000;

/** One household's browser: a cookie, a socket, and the page's way of trying again. */
export class Guest implements Connection {
  /** When each of its moves was first sent, by id. */
  readonly sent = new Map<string, number>();
  readonly acknowledged = new Set<string>();
  resends = 0;
  readonly #ports: readonly number[];
  readonly #random: Random;
  readonly #headers: Record<string, string>;
  readonly #listeners = new Set<(notice: Notice) => void>();
  #socket: Socket | undefined;
  #isClosed = false;

  /** `number` picks its first port, and the address that a proxy would report for it. */
  constructor(number: number, ports: readonly number[], random: Random) {
    const first = number % ports.length;
    this.#ports = [...ports.slice(first), ...ports.slice(0, first)];
    this.#random = random;
    this.#headers = { "x-forwarded-for": `198.18.${number >> 8}.${number & 255}` };
  }

  async arrive(): Promise<this> {
    const session = `http://127.0.0.1:${this.#ports[0]}/api/session`;
    const response = await fetch(session, { headers: this.#headers });
    if (!response.ok) throw new Error(await response.text());
    await response.json();
    this.#headers["cookie"] = response.headers.getSetCookie()[0]!.split(";")[0]!;
    await this.#dial(this.#ports[0]!, 0);
    return this;
  }

  async call<Name extends CallName>(
    name: Name,
    argument: CallArgument<Name>,
  ): Promise<CallResult<Name>> {
    const moveId = "moveId" in argument ? argument.moveId : undefined;
    if (moveId) this.sent.set(moveId, performance.now());
    for (let attempt = 0; !this.#isClosed; attempt++) {
      const answer = await this.#ask(name, argument);
      if (answer?.ok && moveId) this.acknowledged.add(moveId);
      if (answer && (answer.ok || answer.error.code !== "try-again")) return answer;
      if (moveId) this.resends += 1;
      await this.#backOff(attempt);
    }
    return refuse("closed", "The benchmark is over.");
  }

  listen(listener: (notice: Notice) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  newId(): string {
    return randomUUID();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#socket?.close();
  }

  async #ask<Name extends CallName>(
    name: Name,
    argument: CallArgument<Name>,
  ): Promise<CallResult<Name> | undefined> {
    if (!this.#socket?.connected) return undefined;
    const asked = this.#socket.timeout(ANSWER_TIMEOUT_MS).emitWithAck("call", name, argument);
    return asked.catch(() => undefined);
  }

  #backOff(attempt: number): Promise<void> {
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** attempt);
    return sleep(longest * (0.5 + this.#random.fraction() / 2));
  }

  #tell(notice: Notice): void {
    for (const listener of this.#listeners) listener(notice);
  }

  #dial(port: number, failures: number): Promise<void> {
    const options = { transports: ["websocket"], forceNew: true, reconnection: false };
    const socket = io(`http://127.0.0.1:${port}`, { ...options, extraHeaders: this.#headers });
    this.#socket = socket;
    socket.on("notice", (notice: Notice) => this.#tell(notice));
    socket.on("disconnect", () => void this.#redial(0));
    socket.on("connect_error", () => void this.#redial(failures + 1));
    return new Promise((resolve, reject) => {
      socket.on("connect", resolve).on("connect_error", reject);
    });
  }

  /** To any process, as a load balancer would send it. */
  async #redial(failures: number): Promise<void> {
    await this.#backOff(failures);
    if (this.#isClosed) return;
    const port = this.#ports[this.#random.below(this.#ports.length)]!;
    await this.#dial(port, failures).then(
      () => this.#tell({ type: "reconnected" }),
      () => {},
    );
  }
}
