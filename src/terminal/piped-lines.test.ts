import fc from "fast-check";
import { expect, it } from "vitest";
import { MAX_LINE_LENGTH, pipedLines } from "./piped-lines.ts";

async function linesOf(bytes, chunkSize) {
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
  }
  const lines = [];
  for await (const line of pipedLines(chunks())) lines.push(line);
  return lines;
}

it("gives the same lines however they are encoded, ended and cut into chunks", async () => {
  const line = fc
    .string({ unit: fc.constantFrom("a", "6", " ", "’", "ë", "🎲") })
    .map((text) => `>${text}`);
  const encodings = [
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\ufeff${text}`),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.array(line, { minLength: 1 }),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.constantFrom(...encodings),
      fc.integer({ min: 2, max: 9 }),
      async (lines, ending, encode, size) => {
        expect(await linesOf(encode(lines.join(ending)), size)).toEqual(lines);
      },
    ),
  );
});

it("restores a Windows-1252 apostrophe, keeps blank lines and cuts endless ones", async () => {
  const bytes = Buffer.from(`don\x92t\n\n${"x".repeat(MAX_LINE_LENGTH * 3)}\nroll\n`, "latin1");
  expect(await linesOf(bytes, 4096)).toEqual(["don't", "", "x".repeat(MAX_LINE_LENGTH), "roll"]);
});

it("names UTF-16 with no byte order mark as the cause", async () => {
  await expect(linesOf(Buffer.from("roll\n", "utf16le"), 4096)).rejects.toThrow("UTF-16");
});
