// WebDriver can't read WebKit's console or run a script ahead of a page, and Firefox keeps a
// worker's policy violations to itself. So the browsers visit a proxy, which puts
// report-errors.js first in every page and worker. The site's content policy is left as it is.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request, type IncomingMessage, type ServerResponse } from "node:http";
import { connect, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { buffer, text } from "node:stream/consumers";

const PATH = "/report-errors";
const SCRIPT = readFileSync(new URL("report-errors.js", import.meta.url));

function withReporter(destination: unknown, body: Buffer) {
  if (destination === "worker") return `import "${PATH}";${body.toString()}`;
  if (destination !== "document") return body;
  return body.toString().replace("<script", `<script src="${PATH}"></script><script`);
}

/** Stands in front of the site at a port of this machine, and collects its pages' errors. */
export async function watchSite(port: number) {
  const errors: string[] = [];
  const site = { host: "127.0.0.1", port };

  async function answer(asked: IncomingMessage, response: ServerResponse) {
    const { method, url: path } = asked;
    if (path === PATH) {
      if (method === "POST") errors.push(await text(asked));
      return response.setHeader("content-type", "text/javascript").end(SCRIPT);
    }
    const headers = { ...asked.headers, "accept-encoding": "identity" };
    const [got] = await once(asked.pipe(request({ ...site, method, path, headers })), "response");
    if (got.statusCode >= 400) errors.push(`Failed request: ${got.statusCode} for ${path}`);
    const { "content-length": _, ...kept } = got.headers;
    const body = withReporter(asked.headers["sec-fetch-dest"], await buffer(got));
    return response.writeHead(got.statusCode, kept).end(body);
  }

  function passSocket({ url, headers }: IncomingMessage, socket: Socket) {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    const onward = connect(site);
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    pipeline(socket, onward, socket, () => {});
  }

  const proxy = createServer((asked, response) => {
    answer(asked, response).catch((error) => {
      errors.push(`Failed request: ${error} for ${asked.url}`);
      response.destroy();
    });
  });
  await once(proxy.on("upgrade", passSocket).listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://localhost:${proxy.address().port}`,
    errors,
    close: () => proxy.close().closeAllConnections(),
  };
}
