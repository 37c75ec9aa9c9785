import type { CrapsEvent } from "../../../craps/index.ts";
import { audio } from "../../shell/audio.ts";

interface NoiseBurst {
  /** Seconds from now. */
  readonly at: number;
  readonly hertz: number;
  readonly seconds: number;
  readonly loudness: number;
  /** How narrow the band is: a high value rings, and a low one thuds or hisses. */
  readonly ring: number;
}

/** Every sound of the table is a burst of noise through a resonance, dying away. */
function playBurst({ at, hertz, seconds, loudness, ring }: NoiseBurst): void {
  const context = audio();
  if (!context) return;
  const length = Math.ceil(seconds * context.sampleRate);
  const buffer = context.createBuffer(1, length, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length }, (_, i) => (Math.random() * 2 - 1) * (1 - i / length) ** 4),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency: hertz, Q: ring }))
    .connect(new GainNode(context, { gain: loudness }))
    .connect(context.destination);
  source.start(context.currentTime + at);
}

/** Clay on clay: more money makes more clicks. */
function chipSound(amount: number, delay = 0): void {
  const clicks = Math.min(2 + Math.floor(Math.log2(1 + amount / 5)), 8);
  for (let click = 0; click < clicks; click++) {
    const hertz = 3200 + Math.random() * 1500;
    playBurst({ at: delay + click * 0.038, hertz, seconds: 0.035, loudness: 1.1, ring: 7 });
  }
}

/** When the dice strike, as a share of their tumble, and how hard. The second is the far wall. */
const BOUNCES = [
  [0.22, 0.8],
  [0.4, 1.3],
  [0.62, 0.6],
  [0.8, 0.35],
  [0.92, 0.2],
] as const;

export function diceSound(seconds: number): void {
  for (const [share, loudness] of BOUNCES) {
    for (const lag of [0, 0.025 + Math.random() * 0.02]) {
      const at = share * seconds + lag;
      playBurst({ at, hertz: 260, seconds: 0.09, loudness: loudness * 2, ring: 2 });
      playBurst({
        at,
        hertz: 1900 + Math.random() * 700,
        seconds: 0.03,
        loudness: loudness / 2,
        ring: 5,
      });
    }
  }
}

/** Chips put down or picked up. */
export function changeSound(events: readonly CrapsEvent[]): void {
  const moved = events.reduce(
    (sum, event) => sum + (event.type === "staked" ? Math.abs(event.to - event.from) : 0),
    0,
  );
  if (moved > 0) chipSound(moved);
}

/** Winnings paid, losses drawn away across the cloth, and the puck set down. */
export function settlingSound(events: readonly CrapsEvent[]): void {
  const won = events.reduce((sum, event) => sum + (event.type === "won" ? event.net : 0), 0);
  if (won > 0) chipSound(won, 0.05);
  if (events.some(({ type }) => type === "lost")) {
    playBurst({ at: 0.1, hertz: 900, seconds: 0.6, loudness: 0.22, ring: 0.7 });
  }
  if (events.some((event) => event.type === "rolled" && event.point !== event.nextPoint)) {
    playBurst({ at: 0.45, hertz: 520, seconds: 0.08, loudness: 1.6, ring: 3 });
  }
}
