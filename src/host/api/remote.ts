// The connection to a host across a socket. Pages and the benchmark both use it.
import type { Socket } from "socket.io-client";
import { ok, type Refusal, type Refused, type Result } from "../../core/index.ts";
import { refuseWith } from "../../words/index.ts";
import { ANSWER_TIMEOUT_MS, CALL_PATIENCE_MS, SLOW_ANSWER_MS } from "../limits.ts";
import type { CallArgument, CallName, CallResult, Connection, Notice } from "./connection.ts";
import { Listeners } from "./listeners.ts";

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 3000;

/** For Socket.IO's `io`. This class does the reconnecting, since each dial needs a session first. */
export const SOCKET_OPTIONS = {
  transports: ["websocket"],
  forceNew: true,
  reconnection: false,
  timeout: ANSWER_TIMEOUT_MS,
};

export function offline(): Refused {
  return refuseWith("offline", "refused-offline");
}

function unanswered(): Refused {
  return refuseWith("unanswered", "refused-unanswered");
}

/** Dialling again won't cure these, so that waits for `redial`. */
const LASTING = new Set(["no-cookies", "too-many-visitors", "wrong-host", "wrong-origin"]);

function isBusy(refusal: Refusal): boolean {
  return refusal.code === "try-again" && !("outage" in refusal);
}

/** What the player must be told about the connection. */
export interface ConnectionProblem extends Refusal {
  /** The connection is trying again by itself. */
  readonly isRetrying: boolean;
  /** A move waits to be sent or answered. */
  readonly hasMove: boolean;
}

export interface RemoteOptions {
  /** Asks for the session. Every dial starts with it, since a restarted server may want a cookie. */
  openSession(): Promise<Result<unknown>>;
  /** A socket made with `SOCKET_OPTIONS`. */
  newSocket(): Socket;
  newId(): string;
  /** From 0 to 1, so that a crowd doesn't come back all at once. */
  fraction(): number;
  /** Returns the function that cancels it. */
  setTimer(ms: number, then: () => void): () => void;
  /** Hears of each problem, and of `null` when it is over. */
  onProblem?(problem: ConnectionProblem | null): void;
}

export class RemoteConnection implements Connection {
  readonly #options: RemoteOptions;
  readonly #listeners = new Listeners<[Notice]>();
  /** Told when the socket or `#down` changes, to wake the calls that wait. */
  readonly #changes = new Listeners<[]>();
  #socket: Socket | undefined;
  #down: Refused | undefined;
  /** The server says which calls must never be sent twice. Until it has, none is. */
  #unrepeatable: readonly string[] | undefined;
  #slowCalls = 0;
  #moves = 0;
  #isClosed = false;
  #dialNow = (): void => {};

  constructor(options: RemoteOptions) {
    this.#options = options;
    void this.#stayConnected();
  }

