import { ok, type Refusal, type Result } from "../../core/index.ts";
import {
  type Backups,
  backupTooLarge,
  MAX_GUEST_BACKUP_BYTES,
  offline,
} from "../../host/api/index.ts";
import { session } from "./session.ts";

/** There is no time limit, since a large file takes long to send and to check. */
async function send<Value>(
  address: string,
  options: RequestInit,
  read: (response: Response) => Promise<Value>,
): Promise<Result<Value>> {
  try {
    const response = await fetch(address, options);
    return response.ok
      ? ok(await read(response))
      : { ok: false, error: (await response.json()) as Refusal };
  } catch {
    return offline();
  }
}

export const serverBackups: Backups = {
  backUp: () => send("/api/backup", {}, (response) => response.text()),
  async restore(file, choice) {
    // A server that refuses in mid-upload looks to the page like a lost connection.
    if (session.value?.owner === false && file.length > MAX_GUEST_BACKUP_BYTES)
      return backupTooLarge(MAX_GUEST_BACKUP_BYTES);
    const post = {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: file as BodyInit,
    };
    return send(`/api/restore${choice ? `?conflicts=${choice}` : ""}`, post, (response) =>
      response.json(),
    );
  },
};
