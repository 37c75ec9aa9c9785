import { expect, test } from "vitest";
import { decodeText } from "./decode-text.ts";

const TEXT = "don’t pass – café";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a BOM", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16 with a BOM", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16 without one", Buffer.from(TEXT, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from("don\x92t pass \x96 caf\xe9", "latin1")],
])("%s reads as the same text", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});
