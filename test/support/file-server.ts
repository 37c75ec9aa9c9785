import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";

export const BUILT_SITE = path.resolve(import.meta.dirname, "../../dist/site");

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
  ".webmanifest": "application/manifest+json",
};

export interface FileAnswer {
  status: number;
  headers: Record<string, string>;
  body: Buffer | string;
}

/** A plain file server on loopback: no rewrites, and a redirect to a folder's closing slash. */
export class FileServer {
  /** The folder that is served at each sub-path. */
  readonly folders = new Map<string, string>();
  /** The path of every request so far. */
  readonly requests: string[] = [];
  /** Changes or delays an answer. Null drops the connection. */
  intercept?: (
    pathname: string,
    answer: FileAnswer,
  ) => FileAnswer | null | Promise<FileAnswer | null>;
  readonly subPath: string;
  #port = 0;
  readonly #server = createServer((request, response) => void this.#respond(request, response));

  constructor(subPath = "/family/games/", folder = BUILT_SITE) {
    this.subPath = subPath;
    this.folders.set(subPath, folder);
  }

  /** The site's home. */
  get url(): string {
    return `http://localhost:${this.#port}${this.subPath}`;
  }

  /** The URL of a screen, such as "/carrom/practice". */
  urlOf(address: string): string {
    return `${this.url}#${address.replace("#", "!")}`;
  }

  /** After a stop, it starts on the same port. */
  async start(): Promise<void> {
    await once(this.#server.listen(this.#port, "127.0.0.1"), "listening");
    this.#port = (this.#server.address() as AddressInfo).port;
  }

  async stop(): Promise<void> {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  async #answerTo(pathname: string): Promise<FileAnswer> {
    if (this.folders.has(`${pathname}/`)) {
      return { status: 301, headers: { location: `${pathname}/` }, body: "" };
    }
    const name = pathname.replace(/\/$/, "/index.html");
    for (const [subPath, folder] of this.folders) {
      if (!name.startsWith(subPath)) continue;
      const body = await readFile(path.join(folder, name.slice(subPath.length))).catch(() => null);
      const type = TYPES[path.extname(name)] ?? "text/plain";
      if (body) return { status: 200, headers: { "content-type": type }, body };
    }
    return { status: 404, headers: { "content-type": "text/html" }, body: "<h1>Not found</h1>" };
  }

  async #respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname } = new URL(request.url ?? "", this.url);
    this.requests.push(pathname);
    const plain = await this.#answerTo(pathname);
    const answer = this.intercept ? await this.intercept(pathname, plain) : plain;
    if (answer) response.writeHead(answer.status, answer.headers).end(answer.body);
    else response.destroy();
  }
}
