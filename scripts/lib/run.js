import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";

export const ROOT = path.resolve(import.meta.dirname, "../..");

/**
 * Set-up talks on standard error and reads nothing, so that a piped game keeps its streams.
 * @type {import("node:child_process").SpawnSyncOptions}
 */
export const ASIDE = { stdio: ["ignore", 2, 2] };

/**
 * Runs a program in the project's folder, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * The script behind a package's command. Node runs it directly, so no shell is involved.
 * @param {string} packageName
 * @returns {string}
 */
export function toolPath(packageName) {
  const folder = path.join(ROOT, "node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
  return path.join(folder, typeof bin === "string" ? bin : Object.values(bin)[0]);
}

/**
 * @param {string} packageName
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function runTool(packageName, args, options) {
  run(process.execPath, [toolPath(packageName), ...args], options);
}

/**
 * Runs a tool as set-up does, without waiting for it. Resolves with whether it succeeded.
 * @param {string} packageName
 * @param {string[]} args
 */
export async function startTool(packageName, args) {
  const tool = spawn(process.execPath, [toolPath(packageName), ...args], { cwd: ROOT, ...ASIDE });
  const [status] = await once(tool, "exit");
  return status === 0;
}

/**
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function runNpm(args, options) {
  const npm = process.env["npm_execpath"];
  if (npm?.endsWith("npm-cli.js")) run(process.execPath, [npm, ...args], options);
  else run("npm", args, { shell: process.platform === "win32", ...options });
}
