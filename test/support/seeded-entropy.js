// Loaded into a server under test, so that its dice and its racks are the same in every run.
// The product has no such switch, since a host could cheat their friends with it.
import { webcrypto } from "node:crypto";
import { seededRandom } from "../../dist/core/index.js";

// The first rolls are 7, 9, 3 and 7.
const random = seededRandom(2);

webcrypto.getRandomValues = (words) => {
  words.set(Array.from(words, () => random.below(2 ** 32)));
  return words;
};
