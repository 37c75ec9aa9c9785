import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** UTF-8, or the UTF-16 that a byte order mark names. A byte that fits neither becomes U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
