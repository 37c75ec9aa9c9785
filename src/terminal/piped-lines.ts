import { decodeText, wideEncoding } from "../protocol/decode-text.ts";

/** Far longer than any command. The rest of a longer line is dropped, so memory stays bounded. */
export const MAX_LINE_LENGTH = 10_000;

/** The lines of a pipe or a redirected file, each as soon as it ends, in any usual encoding. */
export async function* pipedLines(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let wide: InstanceType<typeof TextDecoder> | null | undefined;
  let unfinished = "";
  let afterReturn = false;
  // Narrow text is held as one character a byte until its line is whole.
  const decoded = (line: string): string => (wide ? line : decodeText(Buffer.from(line, "latin1")));
  for await (const chunk of input) {
    if (wide === undefined) {
      const encoding = wideEncoding(chunk);
      wide = encoding ? new TextDecoder(encoding) : null;
    }
    const text = wide?.decode(chunk, { stream: true }) ?? chunk.toString("latin1");
    const fresh = afterReturn ? text.replace(/^\n/, "") : text;
    afterReturn = text.endsWith("\r");
    const lines = (unfinished + fresh)
      .split(/\r\n?|\n/)
      .map((line) => line.slice(0, MAX_LINE_LENGTH));
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield decoded(line);
  }
  if (unfinished !== "") yield decoded(unfinished);
}
