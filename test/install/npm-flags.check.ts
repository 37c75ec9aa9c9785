// Older npm in PowerShell drops the `--` before a script's flags, so these tests leave it out.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/lib/run.js";
import { testFolder } from "../server/fixtures.ts";

function npm(line, env = {}) {
  return spawnSync(`npm ${line}`, {
    shell: true,
    cwd: ROOT,
    env: { ...process.env, PARLOUR_DATABASE: "", PARLOUR_DATA: testFolder(), ...env },
    encoding: "utf8",
  });
}

// A server that starts by mistake stops at this database, before it listens.
const NO_SERVER = { PARLOUR_DATABASE: "mysql://none" };

test.each([
  ["start --share", "--share", 'npm start "--" --share'],
  ["start --port 8000 --no-open", "--port and --no-open", 'npm start "--" --port <n> --no-open'],
  ["start --public-url=https://localhost", "--public-url", 'npm start "--" --public-url <url>'],
  ["run craps --json", "--json", 'npm run craps "--" --json'],
  ["run parlour --port 8000", "--port", 'npm run parlour "--" --port <n>'],
  ["run parlour lab pass --seed 3", "--seed", 'npm run parlour "--" lab … --seed <n>'],
])("npm %s stops, and says how to type it", (line, flags, advice) => {
  const { status, stderr } = npm(line, NO_SERVER);
  expect(stderr).toContain(`npm kept ${flags} for itself`);
  expect(stderr).toContain(`  ${advice}\n`);
  expect(status).toBe(1);
});

test.each([
  ['run --silent parlour "--" odds --json', {}],
  ["run --silent --json parlour -- odds --json", {}],
  ["run --silent --yes --no-color parlour -- odds --json", { npm_config_port: "80" }],
])("npm %s gets its flag through", (line, env) => {
  const { status, stdout, stderr } = npm(line, env);
  expect(status, stderr).toBe(0);
  expect(() => JSON.parse(stdout)).not.toThrow();
});

test("npm's own proxy setting is not taken for a lost --proxy", () => {
  const settings = { npm_config_proxy: "http://127.0.0.1:9", npm_config_update_notifier: "false" };
  const { status, stdout, stderr } = npm("start --silent -- --help", settings);
  expect(status, stderr).toBe(0);
  expect(stdout).toContain("--proxy <addresses>");
});
