import { fileURLToPath } from "node:url";
import type { FastifyBaseLogger } from "fastify";
import type { Pool } from "pg";
import {
  MACHINE_HOUSEHOLD,
  StorageError,
  type Environment,
  type Host,
  type TableNotice,
} from "../host/index.ts";
import { refusalOf } from "../words/index.ts";
import { api } from "./api.ts";
import { Clients } from "./clients.ts";
import { HandshakeGuard } from "./handshake-guard.ts";
import { watchHealth } from "./health.ts";
import { Households, type Keys } from "./households.ts";
import { createApp, guard, HttpRefusal } from "./http.ts";
import { EMPTY_HOUSEHOLD_MS, OWNER_LINK_MS } from "./limits.ts";
import { listen, PortError, widen } from "./listen.ts";
import { reporter, TRY_AGAIN, type LoggerSettings, type Report } from "./log.ts";
import { leadOwnerHome } from "./own-invitation.ts";
import { servePages } from "./pages.ts";
import { OriginPolicy } from "./origin-policy.ts";
import { Sockets } from "./sockets.ts";

const BUILT_PAGES = fileURLToPath(new URL("../web", import.meta.url));
const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
/** How long connections have to close by themselves, once every call has been answered. */
const GOODBYE_MS = 250;

export interface ServerOptions {
  readonly host: Host;
  readonly keys: Keys;
  readonly environment: Environment;
  readonly log: LoggerSettings;
  readonly port?: number | undefined;
  readonly share?: boolean | undefined;
  readonly publicUrl?: URL | undefined;
  /** Addresses, besides loopback, whose X-Forwarded-For is believed. */
  readonly proxies?: readonly string[] | undefined;
  /** Given when other processes serve the same PostgreSQL database. */
  readonly relayPool?: Pool | undefined;
  readonly pages?: string;
  /** Called when the owner turns sharing on from the page. */
  readonly onShare?: () => void;
}

export interface RunningServer {
  readonly origins: OriginPolicy;
  readonly log: FastifyBaseLogger;
  readonly report: Report;
  /** The key of a link that lets a browser into the machine's household. */
  newOwnerKey(): Promise<string>;
  publish(notice: TableNotice): void;
  /** Finishes the calls under way, then lets every browser go, to reconnect by itself. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, keys, environment, relayPool } = options;
  const now = (): number => environment.now();
  const origins = new OriginPolicy(options.share ?? false, options.publicUrl);
  const clients = new Clients(options.proxies ?? []);
  const households = new Households(keys, environment, origins);
  const handshakeGuard = new HandshakeGuard(origins, clients, households);
  const app = createApp(options.log);
  const { log } = app;
  const logFailure = reporter(log, now);
  const trials = { read: () => keys.find(""), write: () => host.checkStore() };
  const health = watchHealth(trials, logFailure, now);
  const { report } = health;

  async function share(): Promise<void> {
    if (origins.isOnNetwork) return;
    // Set first: from the moment that others can connect, nobody is the owner without a secret.
    origins.isOnNetwork = true;
    try {
      await widen(app.server, origins.port);
    } catch (error) {
      origins.isOnNetwork = false;
      if (!(error instanceof PortError)) throw error;
      throw new HttpRefusal(409, {
        ok: false,
        error: refusalOf("cannot-share", error.reason),
      });
    }
    log.info("Sharing turned on");
    options.onShare?.();
  }

  await guard(app, origins, report);
  leadOwnerHome(app, { host, origins, households });
  await servePages(app, options.pages ?? BUILT_PAGES);
  const reconnect = (household: string): void => sockets.disconnect(household);
  const parts = { host, origins, clients, households, handshakeGuard, now };
  await app.register(api, { prefix: "/api", ...parts, share, reconnect });
  app.get("/healthz", async (_, reply) => {
    reply.header("cache-control", "no-store");
    const problem = sockets.isDraining ? TRY_AGAIN : await health.problem();
    return problem ? reply.code(503).send(problem) : { ok: true };
  });
  await app.ready();

  const sockets = new Sockets(app.server, { ...parts, log, report });
  const relay =
    relayPool &&
    (await (
      await import("./relay.ts")
    ).startRelay(sockets.io, {
      pool: relayPool,
      hear: (notice) => host.hear(notice),
      onError: ({ message }) =>
        logFailure(new StorageError(`The relay failed (${message}).`), "relay"),
    }));
  origins.port = await listen(app.server, options.port, origins.isOnNetwork);
  log.info({ port: origins.port, sharing: origins.isShared }, "Listening");

  let expiring: Promise<unknown> = Promise.resolve();
  function expire(): void {
    expiring = expiring
      .then(() => host.tidyTables())
      .then(() => keys.forgetLapsed(now(), now() - EMPTY_HOUSEHOLD_MS))
      .catch((error) => report(error, "expiry"));
  }
  expire();
  const timers = [
    setInterval(expire, HOUR_MS),
    setInterval(() => clients.forgetRested(now()), MINUTE_MS),
  ];

  return {
    origins,
    log,
    report,
    newOwnerKey: () => households.newLinkKey(MACHINE_HOUSEHOLD, OWNER_LINK_MS),
    publish: (notice) => relay?.publish(notice),
    async close(): Promise<void> {
      for (const timer of timers) clearInterval(timer);
      await Promise.all([sockets.drain(), expiring]);
      const stragglers = setTimeout(() => {
        handshakeGuard.dropEveryone();
        app.server.closeAllConnections();
      }, GOODBYE_MS);
      await sockets.io.close();
      clearTimeout(stragglers);
      await sockets.drain();
      await app.close();
      relay?.close();
    },
  };
}
