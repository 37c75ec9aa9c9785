import { seedWord } from "../../core/index.ts";

// The dice of the session that this thread is sampling. They are those of core's `seededRandom`,
// with the generator's state in an array that the fast loop can take up and hand back.

const WORDS = new Int32Array(4);
/** The same array. V8 compiles in the address only of one that is not exported. */
export const DICE_WORDS = WORDS;

export function seedDice(seed: number, session: number): void {
  for (let at = 0; at < 4; at++) WORDS[at] = seedWord(seed, session, at + 1);
}

/** One of the 36 throws. */
export function nextThrow(): number {
  for (;;) {
    const a = WORDS[0]!;
    const b = WORDS[1]!;
    const c = WORDS[2]! ^ a;
    const d = WORDS[3]! ^ b;
    WORDS[0] = a ^ d;
    WORDS[1] = b ^ c;
    WORDS[2] = c ^ (b << 9);
    WORDS[3] = (d << 11) | (d >>> 21);
    const scaled = Math.imul(b, 5);
    const word = Math.imul((scaled << 7) | (scaled >>> 25), 9) >>> 0;
    // 2³² leaves 4 over from 36, so the top four words are drawn again.
    if (word < 0xffff_fffc) return (word % 36) | 0;
  }
}
