import { expect, test, vi } from "vitest";
import { addressIn, hrefOf } from "./address.ts";

vi.mock("./has-server.ts", () => ({ hasServer: false }));

const SITE = "https://example.org/games/index.html?from=chat";

function opened(href: string): string {
  const { pathname, search, hash } = addressIn(new URL(href, SITE));
  return pathname + search + hash;
}

test.each([
  "/",
  "/carrom/t/abc",
  "/craps/t/abc?show=own-table&table=Ann%27s%21",
  "/carrom/review/abc#3",
  "/lab?x=1#strategy=pass+5%0A%23+why!&rolls=9",
])("on the static site, %s comes back from its link", (address) => {
  expect(hrefOf(address).lastIndexOf("#")).toBe(0);
  expect(opened(hrefOf(address))).toBe(address);
});

test.each([
  ["", "/"],
  ["#craps", "/craps"],
  ["#/lab#rolls=9", "/lab#rolls=9"],
  ["#//elsewhere.example/x", "/elsewhere.example/x"],
])("the typed link %j opens %s", (href, address) => {
  expect(opened(href)).toBe(address);
});