  /** Waits out a lost connection or a busy server, for up to `CALL_PATIENCE_MS`. */
  async call<Name extends CallName>(
    name: Name,
    argument: CallArgument<Name>,
  ): Promise<CallResult<Name>> {
    if (name === "signal") {
      this.#socket?.volatile.emit("call", name, argument);
      return ok(null);
    }
    const patience = { isSlow: false, isOver: false };
    const timers = [
      this.#options.setTimer(SLOW_ANSWER_MS, () => {
        patience.isSlow = true;
        this.#count(1, 0);
      }),
      this.#options.setTimer(CALL_PATIENCE_MS, () => {
        patience.isOver = true;
        this.#changes.tell();
      }),
    ];
    const moves = name === "move" ? 1 : 0;
    this.#count(0, moves);
    try {
      return (await this.#send(name, argument, patience)) as CallResult<Name>;
    } finally {
      for (const cancel of timers) cancel();
      this.#count(patience.isSlow ? -1 : 0, -moves);
    }
  }

  listen(listener: (notice: Notice) => void): () => void {
    return this.#listeners.add(listener);
  }

  newId(): string {
    return this.#options.newId();
  }

  /** Starts afresh, as when the network has changed or the browser is in another household. */
  redial(): void {
    if (this.#socket) this.#socket.disconnect();
    else this.#dialNow();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#listeners.clear();
    this.#setDown(refuseWith("closed", "refused-closed"));
    this.redial();
  }

  async #send(
    name: CallName,
    argument: unknown,
    patience: { isOver: boolean },
  ): Promise<Result<unknown>> {
    let mayBeDone = false;
    for (let attempt = 0; ; attempt++) {
      const socket = await this.#openSocket(name, patience);
      if (!socket.ok) return mayBeDone ? unanswered() : socket;
      const asked = socket.value.timeout(ANSWER_TIMEOUT_MS).emitWithAck("call", name, argument);
      const answer: Result<unknown> | undefined = await asked.catch(() => undefined);
      if (answer && (answer.ok || !isBusy(answer.error))) return answer;
      if (!answer) {
        mayBeDone = true;
        socket.value.disconnect();
        if (this.#unrepeatable?.includes(name) ?? true) return unanswered();
      }
      await new Promise<void>((resolve) => this.#options.setTimer(this.#backOff(attempt), resolve));
      if (patience.isOver) return !answer || mayBeDone ? unanswered() : answer;
    }
  }

  /** An unrepeatable call never waits out a known outage, where each further tap would add one. */
  async #openSocket(name: CallName, patience: { isOver: boolean }): Promise<Result<Socket>> {
    for (;;) {
      if (this.#socket?.connected) return ok(this.#socket);
      const down = this.#down;
      if (down && down.error.code !== "offline" && !isBusy(down.error)) return down;
      if (patience.isOver || (down && this.#unrepeatable?.includes(name)))
        return refuseWith("offline", "refused-not-sent");
      await new Promise<void>((resolve) => {
        const stop = this.#changes.add(() => (stop(), resolve()));
      });
    }
  }

  async #stayConnected(): Promise<void> {
    for (let failures = 0; !this.#isClosed; failures++) {
      const dialled = await this.#dial(failures);
      if (dialled.ok) {
        await this.#useUntilDropped(dialled.value);
        failures = 0;
      }
      if (this.#isClosed) return;
      const down = dialled.ok ? offline() : dialled;
      this.#setDown(down);
      await new Promise<void>((resolve) => {
        this.#dialNow = resolve;
        if (!LASTING.has(down.error.code)) this.#options.setTimer(this.#backOff(failures), resolve);
      });
    }
  }

  async #dial(failures: number): Promise<Result<Socket>> {
    const session = await this.#options.openSession();
    if (!session.ok) return session;
    const socket = this.#options.newSocket();
    socket.on("notice", (notice: Notice) => this.#listeners.tell(notice));
    socket.on(
      "hello",
      (hello: { unrepeatable: string[] }) => (this.#unrepeatable = hello.unrepeatable),
    );
    return new Promise((resolve) => {
      socket.once("connect", () => resolve(ok(socket)));
      // A first failure may be a server that stopped between the two steps.
      socket.once("connect_error", () =>
        resolve(failures > 0 ? refuseWith("offline", "refused-no-socket") : offline()),
      );
    });
  }

  async #useUntilDropped(socket: Socket): Promise<void> {
    if (socket.connected && !this.#isClosed) {
      const dropped = new Promise((resolve) => socket.once("disconnect", resolve));
      const wasDown = this.#down !== undefined;
      this.#socket = socket;
      this.#setDown(undefined);
      if (wasDown) this.#listeners.tell({ type: "reconnected" });
      await dropped;
    }
    this.#socket = undefined;
    socket.disconnect();
  }

  #backOff(attempt: number): number {
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** attempt);
    return longest * (0.5 + this.#options.fraction() / 2);
  }

  #setDown(down: Refused | undefined): void {
    this.#down = down;
    this.#count(0, 0);
    this.#changes.tell();
  }

  /** Adds to the calls under way, and reports how the connection stands. */
  #count(slowCalls: number, moves: number): void {
    this.#slowCalls += slowCalls;
    this.#moves += moves;
    const { error } =
      this.#down ?? (this.#slowCalls > 0 ? refuseWith("slow", "refused-slow") : { error: null });
    this.#options.onProblem?.(
      error && { ...error, isRetrying: !LASTING.has(error.code), hasMove: this.#moves > 0 },
    );
  }
}
