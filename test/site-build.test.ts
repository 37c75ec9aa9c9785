import { readFileSync } from "node:fs";
import { build } from "vite";
import { expect, test } from "vitest";
import { joinLicences } from "../scripts/site/licences.ts";
import { withoutYamlWriter } from "../scripts/site/without-yaml-writer.ts";
import { readTableFile } from "../src/protocol/craps-table-file.ts";

test("licences with the same terms share one copy, and every notice stays with its own", () => {
  const joined = joinLicences([
    '## a\nCopyright Ann\nPermission is hereby granted "freely".',
    "## b\nCopyright Bo\nPermission is hereby granted on Sundays.",
    "## c\nCopyright Cy\nPermission is hereby granted\n“freely”.",
    "## d\nTerms of its own.",
  ]);
  const sections = joined.split("\n---\n").map((part) => part.match(/Ann|Bo|Cy|freely|Sun|own/g));
  expect(sections).toEqual([["Ann", "Cy", "freely"], ["Bo", "Sun"], ["own"]]);
});

test("a table file reads the same without the YAML library's writer", async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "silent",
    plugins: [withoutYamlWriter],
    build: { write: false, lib: { entry: "src/protocol/craps-table-file.ts", formats: ["es"] } },
  });
  const [{ code }] = output;
  expect(code).not.toContain("Unsupported default string type");
  const bundled = await import(
    `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`
  );
  for (const text of [
    readFileSync("test/formats/fixtures/0.1/table.yaml", "utf8"),
    '{ "minimum": 15, "field": { "12": 3 } }',
    "{ [minimum]: 15, { a: b }: 2 }",
    "fire: !!pairs [{ [4]: 24 }]",
    "fire: !!omap [{ [4]: 24 }, { 5: 1 }, { 5: 1 }]",
    "fire: !!set { [4], 5 }",
    "!!merge <<: { [minimum]: 15 }",
    "minimum: !!binary AAAA\nmaximum: !!timestamp 2001-01-01",
    "minimum: &a 5\nmaximum: *a",
    "minimum: [5",
  ]) {
    expect(bundled.readTableFile(text), text).toEqual(readTableFile(text));
  }
});
