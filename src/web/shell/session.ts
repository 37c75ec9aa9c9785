import { signal } from "@preact/signals";
import { ok, type Refusal, type Result } from "../../core/index.ts";
import { ANSWER_TIMEOUT_MS, offline } from "../../host/api/index.ts";
import { phrase } from "../../words/index.ts";
import { linkOf } from "./address.ts";
import { remembered } from "./remembered.ts";

/** Who this browser is to the server. */
export interface BrowserSession {
  /** It belongs to the machine's own household. */
  readonly owner: boolean;
  readonly sharing: boolean;
  /** Where friends reach this server, while it is shared. */
  readonly inviteOrigin: string | null;
}

export const session = signal<BrowserSession | null>(null);

const wasOwner = remembered("was-owner", false);

export const OWNER_POINTER = phrase("shell-owner-pointer");

/** A guest who is probably the owner, after a restart with sharing on. */
export function mayBeLockedOut(): boolean {
  return session.value?.owner === false && (wasOwner.value || location.hostname === "localhost");
}

async function request<Value>(name: string, body?: object): Promise<Result<Value>> {
  const post = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(`/api/${name}`, {
      ...(body && post),
      signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS),
    });
    const answer: unknown = await response.json();
    return response.ok ? ok(answer as Value) : { ok: false, error: answer as Refusal };
  } catch {
    return offline();
  }
}

async function renew(name: string, body?: object): Promise<Result<BrowserSession>> {
  const answer = await request<BrowserSession>(name, body);
  if (!answer.ok) return answer;
  session.value = answer.value;
  wasOwner.value ||= answer.value.owner;
  return answer;
}

/** A first visit is given a cookie, and must ask again to show that the browser keeps it. */
export async function openSession(): Promise<Result<BrowserSession>> {
  const first = await renew("session?confirm");
  return !first.ok && first.error.code === "no-cookies" ? renew("session?confirm") : first;
}

/** `own` says what to do about this browser's players and games. Without it they stay behind. */
export function joinHousehold(key: string, own?: "ask" | "bring"): Promise<Result<BrowserSession>> {
  return renew("join", { key, own });
}

export function startSharing(): Promise<Result<BrowserSession>> {
  return renew("share", {});
}

export function householdKey(): Promise<Result<{ key: string }>> {
  return request("household-key", {});
}

/**
 * A link to a page for other people: at the shared address, while sharing is on. Call it while
 * rendering, so that the link is drawn again when the session comes.
 */
export function sharedAddress(path: string): string {
  const origin = session.value?.inviteOrigin;
  return origin ? origin + path : linkOf(path);
}
