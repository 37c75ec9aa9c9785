// `parlour site FOLDER`, as built.
import * as fs from "node:fs";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { FILE_LIST, integrityOf } from "../src/commands/site-files.ts";
import { writeSite as copySite } from "../src/commands/site-folder.ts";
import { runParlour, scratchFolder } from "./support/command.ts";
import { BUILT_SITE } from "./support/file-server.ts";

let scratch: string;
let folder: string;

beforeEach(() => {
  scratch = scratchFolder();
  folder = path.join(scratch, "my site");
});
afterEach(() => fs.rmSync(scratch, { recursive: true, force: true }));

const writeSite = (to = folder) => runParlour(scratch, ["site", to]);

function put(file: string, text: string) {
  fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
  fs.writeFileSync(path.join(folder, file), text);
}

function contentsOf(root: string) {
  const names = fs.readdirSync(root, { recursive: true, encoding: "utf8" });
  const hashOf = (file: string) =>
    fs.statSync(file).isFile() ? integrityOf(fs.readFileSync(file)) : "folder";
  return Object.fromEntries(names.map((name) => [name, hashOf(path.join(root, name))]));
}

function putEarlierSite() {
  const texts = { "index.html": "old page", "assets/old.js": "old script", "gone/a.txt": "a" };
  for (const [file, text] of Object.entries(texts)) put(file, text);
  const files = Object.entries(texts).map(([file, text]) => [file, integrityOf(text)]);
  put(FILE_LIST, JSON.stringify({ files: Object.fromEntries(files) }));
}

test("it writes the site into a new folder, and says what to do next", async () => {
  const { status, stdout } = await writeSite();
  expect(status).toBe(0);
  expect(stdout).toContain(`python3 -m http.server --bind 127.0.0.1 --directory "${folder}"`);
  expect(contentsOf(folder)).toEqual(contentsOf(BUILT_SITE));
});

test("it replaces an earlier site, and leaves nothing of it", async () => {
  putEarlierSite();
  const { ino } = fs.statSync(folder);
  expect((await writeSite()).stdout).toContain("Replaced the site");
  expect(contentsOf(folder)).toEqual(contentsOf(BUILT_SITE));
  expect(fs.statSync(folder).ino, "a server running in it is undisturbed").toBe(ino);
});

test("it finishes what an interrupted run began", async () => {
  putEarlierSite();
  put("assets/newer.js", "moved in");
  const files = { "assets/newer.js": integrityOf("moved in") };
  put(`.parlour-site-new/${FILE_LIST}`, JSON.stringify({ files }));
  expect((await writeSite()).status).toBe(0);
  expect(contentsOf(folder)).toEqual(contentsOf(BUILT_SITE));
});

test.each([
  ["somebody else's page", false, "index.html", "index.html"],
  ["somebody else's list", false, FILE_LIST, FILE_LIST],
  ["a file added to a site", true, "CNAME", "CNAME"],
  ["a file among a site's assets", true, "assets/photo.jpg", "assets/photo.jpg"],
  ["a hidden folder", true, ".git/HEAD", ".git"],
  ["a site's page that was edited", true, "index.html", "a changed index.html"],
])("it refuses a folder with %s, and changes nothing", async (_, isSite, file, named) => {
  if (isSite) putEarlierSite();
  put(file, "mine");
  const before = contentsOf(folder);
  const { status, stderr } = await writeSite();
  expect(status).toBe(1);
  expect(stderr).toContain(`holds ${named}, which Parlour did not write`);
  expect(contentsOf(folder)).toEqual(before);
});

test("it refuses a file, and a path through one", async () => {
  put("notes.txt", "mine");
  const file = path.join(folder, "notes.txt");
  expect((await writeSite(file)).stderr).toContain("is a file. Name a new or empty folder.");
  expect((await writeSite(path.join(file, "site"))).stderr).toContain("a part of that path is a");
});

test("a copy that fails part way leaves the earlier site as it was", () => {
  const damaged = path.join(scratch, "damaged");
  fs.cpSync(BUILT_SITE, damaged, { recursive: true });
  fs.rmSync(path.join(damaged, "sw.js"));
  putEarlierSite();
  const before = contentsOf(folder);
  expect(() => copySite(damaged, folder)).toThrow("ENOENT");
  expect(contentsOf(folder)).toEqual(before);
});

test("the site has no address from the root and no socket, and the served app no worker", () => {
  const textsIn = (root: string) =>
    Object.keys(contentsOf(root))
      .filter((file) => /\.(html|css|js|webmanifest)$/.test(file))
      .map((file) => [file, fs.readFileSync(path.join(root, file), "utf8")] as const);
  const having = (root: string, pattern: RegExp) =>
    textsIn(root).flatMap(([file, text]) => (pattern.test(text) ? [file] : []));
  const served = path.join(BUILT_SITE, "../web");
  const needsServer = /["'`(]\/(assets|icons|api)\/|(src|href)="\/|url\(["']?\/|socket\.io/;
  expect(having(BUILT_SITE, needsServer)).toEqual([]);
  expect(having(served, needsServer)).not.toEqual([]);
  expect(having(served, /serviceWorker/)).toEqual([]);
  expect(having(BUILT_SITE, /serviceWorker/)).not.toEqual([]);
});
