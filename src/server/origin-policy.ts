import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import type { Refusal } from "../core/index.ts";
import { phrase, refusalOf } from "../words/index.ts";

const LOOPBACK_NAME = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const PROXY_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];
const VIRTUAL_INTERFACE =
  /^(docker|br-|veth|virbr|vmnet|vbox|bridge|u?tun|tap|wg|zt)|virtual|vmware/i;

const WRONG_HOST: Refusal = refusalOf("wrong-host", phrase("refused-not-shared"));
const WRONG_ORIGIN: Refusal = refusalOf("wrong-origin", phrase("refused-origin"));

/** The address that the rest of the home most likely knows this machine by. */
export function homeAddress(interfaces = networkInterfaces()): string | undefined {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .filter(({ address }) => !address.startsWith("169.254."))
      .map(({ address }) => ({
        address,
        doubt: (VIRTUAL_INTERFACE.test(name) ? 2 : 0) + (address.startsWith("192.168.") ? 0 : 1),
      })),
  );
  return candidates.toSorted((a, b) => a.doubt - b.doubt)[0]?.address;
}

function addressed({ host = "" }: IncomingHttpHeaders): URL | undefined {
  const isPlain = /^[\w.:[\]-]+$/.test(host) && URL.canParse(`http://${host}`);
  return isPlain ? new URL(`http://${host}`) : undefined;
}

/** Who may reach this server, and by which names. */
export class OriginPolicy {
  readonly publicUrl: URL | undefined;
  /** Whether it listens on every interface, and not just on loopback. */
  isOnNetwork: boolean;
  port = 0;

  constructor(isOnNetwork: boolean, publicUrl: URL | undefined) {
    this.isOnNetwork = isOnNetwork;
    this.publicUrl = publicUrl;
  }

  /** A tunnel's traffic comes from loopback, so once this is true only a secret proves anything. */
  get isShared(): boolean {
    return this.isOnNetwork || this.publicUrl !== undefined;
  }

  get localOrigin(): string {
    return `http://localhost:${this.port}`;
  }

  get networkOrigin(): string | undefined {
    const address = this.isOnNetwork ? homeAddress() : undefined;
    return address && `http://${address}:${this.port}`;
  }

  inviteOrigin(headers: IncomingHttpHeaders): string | null {
    if (!this.isShared) return null;
    if (this.publicUrl) return this.publicUrl.origin;
    const url = addressed(headers);
    if (url && !LOOPBACK_NAME.test(url.hostname)) return url.origin;
    return this.networkOrigin ?? this.localOrigin;
  }

  /** Whether a request comes from this machine, through no proxy, to the address in invitations. */
  isInvitedFromHere({ headers, socket }: IncomingMessage): boolean {
    const url = addressed(headers);
    const { localAddress, remoteAddress } = socket;
    const isDirect = url?.host === `${localAddress}:${this.port}` && remoteAddress === localAddress;
    if (!isDirect || PROXY_HEADERS.some((name) => name in headers)) return false;
    return url.origin === (this.publicUrl?.origin ?? this.networkOrigin);
  }

  /** Whether the browser is on HTTPS, with a proxy or tunnel in between. */
  isSecure(headers: IncomingHttpHeaders): boolean {
    if (this.publicUrl?.protocol !== "https:") return false;
    return headers["x-forwarded-proto"] === "https" || this.#isPublic(headers);
  }

  /** Host keeps out a stranger's name that points here, and Origin keeps out a stranger's page. */
  refusalOf(headers: IncomingHttpHeaders): Refusal | undefined {
    const url = addressed(headers);
    if (!url || !(this.#isPublic(headers) || this.#answersTo(url.hostname))) return WRONG_HOST;
    // Without this, a tunnel to an unshared server would make every visitor its owner.
    if (!this.isShared && PROXY_HEADERS.some((name) => name in headers)) return WRONG_HOST;
    const { origin } = headers;
    if (origin === undefined || origin === this.publicUrl?.origin) return undefined;
    return origin === url.origin && !this.isSecure(headers) ? undefined : WRONG_ORIGIN;
  }

  #isPublic(headers: IncomingHttpHeaders): boolean {
    const [url, { publicUrl }] = [addressed(headers), this];
    if (!url || url.hostname !== publicUrl?.hostname) return false;
    // Proxies drop or add ports freely. On this machine's own names, the port is all that differs.
    return !this.#answersTo(url.hostname) || url.port === publicUrl.port;
  }

  #answersTo(name: string): boolean {
    if (LOOPBACK_NAME.test(name)) return true;
    if (!this.isOnNetwork) return false;
    const machine = hostname().toLowerCase();
    return isIP(name.replace(/^\[|\]$/g, "")) !== 0 || [machine, `${machine}.local`].includes(name);
  }
}
