import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";

export const DEFAULT_PORT = 7711;
const NEARBY_PORTS = 20;

async function bind(server: Server, port: number, onNetwork: boolean): Promise<number> {
  await once(server.listen(port, onNetwork ? "0.0.0.0" : "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

function explain(error: unknown, port: number): Error {
  const { code } = error as NodeJS.ErrnoException;
  const cause =
    code === "EADDRINUSE" ? "is in use by another program" : `can't be used here (${code})`;
  return new Error(`Port ${port} ${cause}. Choose another with --port.`, { cause: error });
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
    Promise.reject(explain(error, port ?? 0)),
  );
}

/** Moves from loopback to every interface, on the same port. Open connections carry on. */
export async function widen(server: Server, port: number): Promise<void> {
  server.close();
  try {
    await bind(server, port, true);
  } catch (error) {
    await bind(server, port, false);
    throw explain(error, port);
  }
}
