import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { english, type Phrase, phrase } from "../words/index.ts";

export const DEFAULT_PORT = 7711;
const NEARBY_PORTS = 20;

async function bind(server: Server, port: number, onNetwork: boolean): Promise<number> {
  await once(server.listen(port, onNetwork ? "0.0.0.0" : "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

function portProblem(error: unknown, port: number): Phrase {
  const { code } = error as NodeJS.ErrnoException;
  return code === "EADDRINUSE"
    ? phrase("refused-port-taken", { port: String(port) })
    : phrase("refused-port", { port: String(port), cause: String(code) });
}

/** A port can't be listened on. A page is told the `reason`, and the terminal the message. */
export class PortError extends Error {
  readonly reason: Phrase;

  constructor(cause: unknown, port: number) {
    const reason = portProblem(cause, port);
    super(english(reason), { cause });
    this.reason = reason;
  }
}

/** Listens on the port asked for or, if none was, on the default or the first free one after it. */
export async function listen(
  server: Server,
  port: number | undefined,
  onNetwork: boolean,
): Promise<number> {
  if (port === undefined) {
    for (let nearby = DEFAULT_PORT; nearby < DEFAULT_PORT + NEARBY_PORTS; nearby++) {
      if (await bind(server, nearby, onNetwork).catch(() => false)) return nearby;
    }
  }
  return bind(server, port ?? 0, onNetwork).catch((error) =>
    Promise.reject(new PortError(error, port ?? 0)),
  );
}

/** Moves from loopback to every interface, on the same port. Open connections carry on. */
export async function widen(server: Server, port: number): Promise<void> {
  server.close();
  try {
    await bind(server, port, true);
  } catch (error) {
    await bind(server, port, false);
    throw new PortError(error, port);
  }
}
