// Installs and builds only what is out of date. It runs before any package is there.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ASIDE, ROOT, runNpm, startTool } from "./run.js";

const BUNDLES = /** @type {const} */ ([
  "vite.config.ts",
  "vite.site.config.ts",
  "vite.terminal.config.ts",
]);

/** @param {string} file */
const inRoot = (file) => path.join(ROOT, file);

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(inRoot(file), "utf8"));

/** Whether npm's own list of what it installed has every package that the lock file requires. */
function isInstalled() {
  if (!existsSync(inRoot("node_modules/.package-lock.json"))) return false;
  const installed = readJson("node_modules/.package-lock.json").packages;
  return Object.entries(readJson("package-lock.json").packages).every(
    ([name, { version, optional }]) => !name || optional || installed[name]?.version === version,
  );
}

function sourceFingerprint() {
  const files = ["src", "scripts"].flatMap((folder) =>
    readdirSync(inRoot(folder), { recursive: true, encoding: "utf8" }).map((file) =>
      path.join(folder, file),
    ),
  );
  const hash = createHash("sha256");
  for (const file of ["package-lock.json", "tsconfig.json", ...BUNDLES, ...files]) {
    const stats = statSync(inRoot(file));
    if (stats.isFile()) hash.update(`${file} ${stats.size} ${stats.mtimeMs}\n`);
  }
  return hash.digest("hex");
}

function ensureInstalled() {
  if (isInstalled()) return;
  console.error("Installing Parlour's packages…");
  // The flags undo what an outer `npm install --global` or `--omit=dev` passes down.
  runNpm(["ci", "--include=dev", "--global=false", "--ignore-scripts", "--no-audit"], ASIDE);
}

/** The packages, and the one source file that is made from another. */
export async function prepareSource() {
  ensureInstalled();
  const { generateEnglish } = await import("../words/generate-english.js");
  generateEnglish();
}

/** @param {string} config */
const bundle = (config) => startTool("vite", ["build", "--config", config]);

async function build() {
  console.error("Building Parlour…");
  rmSync(inRoot("dist"), { recursive: true, force: true });
  const { writeTypefaces } = await import("./typefaces.js");
  await writeTypefaces();
  const [served, site, terminal] = BUNDLES;
  const succeeded = await Promise.all([
    // The terminal's bundle replaces a file that tsc writes.
    startTool("typescript", ["-p", "."]).then((isCompiled) => isCompiled && bundle(terminal)),
    bundle(served),
    bundle(site),
  ]);
  if (succeeded.includes(false)) process.exit(1);
}

export async function setUp() {
  await prepareSource();
  const stamp = inRoot("dist/source.stamp");
  const fingerprint = sourceFingerprint();
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return;
  await build();
  writeFileSync(stamp, fingerprint);
}
