import { seedWords } from "../../src/core/index.ts";

const TOTALS = Int32Array.from({ length: 36 }, (_, at) => 2 + Math.floor(at / 6) + (at % 6));

/**
 * The yardstick: draws fair dice as the lab does (xoshiro128**, one word for both dice, with
 * rejection) and only adds them up. `rolls` must be few enough for the sum to fit in 31 bits.
 */
export function bareLoop(seed: number, rolls: number): number {
  const words = Int32Array.from(seedWords(seed));
  const totals = TOTALS;
  let a = words[0]!;
  let b = words[1]!;
  let c = words[2]!;
  let d = words[3]!;
  let sum = 0;
  for (let left = rolls | 0; left > 0;) {
    const scaled = Math.imul(b, 5);
    const word = Math.imul((scaled << 7) | (scaled >>> 25), 9) >>> 0;
    const shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = (d << 11) | (d >>> 21);
    // A figure, not a constant, which V8 doesn't always fold, and which can halve the speed.
    if (word >= 0xffff_fffc) continue;
    sum = (sum + totals[word % 36]!) | 0;
    left = (left - 1) | 0;
  }
  return sum;
}
