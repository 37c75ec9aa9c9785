import { signal } from "@preact/signals";
import { ok, refuse, type Refusal, type Result } from "../../core/index.ts";

/** Who this browser is to the server. */
export interface Session {
  /** It belongs to the machine's own household. */
  readonly owner: boolean;
  readonly sharing: boolean;
  /** Where friends reach this server, while it is shared. */
  readonly inviteOrigin: string | null;
}

export const session = signal<Session | null>(null);

export const OFFLINE = refuse("offline", "Parlour can't be reached. Is it still running?");

async function request<Value>(name: string, body?: object): Promise<Result<Value>> {
  const post = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(`/api/${name}`, body && post);
    const answer: unknown = await response.json();
    return response.ok ? ok(answer as Value) : { ok: false, error: answer as Refusal };
  } catch {
    return OFFLINE;
  }
}

async function renew(name: string, body?: object): Promise<Result<Session>> {
  const answer = await request<Session>(name, body);
  if (answer.ok) session.value = answer.value;
  return answer;
}

export function openSession(): Promise<Result<Session>> {
  return renew("session");
}

export function joinHousehold(key: string): Promise<Result<Session>> {
  return renew("join", { key });
}

export function startSharing(): Promise<Result<Session>> {
  return renew("share", {});
}

export function householdKey(): Promise<Result<{ key: string }>> {
  return request("household-key", {});
}
