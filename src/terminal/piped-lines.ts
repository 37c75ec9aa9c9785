import { NOT_TEXT, restoreApostrophes } from "../protocol/lost-characters.ts";

/** Far longer than any command. The rest of a longer line is dropped, so memory stays bounded. */
export const MAX_LINE_LENGTH = 10_000;

/** The lines of a pipe or a redirected file, each as soon as it ends. It decodes as `decodeText` does. */
export async function* pipedLines(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  // Loaded late, so that a game at a keyboard starts without it.
  const { getBOMEncoding, TextDecoder } = await import("@exodus/bytes/encoding-lite.js");
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = "";
  let afterReturn = false;
  for await (const chunk of input) {
    const isFirst = !decoder;
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    const text = decoder.decode(chunk, { stream: true });
    if (isFirst && text.slice(0, 2).includes("\0")) {
      throw new Error(`The input ${NOT_TEXT}. Send it as UTF-8.`);
    }
    const fresh = afterReturn ? text.replace(/^\n/, "") : text;
    afterReturn = text.endsWith("\r");
    const lines = (unfinished + fresh)
      .split(/\r\n?|\n/)
      .map((line) => line.slice(0, MAX_LINE_LENGTH));
    unfinished = lines.pop() ?? "";
    yield* lines.map(restoreApostrophes);
  }
  unfinished += decoder?.decode() ?? "";
  if (unfinished !== "") yield restoreApostrophes(unfinished);
}
