// As much of a browser as the server can see: a cookie, requests and sockets, all on loopback.
import { request, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { io } from "socket.io-client";
import { expect, onTestFinished } from "vitest";

type Headers = Record<string, string>;

export class Browser {
  cookie = "";
  readonly port: number;
  readonly #headers: Headers;

  constructor(port: number, headers: Headers = {}) {
    this.port = port;
    this.#headers = headers;
  }

  get(path: string, headers: Headers = {}) {
    return this.send("GET", path, headers);
  }

  post(path: string, body: unknown = {}, headers: Headers = {}) {
    const json = { "content-type": "application/json" };
    return this.send("POST", path, { ...json, ...headers }, JSON.stringify(body));
  }

  async send(method: string, path: string, more: Headers, payload?: string) {
    const headers = { cookie: this.cookie, ...this.#headers, ...more };
    const options = { host: "127.0.0.1", port: this.port, method, path, headers, agent: false };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(options, resolve).on("error", reject).end(payload);
    });
    const bytes = await buffer(response);
    const got = response.headers;
    this.cookie = got["set-cookie"]?.[0].split(";")[0] ?? this.cookie;
    const isJson = got["content-type"]?.includes("json");
    const body = isJson ? JSON.parse(String(bytes)) : String(bytes);
    return { status: response.statusCode, headers: got, body, bytes };
  }

  /** Opens a socket with the cookie that it has. */
  async dial(more: Headers = {}) {
    const socket = io(`http://127.0.0.1:${this.port}`, {
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
      extraHeaders: { cookie: this.cookie, ...this.#headers, ...more },
    });
    onTestFinished(() => void socket.close());
    const notices = [];
    socket.on("notice", (notice) => notices.push(notice));
    const ended = new Promise((resolve) => socket.once("disconnect", resolve));
    await new Promise<void>((resolve, reject) => {
      socket.once("connect", resolve).once("connect_error", reject);
    });
    const call = (name: unknown, argument: unknown = {}) =>
      socket.emitWithAck("call", name, argument);
    /** A call that must succeed. */
    async function ask(name: string, argument?: object) {
      const answer = await call(name, argument);
      expect(answer.error).toBeUndefined();
      return answer.value;
    }
    return { socket, notices, ended, call, ask };
  }

  /** What the page does when it loads. */
  async visit() {
    expect((await this.get("/api/session")).status).toBe(200);
    return this.dial();
  }
}

export type Line = Awaited<ReturnType<Browser["dial"]>>;

export async function namesAt(line: Line) {
  return (await line.ask("players")).map(({ name }) => name);
}

/** Seats a new player at craps, at a table of their own unless one is named. */
export async function sit(line: Line, name: string, tableId?: string) {
  const { id: playerId } = await line.ask("addPlayer", { name });
  const place = await (tableId
    ? line.ask("takeSeat", { tableId, playerId })
    : line.ask("sitAtCraps", { playerId }));
  await line.ask("watch", { tableId: place.tableId });
  return { playerId, place };
}

export const BET = { type: "bet", wagers: [{ kind: "pass", amount: 10 }] };
