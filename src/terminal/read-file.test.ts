import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { readUserFile } from "./read-file.ts";

const folder = mkdtempSync(join(tmpdir(), "parlour-files-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content) {
  writeFileSync(join(folder, "file"), content);
  return readUserFile(join(folder, "file"), "roll log", 2000);
}

it("reads a file as Windows saves it, up to the limit", async () => {
  expect(await read(Buffer.from("\ufeff6 8", "utf16le"))).toEqual({ ok: true, value: "6 8" });
  expect((await read("7".repeat(2000))).value).toHaveLength(2000);
});

it("says why a file can't be read", async () => {
  expect((await read("7".repeat(2001))).error.message).toMatch(/roll log .* over 2 kB\.$/);
  expect((await read("PK\x03\x04\x14\0\0\0")).error.message).toContain("isn't text");
  expect((await readUserFile(folder, "table", 9)).error.message).toContain("it is a folder");
  expect((await readUserFile(join(folder, "none"), "table", 9)).error.code).toBe("no-file");
});
