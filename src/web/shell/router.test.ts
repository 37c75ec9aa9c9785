import { beforeEach, expect, test, vi } from "vitest";

/** A tab's history. Like a browser's, it goes back a moment after it is asked. */
let entries: { url: URL; state: unknown }[];
let at: number;
let onPopState: () => void;

function address(): string {
  return entries[at]!.url.href.replace("http://parlour", "");
}

function entry(state: unknown, to: string): (typeof entries)[number] {
  return { url: new URL(to, entries[at]!.url), state: structuredClone(state) };
}

/** Loads the router afresh, as a reload does. */
async function load(): Promise<typeof import("./router.ts")> {
  vi.resetModules();
  const router = await import("./router.ts");
  router.followLinks();
  return router;
}

beforeEach(() => {
  entries = [{ url: new URL("http://parlour/players/1"), state: null }];
  at = 0;
  vi.stubGlobal("scrollTo", () => {});
  vi.stubGlobal("addEventListener", (type: string, listener: () => void) => {
    if (type === "popstate") onPopState = listener;
  });
  vi.stubGlobal("location", new Proxy({}, { get: (_, key: keyof URL) => entries[at]!.url[key] }));
  vi.stubGlobal("history", {
    get state() {
      return entries[at]!.state;
    },
    get length() {
      return entries.length;
    },
    pushState(state: unknown, _: string, to: string) {
      entries = [...entries.slice(0, at + 1), entry(state, to)];
      at++;
    },
    replaceState: (state: unknown, _: string, to: string) => (entries[at] = entry(state, to)),
    go: (steps: number) =>
      queueMicrotask(() => {
        at += steps;
        onPopState();
      }),
  });
});

async function back(...parameters: Parameters<Awaited<ReturnType<typeof load>>["goBack"]>) {
  (await load()).goBack(...parameters);
  await Promise.resolve();
  return address();
}

test("Back retraces the screens, across reloads, past the steps that each took", async () => {
  const { navigate } = await load();
  navigate("/carrom/review/a");
  navigate("#7", { replace: true });
  navigate("/carrom/practice#position");
  navigate("?show=help");
  navigate("/carrom/practice", { replace: true });
  expect(await back("/carrom")).toBe("/carrom/review/a#7");
  expect(await back("/carrom")).toBe("/players/1");
});

test("a link opened directly goes to its fallback, which doesn't lead back to it", async () => {
  (await load()).navigate("?show=help");
  expect(await back("/carrom")).toBe("/carrom");
  expect(await back("/")).toBe("/");
});

test("a screen that took a sheet's place goes back to the screen under the sheet", async () => {
  const { navigate } = await load();
  navigate("/craps/t/a");
  navigate("?show=menu");
  navigate("/craps/lesson", { replace: true });
  expect(await back("/")).toBe("/craps/t/a");
});

test("Back passes over the paths that it is told to", async () => {
  const { navigate } = await load();
  navigate("/carrom/t/a");
  navigate("/carrom/t/rematch");
  expect(await back("/", (path) => path.startsWith("/carrom/t/"))).toBe("/players/1");
});

test("a double tap goes back once", async () => {
  const { navigate, goBack } = await load();
  navigate("/carrom");
  navigate("/carrom/practice");
  goBack("/");
  goBack("/");
  await Promise.resolve();
  expect(address()).toBe("/carrom");
});

test("closing a step goes back over it, or takes its place if it was opened directly", async () => {
  const { navigate, closeStep } = await load();
  navigate("/carrom?more=help", { replace: true });
  closeStep("/carrom");
  expect([address(), at]).toEqual(["/carrom", 0]);
  navigate("/carrom?more=help");
  closeStep("/carrom");
  await Promise.resolve();
  expect([address(), at]).toEqual(["/carrom", 0]);
});
