/** The UTF-16 encoding that text starting with these bytes is in, if any. */
export function wideEncoding(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return undefined;
}

/** A text file as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252, BOM or none. */
export function decodeText(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Streaming avoids a fast path in some Node versions that reads this encoding as Latin-1.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
