// Carries calls from each browser to the host, and notices back.
import type { Server as HttpServer, IncomingMessage } from "node:http";
import type { FastifyBaseLogger } from "fastify";
import { Server, type Socket } from "socket.io";
import type { Refused, Result } from "../core/index.ts";
import type { Connection, Host } from "../host/index.ts";
import { parseCall } from "../protocol/calls.ts";
import { Allowance } from "./allowance.ts";
import type { Door, Visitor } from "./door.ts";
import {
  CONNECTION_MESSAGES,
  CONNECTION_REFUSALS,
  MAX_BACKLOG_BYTES,
  MAX_MESSAGE_BYTES,
} from "./limits.ts";
import { TRY_AGAIN, type Report } from "./log.ts";

/** A phone that falls silent is seen to be away within two of these. */
const PING_MS = 10_000;
const BUSY: Refused = { ok: false, error: TRY_AGAIN };

interface SocketsOptions {
  readonly host: Host;
  readonly door: Door;
  readonly log: FastifyBaseLogger;
  readonly report: Report;
  readonly now: () => number;
}

function dropIfUnread({ conn, request }: Socket): void {
  let backlog = 0;
  conn.on("flush", () => (backlog = 0));
  conn.on("packetCreate", ({ data }: { data?: string }) => {
    if (backlog > MAX_BACKLOG_BYTES) request.socket.destroy();
    backlog += data?.length ?? 0;
  });
}

export class Sockets {
  readonly io: Server;
  readonly #options: SocketsOptions;
  readonly #visitors = new WeakMap<IncomingMessage, Visitor>();
  readonly #unfinished = new Set<Promise<unknown>>();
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
      allowRequest: (request, decide) =>
        void this.#attempt("handshake", () => options.door.admit(request, options.now())).then(
          (visitor) => {
            if (visitor.ok) this.#visitors.set(request, visitor.value);
            decide(visitor.ok ? null : visitor.error.code, visitor.ok);
          },
        ),
    });
    this.io.on("connection", (socket) => this.#serve(socket, this.#visitors.get(socket.request)!));
  }

  get isDraining(): boolean {
    return this.#isDraining;
  }

  /** Refuses new calls, and waits for those under way. */
  async drain(): Promise<void> {
    this.#isDraining = true;
    await Promise.all(this.#unfinished);
  }

  #serve(socket: Socket, { household, client }: Visitor): void {
    const { host, now } = this.#options;
    const connection = host.connect(household);
    const messages = new Allowance(CONNECTION_MESSAGES, now());
    const refusals = new Allowance(CONNECTION_REFUSALS, now());
    connection.listen((notice) => socket.emit("notice", notice));
    dropIfUnread(socket);

    socket.onAny((event: unknown, ...rest: unknown[]) => {
      const last = rest.at(-1);
      const acknowledge = typeof last === "function" ? last : () => {};
      if (!messages.take(now()) || !client.messages.take(now())) {
        if (refusals.take(now())) acknowledge(BUSY);
        else socket.request.socket.destroy();
      } else if (event === "call") {
        void this.#answer(connection, rest[0], rest[1]).then((answer) => acknowledge(answer));
      }
    });
    // A client may send an event called "error", which would be thrown if nothing heard it.
    socket.on("error", () => {});
    socket.on("disconnect", () => {
      this.#track(connection.close().catch((error) => this.#options.report(error, "leaving")));
    });
  }

  #answer(connection: Connection, name: unknown, argument: unknown): Promise<Result<unknown>> {
    return this.#attempt("call", async () => {
      const call = parseCall(name, argument);
      if (!call.ok) return call;
      const answer = await connection.call(call.value.name, call.value.argument);
      const refused = answer.ok ? undefined : answer.error.code;
      this.#options.log.debug({ call: call.value.name, refused }, "Call");
      return answer;
    });
  }

  /** The one wrapper of all work for a socket: whatever is thrown becomes a refusal. */
  async #attempt<Value>(
    during: string,
    work: () => Promise<Result<Value>>,
  ): Promise<Result<Value>> {
    if (this.#isDraining) return BUSY;
    const result = work().catch((error): Refused => ({
      ok: false,
      error: this.#options.report(error, during),
    }));
    this.#track(result);
    return result;
  }

  #track(work: Promise<unknown>): void {
    this.#unfinished.add(work);
    void work.then(() => this.#unfinished.delete(work));
  }
}
