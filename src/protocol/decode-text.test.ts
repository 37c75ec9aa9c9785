import { expect, test } from "vitest";
import { decodeText } from "./decode-text.ts";

const TEXT = "don’t pass – café";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a BOM", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16 with a BOM", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("%s reads as the same text", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test("a stray byte spoils only itself", () => {
  expect(decodeText(Buffer.concat([Buffer.from(TEXT), Buffer.of(0xa0)]))).toBe(`${TEXT}\ufffd`);
});
