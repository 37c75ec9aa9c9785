import path from "node:path";
import staticFiles from "@fastify/static";
import type { FastifyInstance, FastifyReply } from "fastify";

/** Each of these, and every address under it, is the one page, which routes for itself. */
const SECTIONS = ["backup", "carrom", "craps", "lab", "players", "tournaments"];

/** Serves the built browser app, with the compressed copies that the build leaves beside it. */
export async function servePages(app: FastifyInstance, root: string): Promise<void> {
  const assets = path.join(root, "assets") + path.sep;
  await app.register(staticFiles, {
    root,
    index: false,
    dotfiles: "ignore",
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, file): void {
      // An asset's name holds a hash of its contents. Anything else may change with an upgrade.
      const isNamedByHash = file.startsWith(assets);
      reply.header("cache-control", isNamedByHash ? "max-age=31536000, immutable" : "no-cache");
      reply.header("vary", "accept-encoding");
    },
  });

  const page = (_: unknown, reply: FastifyReply): FastifyReply => reply.sendFile("index.html");
  app.get("/", page);
  for (const section of SECTIONS) app.get(`/${section}`, page).get(`/${section}/*`, page);

  app.setNotFoundHandler(({ method, headers }, reply) => {
    reply.code(404);
    if (method !== "GET" || !headers.accept?.includes("text/html")) {
      return reply.send({ code: "not-found", message: "There is nothing at this address." });
    }
    return reply
      .type("text/html; charset=utf-8")
      .send(
        '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">' +
          '<title>Parlour</title><p>There is nothing at this address. <a href="/">Go to Parlour</a>',
      );
  });
}
