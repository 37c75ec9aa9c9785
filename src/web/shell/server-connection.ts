import { signal } from "@preact/signals";
import { io } from "socket.io-client";
import { ok } from "../../core/index.ts";
import type {
  CallResult,
  CallArgument,
  CallName,
  Connection,
  Notice,
} from "../../host/api/index.ts";
import { browserEnvironment } from "./environment.ts";
import { succeeded } from "./messages.tsx";
import { takeSecret } from "./router.ts";
import { joinHousehold, OFFLINE, openSession } from "./session.ts";

const ANSWER_TIMEOUT_MS = 8000;
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 3000;

/** Doing one of these twice would show, so a lost answer is reported, not asked for again. */
const UNREPEATABLE = new Set<CallName>(["addPlayer", "startCarrom", "undoStroke", "removePlayer"]);

export const connectionStatus = signal<"connecting" | "online" | "offline">("connecting");

const listeners = new Set<(notice: Notice) => void>();
const socket = io({ transports: ["websocket"], autoConnect: false, reconnection: false });
let failures = 0;

function backOff(attempt: number): Promise<void> {
  const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** attempt);
  return new Promise((resolve) => setTimeout(resolve, longest * (0.5 + Math.random() / 2)));
}

/** Every attempt starts with the session: a restarted server may now want a cookie. */
async function connect(): Promise<void> {
  const key = takeSecret("join");
  if (key !== null) succeeded(await joinHousehold(key));
  if ((await openSession()).ok) socket.connect();
  else await reconnect();
}

async function reconnect(): Promise<void> {
  connectionStatus.value = "offline";
  await backOff(failures++);
  void connect();
}

function tell(notice: Notice): void {
  for (const listener of listeners) listener(notice);
}

socket.on("notice", tell);
socket.on("connect_error", reconnect);
socket.on("disconnect", reconnect);
socket.on("connect", () => {
  failures = 0;
  connectionStatus.value = "online";
  tell({ type: "reconnected" });
});

/** Drops a line that may be dead, or that belongs to the household that this browser has left. */
export function redial(): void {
  if (socket.connected) socket.disconnect();
}

async function online(): Promise<void> {
  if (!socket.connected) await new Promise<void>((resolve) => socket.once("connect", resolve));
}

/** Waits out a lost connection, so a move made during one lands when it is back. */
async function call<Name extends CallName>(
  name: Name,
  argument: CallArgument<Name>,
): Promise<CallResult<Name>> {
  if (name === "signal") {
    socket.volatile.emit("call", name, argument, () => {});
    return ok(null) as CallResult<Name>;
  }
  for (let attempt = 0; ; attempt++) {
    await online();
    try {
      const asked = socket.timeout(ANSWER_TIMEOUT_MS).emitWithAck("call", name, argument);
      const answer: CallResult<Name> = await asked;
      if (answer.ok || answer.error.code !== "try-again" || UNREPEATABLE.has(name)) return answer;
    } catch {
      redial();
      if (UNREPEATABLE.has(name)) return OFFLINE;
    }
    await backOff(attempt);
  }
}

/** Dials the host on the server. */
export function connectToServer(): Connection {
  addEventListener("offline", redial);
  addEventListener("hashchange", () => location.hash.startsWith("#join=") && location.reload());
  void connect();
  return {
    call,
    listen(listener: (notice: Notice) => void): () => void {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    newId: () => browserEnvironment.newId(),
    close: async () => listeners.clear(),
  };
}
