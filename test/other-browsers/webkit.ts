// WebKitGTK, by plain WebDriver. It needs a display.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { freePort } from "../server/postgres.ts";
import { WINDOW, type Driver } from "./driver.ts";

const FLAGS = ["--automation", "--enable-dns-prefetching=false"];

const ENVIRONMENT = {
  // A bare machine's locale. Pages get the language "C", which Intl refuses. Plain C gives en-US.
  LC_ALL: "C.UTF-8",
  LANGUAGE: "",
  WEBKIT_DISABLE_DMABUF_RENDERER: "1",
  ...(process.getuid?.() === 0 && { WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1" }),
};

export async function launchWebKit(): Promise<Driver> {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    env: { ...process.env, ...ENVIRONMENT },
    stdio: "ignore",
  });
  await once(driver, "spawn");
  process.once("exit", () => driver.kill());

  async function send(method: string, path: string, body?: object) {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, ...(body && { body: JSON.stringify(body) }) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => send("GET", "/status")).toPass({ timeout: 30_000 });
  const { sessionId } = await send("POST", "/session", {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": { args: FLAGS } } },
  });
  const command = (name: string, body: object) =>
    send("POST", `/session/${sessionId}/${name}`, body);
  await command("window/rect", WINDOW);

  return {
    goto: (url) => command("url", { url }),
    evaluate: (expression) => command("execute/sync", { script: `return ${expression}`, args: [] }),
    click({ x, y }, hold) {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pause", duration: hold },
        { type: "pointerUp", button: 0 },
      ];
      return command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    async close() {
      await send("DELETE", `/session/${sessionId}`).finally(() => driver.kill());
    },
  };
}
