import { expect, it } from "vitest";
import { columns, wrap } from "./layout.ts";
import { createStyle, wantsColour } from "./style.ts";

it("aligns columns by what shows, whatever the colours and scripts", () => {
  const { good } = createStyle(true);
  const rows = [
    ["名前", good("$5")],
    ["Zoe\u0308", "$100"],
  ];
  expect(columns(rows, ["left", "right"])).toEqual([
    `名前    \x1b[32m$5\x1b[39m`,
    "Zoe\u0308   $100",
  ]);
});

it("wraps between words", () => {
  expect(wrap("seven out, line away", 10)).toEqual(["seven out,", "line away"]);
});

it.each([
  [true, {}, true],
  [false, {}, false],
  [true, { NO_COLOR: "1" }, false],
  [true, { NO_COLOR: "" }, true],
  [true, { TERM: "dumb" }, false],
  [true, { FORCE_COLOR: "0" }, false],
  [false, { FORCE_COLOR: "1" }, true],
  [true, { NO_COLOR: "1", FORCE_COLOR: "1" }, false],
])("colours a stream with isTTY %s and %j: %s", (isTTY, env, wanted) => {
  expect(wantsColour({ isTTY }, env)).toBe(wanted);
});
