// Parlour as users install it: outside the checkout, from a packed file and from a git URL.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT, toolPath } from "../../scripts/lib/run.js";
import { FILE_LIST, integrityOf } from "../../src/commands/site-files.ts";
import { scratchFolder } from "../support/command.ts";

const NODES = [process.execPath, ...(process.env["PARLOUR_NODES"]?.split(path.delimiter) ?? [])];

const PROGRAM = `
import { PHYSICS, simulate } from "parlour/carrom";
import * as craps from "parlour/craps";
import * as lab from "parlour/lab";
const rest = simulate([{ colour: "white", x: 200, y: 0 }], { x: 0, y: 0, vx: 0, vy: 300 });
const expected: number = (300 * 300) / (2 * PHYSICS.friction * PHYSICS.gravity);
// @ts-expect-error: this fails to be an error if the types are missing.
export const wrong: string = rest.striker.y;
console.log(Math.abs(rest.striker.y - expected) < 1e-9, Object.keys({ ...craps, ...lab }).length > 0);
`;

function succeed(program, args, options) {
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: "utf8", ...options });
  expect(status, `${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return { stdout, stderr };
}

const npm = (args, cwd) =>
  succeed(process.execPath, [process.env["npm_execpath"], ...args], { cwd });

function packedFile(folder) {
  const { stdout } = npm(["pack", "--json", "--pack-destination", folder], ROOT);
  return path.join(folder, JSON.parse(stdout)[0].filename);
}

describe.each([
  ["npm pack", packedFile],
  ["a git URL", () => `git+${pathToFileURL(ROOT).href}`],
])("installed from %s", (_, source) => {
  const cwd = scratchFolder();
  const env = { ...process.env, PARLOUR_DATABASE: "", PARLOUR_DATA: path.join(cwd, "my data") };
  const main = path.join(cwd, "node_modules", "parlour", "dist", "main.js");
  let installing;

  beforeAll(() => {
    writeFileSync(path.join(cwd, "package.json"), '{ "private": true, "type": "module" }');
    installing = npm(["install", source(cwd)], cwd);
    writeFileSync(path.join(cwd, "program.ts"), PROGRAM);
    const strictly = ["--strict", "--module", "nodenext", "program.ts"];
    succeed(process.execPath, [toolPath("typescript"), ...strictly], { cwd });
  });
  afterAll(() => rmSync(cwd, { recursive: true, force: true }));

  test("it warns of no engine, and the command is linked", () => {
    expect(installing.stderr).not.toContain("EBADENGINE");
    expect(npm(["exec", "--no", "--", "parlour", "--version"], cwd).stdout).toMatch(/^\d+\.\d+\./);
  });

  describe.each(NODES.filter(Boolean))("on %s", (node) => {
    test("the library runs", () => {
      expect(succeed(node, ["program.js"], { cwd }).stdout).toBe("true true\n");
    });

    test("craps is played and saved", () => {
      const args = [main, "craps", "--player", "Ann", "--new", "--json", "--dice", "3-4"];
      expect(succeed(node, args, { cwd, env, input: "pass 10\nroll\n" }).stderr).toBe("");
      const { stdout } = succeed(node, [main, "players", "--json"], { cwd, env });
      expect(JSON.parse(stdout)).toMatchObject([{ name: "Ann", total: 110 }]);
    });

    test("the lab answers exactly, and in threads", () => {
      for (const method of ["exact", "simulate"]) {
        const args = [main, "lab", "pass", "--method", method, "--threads", "2", "--json"];
        const { results } = JSON.parse(succeed(node, args, { cwd, env }).stdout);
        expect(Math.abs(results[0].mean - 298.12)).toBeLessThan(1);
      }
    });

    test("the static site is written, whole", () => {
      expect(succeed(node, [main, "site", "site"], { cwd, env }).stdout).toContain("the site in");
      const read = (file) => readFileSync(path.join(cwd, "site", file));
      const { files } = JSON.parse(read(FILE_LIST).toString());
      expect(Object.keys(files)).toEqual(expect.arrayContaining(["index.html", "sw.js"]));
      for (const [file, hash] of Object.entries(files)) expect(integrityOf(read(file))).toBe(hash);
    });

    test("both games are served", async () => {
      const server = spawn(node, [main, "--no-open", "--port", "0"], { cwd, env });
      try {
        let origin;
        for await (const line of createInterface(server.stdout)) {
          if ((origin = /http:\/\/localhost:\d+/.exec(line)?.[0])) break;
        }
        for (const page of ["/carrom", "/craps", "/lab"]) {
          const html = await (await fetch(origin + page)).text();
          const script = await fetch(origin + /src="([^"]+\.js)"/.exec(html)?.[1]);
          expect(script.headers.get("content-type")).toContain("javascript");
        }
      } finally {
        server.kill();
        await once(server, "exit");
      }
    });
  });
});
