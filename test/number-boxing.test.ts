import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

/** The fields of a program's own points that V8 stops storing as doubles when `code` runs. */
function fieldsBoxedBy(code: string): string[] {
  const input = `
    const assigned = {};
    assigned.x = 0.5;
    assigned.y = 0.5;
    globalThis.points = [
      { x: 0.5, y: 0.5 },
      { x: 0.5, y: 0.5, z: 0.5 },
      { x: 0.5, y: 0.5, vx: 0.5, vy: 0.5 },
      assigned,
    ];
    ${code}`;
  const trace = execFileSync(process.execPath, ["--trace-generalization", "--input-type=module"], {
    cwd: new URL("..", import.meta.url),
    input,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  return [...new Set(trace.match(/(?<=\[generalizing\])v?[xy](?=:d\{[^}]*\}->t)/g))];
}

test("V8's trace shows a field being boxed", () => {
  expect(fieldsBoxedBy("globalThis.shape = { x: {}, y: {} };")).toEqual(["x", "y"]);
});

test.each(["carrom", "craps", "lab"])("importing parlour/%s boxes no point's numbers", (name) => {
  expect(fieldsBoxedBy(`await import("parlour/${name}");`)).toEqual([]);
});

test("nor does checking a position and playing a stroke", () => {
  const code = `
    const { setupFor, simulate } = await import("parlour/carrom");
    const pieces = [{ colour: "white", x: 0.5, y: 0.5 }, { colour: "black", x: 90.5, y: 0.5 }];
    pieces.push({ colour: "queen", x: -90.5, y: 0.5 });
    setupFor("family", { position: { pieces } });
    simulate(pieces, { x: 0.5, y: -252.6, vx: 0.5, vy: 900.5 });`;
  expect(fieldsBoxedBy(code)).toEqual([]);
});
