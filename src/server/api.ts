// The routes by which a browser learns, and changes, which household it is.
import cookie from "@fastify/cookie";
import rateLimit from "@fastify/rate-limit";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { refuse } from "../core/index.ts";
import { MACHINE_HOUSEHOLD, type Host } from "../host/index.ts";
import { refuseWith } from "../words/index.ts";
import { backupRoutes } from "./backups.ts";
import type { Clients } from "./clients.ts";
import { COOKIE_NAME, secretIn, type Households } from "./households.ts";
import type { HandshakeGuard } from "./handshake-guard.ts";
import { HttpRefusal } from "./http.ts";
import { API_REQUESTS_A_MINUTE, NEW_KEYS_AN_HOUR, PHONE_LINK_MS } from "./limits.ts";
import type { OriginPolicy } from "./origin-policy.ts";

/** The longest that browsers allow. Every visit starts it afresh. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

const joinBody = z.object({
  key: z.string(),
  /** For a browser with players or games: stop and say so, or bring them. Otherwise they stay behind. */
  own: z.enum(["ask", "bring"]).optional(),
});

interface SessionAnswer {
  readonly owner: boolean;
  readonly sharing: boolean;
  readonly inviteOrigin: string | null;
}

interface ApiOptions {
  readonly origins: OriginPolicy;
  readonly clients: Clients;
  readonly households: Households;
  readonly host: Host;
  readonly handshakeGuard: HandshakeGuard;
  readonly now: () => number;
  readonly share: () => Promise<void>;
  /** Makes a household's open tabs dial again. */
  readonly reconnect: (household: string) => void;
}

export async function api(app: FastifyInstance, options: ApiOptions): Promise<void> {
  const { host, origins, clients, households, handshakeGuard, now, share, reconnect } = options;
  await app.register(cookie);
  await app.register(rateLimit, {
    max: API_REQUESTS_A_MINUTE,
    timeWindow: "1 minute",
    keyGenerator: (request) => clients.addressOf(request.raw),
    errorResponseBuilder: (_, { ttl }) =>
      new HttpRefusal(
        429,
        refuseWith("try-again", "refused-many-requests", { seconds: Math.ceil(ttl / 1000) }),
      ),
  });
  app.addHook("onRequest", async (_, reply) => void reply.header("cache-control", "no-store"));

  const newKeys = app.createRateLimit({ max: NEW_KEYS_AN_HOUR, timeWindow: "1 hour" });

  async function countNewKey(request: FastifyRequest): Promise<void> {
    const count = await newKeys(request);
    if (count.isAllowed || !count.isExceeded) return;
    throw new HttpRefusal(429, refuseWith("too-many-visitors", "refused-many-visitors"));
  }

  function setCookie(reply: FastifyReply, secret: string): void {
    const secure = origins.isSecure(reply.request.headers);
    const flags = { path: "/", httpOnly: true, sameSite: "lax", secure } as const;
    reply.setCookie(COOKIE_NAME, secret, { ...flags, maxAge: COOKIE_SECONDS });
  }

  function sessionOf({ headers }: FastifyRequest, household: string): SessionAnswer {
    const owner = household === MACHINE_HOUSEHOLD;
    return { owner, sharing: origins.isShared, inviteOrigin: origins.inviteOrigin(headers) };
  }

  // With ?confirm, which pages send, a household is made only for a cookie that has come back.
  app.get<{ Querystring: { confirm?: string } }>("/session", async (request, reply) => {
    const { headers, raw, query } = request;
    const isConfirming = query.confirm !== undefined;
    const full = isConfirming && handshakeGuard.checkRoom(clients.of(raw, now()));
    if (full) throw new HttpRefusal(429, full);
    const known = await households.ofBrowser(headers);
    if (known) {
      const secret = secretIn(headers);
      if (secret && origins.isShared) setCookie(reply, secret);
      return sessionOf(request, known);
    }
    const offered = await households.unknownSecret(headers);
    const secret = offered ?? households.newSecret();
    if (isConfirming && !offered) {
      setCookie(reply, secret);
      throw new HttpRefusal(401, refuseWith("no-cookies", "refused-no-cookies"));
    }
    await countNewKey(request);
    setCookie(reply, secret);
    return sessionOf(request, await households.register(secret));
  });

  await app.register(backupRoutes, { host, clients, households, now });

  app.post("/share", async (request, reply) => {
    if ((await households.ofBrowser(request.headers)) !== MACHINE_HOUSEHOLD) {
      throw new HttpRefusal(403, refuseWith("not-owner", "refused-share"));
    }
    if (!origins.isShared) {
      const secret = await households.newCookie(MACHINE_HOUSEHOLD);
      await share();
      setCookie(reply, secret);
    }
    return sessionOf(request, MACHINE_HOUSEHOLD);
  });

  app.post("/household-key", async (request) => {
    const household = await households.required(request.headers);
    await countNewKey(request);
    return { key: await households.newLinkKey(household, PHONE_LINK_MS) };
  });

  app.post("/join", async (request, reply) => {
    const body = joinBody.safeParse(request.body);
    if (!body.success)
      throw new HttpRefusal(400, refuse("bad-request", "To join, send a link's key."));
    const household = await households.ofLink(body.data.key.trim());
    if (!household) {
      throw new HttpRefusal(403, refuseWith("bad-key", "refused-old-link"));
    }
    const { own } = body.data;
    const present = await households.ofBrowser(request.headers);
    const former = present === household ? undefined : present;
    // The terminal plays in the machine's household, so that never moves.
    const canBring = former !== MACHINE_HOUSEHOLD;
    const belongings = former !== undefined && own === "ask" && (await host.belongingsOf(former));
    if (belongings && (belongings.players.length > 0 || belongings.hasGames)) {
      const { error } = refuseWith("has-own", "refused-has-own");
      return reply.code(409).send({ ...error, ...belongings, canBring });
    }
    await countNewKey(request);
    if (former !== undefined && own === "bring" && canBring) {
      const merged = await host.mergeHouseholds(former, household);
      if (!merged.ok) throw new HttpRefusal(409, merged);
      await households.moveBrowsers(former, household);
      reconnect(former);
    } else if (present !== household) {
      setCookie(reply, await households.newCookie(household));
    }
    return sessionOf(request, household);
  });
}
