import { randomUUID } from "node:crypto";
import { io } from "socket.io-client";
import { ok, type Random, type Refusal, type Result } from "../../src/core/index.ts";
import {
  SOCKET_OPTIONS,
  offline,
  RemoteConnection,
  type CallArgument,
  type CallName,
  type CallResult,
} from "../../src/host/api/index.ts";

/** One household's browser: the page's own connection, with a cookie and a note of its moves. */
export class Guest extends RemoteConnection {
  /** When each of its moves was first sent, by id. */
  readonly sent = new Map<string, number>();
  readonly acknowledged = new Set<string>();

  /** `number` picks its first port, and the address that a proxy would report for it. */
  constructor(number: number, ports: readonly number[], random: Random) {
    const headers = { "x-forwarded-for": `198.18.${number >> 8}.${number & 255}`, cookie: "" };
    let dials = 0;
    let origin = "";
    super({
      async openSession(): Promise<Result<unknown>> {
        // Later dials go to any process, as a load balancer would send them.
        const port = ports[dials++ === 0 ? number % ports.length : random.below(ports.length)];
        origin = `http://127.0.0.1:${port}`;
        try {
          const response = await fetch(`${origin}/api/session`, { headers });
          headers.cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? headers.cookie;
          const body: unknown = await response.json();
          return response.ok ? ok(body) : { ok: false, error: body as Refusal };
        } catch {
          return offline();
        }
      },
      newSocket: () => io(origin, { ...SOCKET_OPTIONS, extraHeaders: headers }),
      newId: randomUUID,
      fraction: () => random.fraction(),
      setTimer(ms, then) {
        const timer = setTimeout(then, ms);
        return () => clearTimeout(timer);
      },
    });
  }

  override async call<Name extends CallName>(
    name: Name,
    argument: CallArgument<Name>,
  ): Promise<CallResult<Name>> {
    const moveId = "moveId" in argument ? argument.moveId : undefined;
    if (moveId) this.sent.set(moveId, performance.now());
    const answer = await super.call(name, argument);
    if (moveId && answer.ok) this.acknowledged.add(moveId);
    return answer;
  }
}
