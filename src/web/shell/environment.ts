import { randomFromWords } from "../../core/index.ts";
import type { Environment } from "../../host/index.ts";

// `getRandomValues` alone works on a home network's plain HTTP, which is no secure context.
function randomWords(count: number): Uint32Array {
  return crypto.getRandomValues(new Uint32Array(count));
}

export const browserEnvironment: Environment = {
  now: () => Date.now(),
  newId: () => Array.from(randomWords(4), (word) => word.toString(36).padStart(7, "0")).join(""),
  // A host in the page serves one household, so it has nobody to keep a secret from.
  digest: (secret) => secret,
  random: randomFromWords(() => randomWords(1)[0]!),
};
