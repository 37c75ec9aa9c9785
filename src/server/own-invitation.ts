// The owner's cookie belongs to localhost, and an invitation names another address. So a browser
// on this machine that opens one is sent by way of localhost, to see whether it is the owner's.
import type { FastifyInstance, FastifyRequest } from "fastify";
import { MACHINE_HOUSEHOLD, type Host } from "../host/index.ts";
import type { Households } from "./households.ts";
import type { OriginPolicy } from "./origin-policy.ts";

const INVITATION = /^\/(carrom|craps)\/t\/[\w-]+$/;
const DETOUR = "/own-invitation";

interface DetourOptions {
  readonly host: Host;
  readonly origins: OriginPolicy;
  readonly households: Households;
}

export function leadOwnerHome(
  app: FastifyInstance,
  { host, origins, households }: DetourOptions,
): void {
  async function mayBeOwner({ url, headers, raw }: FastifyRequest): Promise<boolean> {
    const isPage = INVITATION.test(url) && headers.accept?.includes("text/html");
    if (!isPage || !origins.isInvitedFromHere(raw)) return false;
    const household = await households.ofBrowser(headers);
    if (household === undefined) return true;
    if (household === MACHINE_HOUSEHOLD) return false;
    return (await host.belongingsOf(household)).players.length === 0;
  }

  app.addHook("onRequest", async (request, reply) => {
    // If the database fails, the page itself says so.
    if (!(await mayBeOwner(request).catch(() => false))) return undefined;
    return reply.redirect(origins.localOrigin + DETOUR + request.url);
  });

  app.get(`${DETOUR}/*`, async ({ url, headers }, reply) => {
    const table = url.slice(DETOUR.length);
    if (!INVITATION.test(table)) return reply.callNotFound();
    const household = await households.ofBrowser(headers).catch(() => undefined);
    if (household === MACHINE_HOUSEHOLD) return reply.redirect(table);
    // The query ends the detour, and the page then drops it.
    return reply.redirect(`${origins.inviteOrigin(headers)}${table}?guest`);
  });
}
