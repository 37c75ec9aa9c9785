// Fastify's hooks never see a WebSocket, so its handshake is checked here.
import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { ok, refuse, type Refused, type Result } from "../core/index.ts";
import { refuseWith } from "../words/index.ts";
import type { Client, Clients } from "./clients.ts";
import type { Households } from "./households.ts";
import { MAX_CLIENT_CONNECTIONS, MAX_CONNECTIONS } from "./limits.ts";
import { TRY_AGAIN } from "./log.ts";
import type { OriginPolicy } from "./origin-policy.ts";

export interface Visitor {
  readonly household: string;
  readonly client: Client;
}

export class HandshakeGuard {
  readonly #origins: OriginPolicy;
  readonly #clients: Clients;
  readonly #households: Households;
  readonly #open = new Set<Socket>();

  constructor(origins: OriginPolicy, clients: Clients, households: Households) {
    this.#origins = origins;
    this.#clients = clients;
    this.#households = households;
  }

  async check(request: IncomingMessage, now: number): Promise<Result<Visitor>> {
    const { headers, socket } = request;
    const refusal = this.#origins.refusalOf(headers);
    if (refusal) return { ok: false, error: refusal };
    const client = this.#clients.of(request, now);
    if (socket.destroyed || !client.handshakes.take(now)) return { ok: false, error: TRY_AGAIN };
    const full = this.checkRoom(client);
    if (full) return full;
    // Counted before anything is awaited, or a crowd of handshakes would all pass.
    client.connections += 1;
    this.#open.add(socket);
    socket.once("close", () => {
      client.connections -= 1;
      this.#open.delete(socket);
    });
    const household = await this.#households.ofBrowser(headers);
    if (!household) return refuse("no-session", "Ask for /api/session first.");
    return ok({ household, client });
  }

  checkRoom({ connections }: Client): Refused | undefined {
    if (connections < MAX_CLIENT_CONNECTIONS && this.#open.size < MAX_CONNECTIONS) return undefined;
    const key =
      connections < MAX_CLIENT_CONNECTIONS ? "refused-server-tabs" : "refused-network-tabs";
    return refuseWith("too-many-connections", key);
  }

  dropEveryone(): void {
    for (const socket of this.#open) socket.destroy();
  }
}
