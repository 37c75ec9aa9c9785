import { createReadStream } from "node:fs";
import { ok, printable, refuse, type Result } from "../core/index.ts";
import { NOT_TEXT } from "../protocol/lost-characters.ts";

const PROBLEMS = new Map([
  ["ENOENT", "there is no such file"],
  ["ENOTDIR", "there is no such file"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission is denied"],
  ["EPERM", "permission is denied"],
]);

/** One byte more than the limit at most, so that a pipe or an endless device is cut short too. */
async function readBytes(path: string, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of createReadStream(path, { end: limit })) chunks.push(chunk);
  return Buffer.concat(chunks);
}

function sizeInWords(bytes: number): string {
  return bytes >= 1e6 ? `${Math.round(bytes / 1e6)} MB` : `${Math.round(bytes / 1e3)} kB`;
}

/**
 * The text of a user's file. `kind` names it in a refusal
 * ("roll log"), whose code is "no-file" when nothing is at the path. `limit` is in bytes.
 */
export async function readUserFile(
  path: string,
  kind: string,
  limit: number,
): Promise<Result<string>> {
  const failed = (code: string, reason: string): Result<string> =>
    refuse(code, `Can't read the ${kind} "${printable(path)}": ${reason}.`);
  let bytes: Buffer;
  try {
    bytes = await readBytes(path, limit);
  } catch (error) {
    const code = error instanceof Error && "code" in error ? String(error.code) : "unknown";
    const isMissing = code === "ENOENT" || code === "ENOTDIR";
    return failed(isMissing ? "no-file" : "unreadable", PROBLEMS.get(code) ?? `error ${code}`);
  }
  if (bytes.length > limit) return failed("too-large", `it is over ${sizeInWords(limit)}`);
  // Loaded late, so that a game with no file to read starts without it.
  const { decodeText } = await import("../protocol/decode-text.ts");
  const text = decodeText(bytes);
  const isBinary = text.includes("\0") || text.startsWith("PK\x03\x04");
  return isBinary ? failed("not-text", `it ${NOT_TEXT}. Save it as UTF-8 text or CSV`) : ok(text);
}
