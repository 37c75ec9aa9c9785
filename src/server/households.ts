import type { IncomingHttpHeaders } from "node:http";
import { fastifyCookie } from "@fastify/cookie";
import { MACHINE_HOUSEHOLD, type Environment } from "../host/index.ts";
import { refuseWith } from "../words/index.ts";
import { HttpRefusal } from "./http.ts";
import type { OriginPolicy } from "./origin-policy.ts";

export const COOKIE_NAME = "parlour";
const SECRET = /^[\w-]{22}$/;

/** Where the digests of secrets are kept. A link's key has an `until`, and a browser's has none. */
export interface Keys {
  add(digest: string, household: string, now: number, until: number | null): Promise<void>;
  find(digest: string): Promise<{ household: string; until: number | null } | undefined>;
  move(from: string, to: string): Promise<void>;
  forgetLapsed(now: number, idleSince: number): Promise<void>;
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

  /** For a route that a browser calls only once it has its cookie. */
  async required(headers: IncomingHttpHeaders): Promise<string> {
    const household = await this.ofBrowser(headers);
    if (household) return household;
    throw new HttpRefusal(401, refuseWith("no-session", "refused-no-session"));
  }

  async ofLink(secret: string): Promise<string | undefined> {
    const key = await this.#keys.find(this.#environment.digest(secret));
    return key?.until && key.until > this.#environment.now() ? key.household : undefined;
  }

  /** A cookie's secret that stands for nothing until `register` is given it. */
  newSecret(): string {
    return this.#environment.newId();
  }

  /**
   * The browser's cookie, if this database has never seen it. It may open the browser's players
   * in another database, so it is taken as it is, and never replaced.
   */
  async unknownSecret(headers: IncomingHttpHeaders): Promise<string | undefined> {
    const secret = secretIn(headers);
    if (!secret || !SECRET.test(secret)) return undefined;
    return (await this.#keys.find(this.#environment.digest(secret))) ? undefined : secret;
  }

  /** Makes a new household, named by the digest of the secret that opens it. */
  async register(secret: string): Promise<string> {
    const digest = this.#environment.digest(secret);
    await this.#keys.add(digest, digest, this.#environment.now(), null);
    return digest;
  }

  moveBrowsers(from: string, to: string): Promise<void> {
    return this.#keys.move(from, to);
  }

  newCookie(household: string): Promise<string> {
    return this.#newKey(household, null);
  }

  newLinkKey(household: string, lifetime: number): Promise<string> {
    return this.#newKey(household, this.#environment.now() + lifetime);
  }

  async #newKey(household: string, until: number | null): Promise<string> {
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
