import type { IncomingHttpHeaders } from "node:http";
import { fastifyCookie } from "@fastify/cookie";
import { MACHINE_HOUSEHOLD, type Environment } from "../host/index.ts";
import type { OriginPolicy } from "./origin-policy.ts";

export const COOKIE_NAME = "parlour";

/** Where the digests of secrets are kept. A link's key has an `until`, and a browser's has none. */
export interface Keys {
  add(digest: string, household: string, now: number, until: number | null): Promise<void>;
  find(digest: string): Promise<{ household: string; until: number | null } | undefined>;
  forgetLapsed(now: number): Promise<void>;
}

export function secretIn(headers: IncomingHttpHeaders): string | undefined {
  return fastifyCookie.parse(headers.cookie ?? "")[COOKIE_NAME];
}

/** Says whose browser is calling. A link's key is no cookie: it is traded for one while it lasts. */
export class Households {
  readonly #keys: Keys;
  readonly #environment: Environment;
  readonly #origins: OriginPolicy;

  constructor(keys: Keys, environment: Environment, origins: OriginPolicy) {
    this.#keys = keys;
    this.#environment = environment;
    this.#origins = origins;
  }

  async ofBrowser(headers: IncomingHttpHeaders): Promise<string | undefined> {
    if (!this.#origins.isShared) return MACHINE_HOUSEHOLD;
    const secret = secretIn(headers);
    const key = secret ? await this.#keys.find(this.#environment.digest(secret)) : undefined;
    return key?.until === null ? key.household : undefined;
  }

  async ofLink(secret: string): Promise<string | undefined> {
    const key = await this.#keys.find(this.#environment.digest(secret));
    return key?.until && key.until > this.#environment.now() ? key.household : undefined;
  }

  newHousehold(): string {
    return this.#environment.newId();
  }

  newCookie(household: string): Promise<string> {
    return this.#newSecret(household, null);
  }

  newLinkKey(household: string, lifetime: number): Promise<string> {
    return this.#newSecret(household, this.#environment.now() + lifetime);
  }

  async #newSecret(household: string, until: number | null): Promise<string> {
    const secret = this.#environment.newId();
    await this.#keys.add(
      this.#environment.digest(secret),
      household,
      this.#environment.now(),
      until,
    );
    return secret;
  }
}
