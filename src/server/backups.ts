// Back up and Restore, whose files are too large for the socket.
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { refuse, type Result } from "../core/index.ts";
import {
  backupTooLarge,
  type Host,
  MACHINE_HOUSEHOLD,
  MAX_BACKUP_BYTES,
  MAX_GUEST_BACKUP_BYTES,
  RESTORE_CHOICES,
} from "../host/index.ts";
import type { Clients } from "./clients.ts";
import type { Households } from "./households.ts";
import { HttpRefusal } from "./http.ts";
import { BACKUPS_A_MINUTE } from "./limits.ts";

interface BackupRouteOptions {
  readonly host: Host;
  readonly clients: Clients;
  readonly households: Households;
  readonly now: () => number;
}

const restoreQuery = z.object({ conflicts: z.enum(RESTORE_CHOICES).optional() });

function valueOf<Value>(result: Result<Value>, status: number): Value {
  if (result.ok) return result.value;
  throw new HttpRefusal(status, result);
}

export async function backupRoutes(
  app: FastifyInstance,
  { host, clients, households, now }: BackupRouteOptions,
): Promise<void> {
  const config = { rateLimit: { max: BACKUPS_A_MINUTE, timeWindow: "1 minute" } };
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_, body, done) => done(null, body));

  /** It runs before the body is read, so nobody can send more than they may restore. */
  async function checkSize({ headers }: FastifyRequest): Promise<void> {
    const isOwner = (await households.required(headers)) === MACHINE_HOUSEHOLD;
    const limit = isOwner ? MAX_BACKUP_BYTES : MAX_GUEST_BACKUP_BYTES;
    const length = headers["content-length"];
    if (!length)
      throw new HttpRefusal(411, refuse("bad-request", "Send the backup with its length."));
    if (Number(length) > limit) valueOf(backupTooLarge(limit), 413);
  }

  app.get("/backup", { config }, async ({ headers }, reply) => {
    const text = valueOf(await host.backUp(await households.required(headers)), 409);
    return reply.type("application/json").send(text);
  });

  app.post(
    "/restore",
    { config, bodyLimit: MAX_BACKUP_BYTES, preParsing: checkSize },
    async (request) => {
      const query = restoreQuery.safeParse(request.query);
      if (!query.success)
        throw new HttpRefusal(400, refuse("bad-request", 'Conflicts are "keep" or "replace".'));
      const household = await households.required(request.headers);
      const quota =
        household === MACHINE_HOUSEHOLD
          ? undefined
          : clients.quotaFor(household, clients.of(request.raw, now()), now);
      const file = request.body instanceof Uint8Array ? request.body : new Uint8Array();
      return valueOf(await host.restore(household, file, query.data.conflicts, quota), 422);
    },
  );
}
