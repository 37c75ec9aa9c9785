// Carries calls from each browser to the host, and notices back.
import type { Server as HttpServer, IncomingMessage } from "node:http";
import type { FastifyBaseLogger } from "fastify";
import pLimit from "p-limit";
import { Server, type Socket } from "socket.io";
import type { Refused, Result } from "../core/index.ts";
import {
  MACHINE_HOUSEHOLD,
  parseCall,
  UNREPEATABLE_CALLS,
  type Connection,
  type Host,
} from "../host/index.ts";
import type { Clients } from "./clients.ts";
import {
  CALLS_AT_ONCE,
  CONNECTION_FLOOD,
  CONNECTION_MESSAGES,
  LONGEST_WAIT_MS,
  MAX_BACKLOG_BYTES,
  MAX_MESSAGE_BYTES,
  PROGRESS_CALLS,
  TokenBucket,
} from "./limits.ts";
import type { HandshakeGuard, Visitor } from "./handshake-guard.ts";
import { TRY_AGAIN, type Report } from "./log.ts";

/** A phone that falls silent is seen to be away within two of these. */
const PING_MS = 10_000;
const BUSY: Refused = { ok: false, error: TRY_AGAIN };

interface SocketsOptions {
  readonly host: Host;
  readonly clients: Clients;
  readonly handshakeGuard: HandshakeGuard;
  readonly log: FastifyBaseLogger;
  readonly report: Report;
  readonly now: () => number;
}

/** Drops a connection that floods, or that doesn't read. This is below Socket.IO, so every packet counts. */
function dropIfAbusive(transport: Socket["conn"], now: () => number): void {
  const packets = new TokenBucket(CONNECTION_FLOOD, now());
  let unread = 0;
  transport.on("packet", () => {
    if (!packets.take(now())) transport.request.socket.destroy();
  });
  transport.on("packetCreate", ({ data }: { data?: string }) => {
    if (unread > MAX_BACKLOG_BYTES) transport.request.socket.destroy();
    unread += data?.length ?? 0;
  });
  transport.on("flush", () => (unread = 0));
}

export class Sockets {
  readonly io: Server;
  readonly #options: SocketsOptions;
  readonly #visitors = new WeakMap<IncomingMessage, Visitor>();
  readonly #unfinished = new Set<Promise<unknown>>();
  /** In an overload calls wait here, where giving up costs nothing, and not at the database. */
  readonly #queue = pLimit(CALLS_AT_ONCE);
  #isDraining = false;

  constructor(server: HttpServer, options: SocketsOptions) {
    this.#options = options;
    this.io = new Server(server, {
      transports: ["websocket"],
      serveClient: false,
      maxHttpBufferSize: MAX_MESSAGE_BYTES,
      pingInterval: PING_MS,
      pingTimeout: PING_MS,
      connectTimeout: PING_MS,
      allowRequest: async (request, decide) => {
        const visitor = await this.#attempt("handshake", () =>
          options.handshakeGuard.check(request, options.now()),
        );
        if (visitor.ok) this.#visitors.set(request, visitor.value);
        decide(visitor.ok ? null : visitor.error.code, visitor.ok);
      },
    });
    // During the handshake nothing else listens, and an unheard reset would end the process.
    server.on("upgrade", (_, socket) => socket.on("error", () => {}));
    this.io.engine.on("connection", (transport: Socket["conn"]) =>
      dropIfAbusive(transport, options.now),
    );
    this.io.on("connection", (socket) => this.#serve(socket, this.#visitors.get(socket.request)!));
  }

  get isDraining(): boolean {
    return this.#isDraining;
  }

  /** Makes a household's browsers dial again, on every process. */
  disconnect(household: string): void {
    this.io.in(household).disconnectSockets(true);
  }

  /** Refuses new calls, and waits for those under way. */
  async drain(): Promise<void> {
    this.#isDraining = true;
    await Promise.all(this.#unfinished);
  }

  #serve(socket: Socket, { household, client }: Visitor): void {
    const { host, clients, now } = this.#options;
    const isGuest = household !== MACHINE_HOUSEHOLD;
    const quota = isGuest ? clients.quotaFor(household, client, now) : undefined;
    const connection = host.connect(household, { quota });
    void socket.join(household);
    socket.emit("hello", { unrepeatable: UNREPEATABLE_CALLS });
    const messages = new TokenBucket(CONNECTION_MESSAGES, now());
    const mayCall = (name: unknown): boolean =>
      !isGuest || !PROGRESS_CALLS.has(name) || clients.takeProgressCall(household, client, now());
    connection.listen((notice) => socket.emit("notice", notice));

    socket.onAny((event: unknown, ...rest: unknown[]) => {
      const last = rest.at(-1);
      const acknowledge = typeof last === "function" ? last : () => {};
      if (!messages.take(now()) || !client.messages.take(now()) || !mayCall(rest[0])) {
        acknowledge(BUSY);
      } else if (event === "call") {
        void this.#answer(connection, rest[0], rest[1]).then(
          (answer) => acknowledge(answer),
          (error) => acknowledge({ ok: false, error: this.#options.report(error, "call") }),
        );
      }
    });
    // A client may send an event called "error", which would be thrown if nothing heard it.
    socket.on("error", () => {});
    socket.on("disconnect", () => {
      const left = this.#queue(() => connection.close());
      this.#track(left.catch((error) => this.#options.report(error, "leaving")));
    });
  }

  async #answer(
    connection: Connection,
    name: unknown,
    argument: unknown,
  ): Promise<Result<unknown>> {
    const call = parseCall(name, argument);
    if (!call.ok) return call;
    const work = (): Promise<Result<unknown>> =>
      connection.call(call.value.name, call.value.argument);
    // Most messages are aims, which store nothing, so they skip the queue.
    if (name === "signal" && !this.#isDraining) return work();
    const answer = await this.#attempt("call", work);
    this.#options.log.debug(
      { call: name, refused: answer.ok ? undefined : answer.error.code },
      "Call",
    );
    return answer;
  }

  /** Queues work for a socket. Whatever is thrown becomes a refusal. */
  async #attempt<Value>(
    during: string,
    work: () => Promise<Result<Value>>,
  ): Promise<Result<Value>> {
    if (this.#isDraining) return BUSY;
    const { now, report } = this.#options;
    const tooLate = now() + LONGEST_WAIT_MS;
    const result = this.#queue(async () => (now() > tooLate ? BUSY : work())).catch(
      (error): Refused => ({ ok: false, error: report(error, during) }),
    );
    this.#track(result);
    return result;
  }

  #track(work: Promise<unknown>): void {
    this.#unfinished.add(work);
    void work.then(() => this.#unfinished.delete(work));
  }
}
