// Friends on different browsers must see one game, so the physics must agree to the last bit.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { runInNewContext } from "node:vm";
import { expect, test } from "@playwright/test";
import { build } from "vite";
import { mixedScenes } from "../../src/carrom/physics/scenes.fixture.ts";

const STROKES = 1000;
const SHELLS = [
  { engine: "JavaScriptCore", command: "jsc", debian: "libjavascriptcoregtk-4.0-bin" },
  { engine: "SpiderMonkey", command: "js102", debian: "libmozjs-102-dev" },
];

/** A script whose value is every stroke's result as JSON, which keeps each number's bits. */
async function strokesScript() {
  const entry = path.resolve(import.meta.dirname, "../../src/carrom/physics/simulate.ts");
  const built = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, minify: false, lib: { entry, name: "physics", formats: ["iife"] } },
  });
  const [bundle] = [built].flat().flatMap((each) => ("output" in each ? each.output[0].code : []));
  // The scenes are made with sines and cosines, so they are made once, here.
  const scenes = JSON.stringify(mixedScenes(STROKES));
  return `(() => {
    ${bundle}
    return JSON.stringify(${scenes}.map(({ coins, strike }) => physics.simulate(coins, strike)));
  })()`;
}

function expectSameAsNode(script: string, json: string) {
  const texts = (all: string): string[] =>
    JSON.parse(all).map((one: unknown) => JSON.stringify(one));
  const [inNode, there] = [texts(runInNewContext(script)), texts(json)];
  expect(new Set(there).size).toBe(STROKES);
  expect(there.flatMap((text, stroke) => (text === inNode[stroke] ? [] : stroke))).toEqual([]);
}

test("1,000 strokes give identical bits in Node and Chromium", async ({ page }) => {
  const script = await strokesScript();
  expectSameAsNode(script, await page.evaluate<string>(script));
});

for (const { engine, command, debian } of SHELLS) {
  test(`1,000 strokes give identical bits in Node and ${engine}`, async () => {
    const script = await strokesScript();
    const file = test.info().outputPath("strokes.js");
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, `print(${script});`);
    const { error, stdout, stderr } = spawnSync(command, [file], {
      encoding: "utf8",
      maxBuffer: 1e8,
    });

    if (error && "code" in error && error.code === "ENOENT") {
      const absence = `${engine} was not compared: ${command} (Debian's ${debian}) is not on the PATH.`;
      if (process.env["CI"]) throw new Error(absence);
      console.warn(absence);
      test.skip(true, absence);
    }
    expect(stdout, stderr).toMatch(/^\[/);
    expectSameAsNode(script, stdout);
  });
}
