import { afterEach, expect, test, vi } from "vitest";
import { rememberedPerTab } from "./remembered.ts";

function storage(items = new Map()) {
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
}

afterEach(() => vi.unstubAllGlobals());

test("a reload keeps a tab's own work, and a new tab finds the latest", () => {
  vi.stubGlobal("localStorage", storage(new Map([["parlour.work", '"released"']])));
  const [first, second] = [storage(), storage()];
  const inTab = (tab) => {
    vi.stubGlobal("sessionStorage", tab);
    return rememberedPerTab("work", "");
  };
  expect(inTab(first).value).toBe("released");
  inTab(second).value = "second's";
  expect(inTab(first).value).toBe("released");
  inTab(first).value = "first's";
  expect([inTab(second).value, inTab(storage()).value]).toEqual(["second's", "first's"]);
});

test("work that can't be saved is reported, and stays in the page", () => {
  vi.stubGlobal("localStorage", undefined);
  const onUnsaved = vi.fn();
  const work = rememberedPerTab("work", "", undefined, onUnsaved);
  work.value = "new";
  expect([work.value, onUnsaved.mock.calls.length]).toEqual(["new", 1]);
});
