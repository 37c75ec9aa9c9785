// The life of `parlour serve`, from opening the database to the last goodbye.
import { setFlagsFromString } from "node:v8";
import { startServer, type RunningServer } from "../server/index.ts";
import { joinLink, sharingWords } from "../server/welcome.ts";
import { nodeEnvironment, openHost } from "./database.ts";

const SHUTDOWN_MS = 10_000;
/** One connection listens, and the rest send. */
const RELAY_CONNECTIONS = 6;

export interface ServeOptions {
  readonly port?: number;
  readonly open: boolean;
  readonly share?: true;
  readonly publicUrl?: URL;
  readonly proxy?: string[];
  readonly database?: string;
  readonly log?: string;
}

/** The address is printed too, so a machine with no browser has lost nothing. */
async function openBrowser(address: string): Promise<void> {
  const { default: open } = await import("open");
  (await open(address)).on("error", () => {});
}

/** Prints how to join, and gives the address at which the owner is the owner. */
async function announceSharing(server: RunningServer): Promise<string> {
  const key = await server.newOwnerKey();
  const inColour = process.stdout.isTTY && process.stdout.hasColors();
  console.log(await sharingWords(server.origins, key, inColour));
  return joinLink(server.origins.localOrigin, key);
}

/** The listeners stay, since npm passes on a Ctrl-C that this process has already heard. */
function stopSignal(): Promise<string> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
}

export async function serve(options: ServeOptions): Promise<void> {
  // Left alone, V8 lets the heap grow to four times what is live before it collects.
  setFlagsFromString("--heap-growing-percent=50");
  // The host comes first, and has nothing to say until the server is there.
  let running: RunningServer | undefined = undefined;
  const saved = await openHost({
    database: options.database,
    publish: (notice) => running?.publish(notice),
    onTickError: (error) => running?.report(error, "tick"),
  });
  const { host, keys, location } = saved;
  const server: RunningServer = await startServer({
    host,
    keys,
    environment: nodeEnvironment,
    port: options.port,
    share: options.share,
    publicUrl: options.publicUrl,
    proxies: options.proxy,
    log: { level: options.log ?? (process.stderr.isTTY ? "warn" : "info"), stream: process.stderr },
    relayPool:
      location.kind === "postgres"
        ? (await import("../store/postgres.ts")).createPool(location.url, RELAY_CONNECTIONS)
        : undefined,
    onShare: () => void announceSharing(server).catch((error) => server.report(error, "sharing")),
  }).catch(async (error: unknown) => {
    await saved.close();
    throw error;
  });
  running = server;
  const stopped = stopSignal();

  const { localOrigin, isShared } = server.origins;
  console.log(`Parlour is open at ${localOrigin} (Ctrl-C closes it)`);
  const address = isShared ? await announceSharing(server) : localOrigin;
  if (options.open) await openBrowser(address).catch(() => {});

  server.log.info({ signal: await stopped }, "Stopping");
  setTimeout(() => {
    server.log.warn("Gave up waiting for a clean stop");
    process.exit(1);
  }, SHUTDOWN_MS);
  await server.close();
  await saved.close();
  server.log.info("Stopped");
  process.exit(0);
}
