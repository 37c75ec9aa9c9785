// A throw-away PostgreSQL cluster on loopback, for the tests and the benchmark.
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import pg from "pg";

const SUFFIX = process.platform === "win32" ? ".exe" : "";
/** Folders with one folder for each version, on Debian and on Windows. */
const INSTALLS = ["/usr/lib/postgresql", "C:\\Program Files\\PostgreSQL"];

export interface Cluster {
  /** Makes an empty database and gives its address. */
  newDatabase(): Promise<string>;
  /** Stops as a crash would, with no checkpoint and no goodbye to its clients. */
  crash(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

export function findPostgres(): string | undefined {
  const installed = INSTALLS.filter(existsSync).flatMap((root) =>
    readdirSync(root).map((version) => path.join(root, version, "bin")),
  );
  const folders = [...(process.env["PATH"] ?? "").split(path.delimiter), ...installed.reverse()];
  return folders.find((folder) =>
    ["initdb", "pg_ctl", "postgres"].every((name) => existsSync(path.join(folder, name + SUFFIX))),
  );
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** PostgreSQL refuses to run as root. */
export function account(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "postgres"]));
  return { uid: id("-u"), gid: id("-g") };
}

export async function startCluster(binaries: string): Promise<Cluster> {
  const folder = mkdtempSync(path.join(tmpdir(), "parlour-postgres-"));
  const user = account();
  if (user) chownSync(folder, user.uid, user.gid);
  const data = path.join(folder, "data");
  const port = await freePort();
  const urlOf = (name: string): string => `postgres://parlour@127.0.0.1:${port}/${name}`;
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  let databases = 0;

  async function run(tool: string, ...args: string[]): Promise<void> {
    const options = { ...user, cwd: folder };
    await promisify(execFile)(path.join(binaries, tool + SUFFIX), ["-D", data, ...args], options);
  }
  const start = (): Promise<void> => run("pg_ctl", "start", "-l", "log", "-o", settings);
  const crash = (): Promise<void> => run("pg_ctl", "stop", "-m", "immediate");

  await run("initdb", "-U", "parlour", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  await start();
  return {
    start,
    crash,
    async newDatabase(): Promise<string> {
      const name = `parlour${++databases}`;
      await query(urlOf("postgres"), `create database ${name}`);
      return urlOf(name);
    },
    async remove(): Promise<void> {
      if (existsSync(path.join(data, "postmaster.pid"))) await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function query<Row extends object>(url: string, text: string): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Row>(text)).rows;
  } finally {
    await client.end();
  }
}
