export interface Random {
  /** A whole number from 0 up to but not including `limit` (at most 2³²), without bias. */
  below(limit: number): number;
  /** A number from 0 up to but not including 1. */
  fraction(): number;
}

const WORD = 0x1_0000_0000;

/** Makes a `Random` from any source of unsigned 32-bit words. */
export function randomFromWords(nextWord: () => number): Random {
  return {
    below(limit: number): number {
      const fairWords = WORD - (WORD % limit);
      let word = nextWord();
      while (word >= fairWords) word = nextWord();
      return word % limit;
    },
    fraction: () => nextWord() / WORD,
  };
}

/** MurmurHash3's finaliser: one changed bit changes about half of the result's. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** State word 1, 2, 3 or 4 of xoshiro128** for a seed. Each stream of a seed is independent. */
export function seedWord(seed: number, stream: number, lane: number): number {
  const low = seed | 0;
  const high = (seed / WORD) | 0;
  // Each sum is cut to 32 bits at once, as a wider one may be boxed on the heap.
  const mixed = scramble(scramble((low + Math.imul(lane, 0x9e3779b9)) | 0) ^ high);
  return scramble((mixed + stream) | 0);
}

export function seedWords(seed: number, stream = 0): [number, number, number, number] {
  const word = (lane: number): number => seedWord(seed, stream, lane);
  return [word(1), word(2), word(3), word(4)];
}

/** Blackman and Vigna's xoshiro128**: the same numbers for a seed on every engine. */
export function seededRandom(seed: number, stream = 0): Random {
  let [a, b, c, d] = seedWords(seed, stream);
  return randomFromWords(() => {
    const scaled = Math.imul(b, 5);
    const word = Math.imul((scaled << 7) | (scaled >>> 25), 9) >>> 0;
    const shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = (d << 11) | (d >>> 21);
    return word;
  });
}
