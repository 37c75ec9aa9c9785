// Synthesises the sounds of a stroke, and plays them.
import { PHYSICS } from "../../../../carrom/index.ts";
import { seededRandom } from "../../../../core/index.ts";
import { audio } from "../../../shell/audio.ts";
import type { Sound } from "./stroke-animation.ts";

/** One way in which a struck thing rings: hertz, seconds to fade to a third, and strength. */
type Resonance = readonly [pitch: number, fade: number, strength: number];

interface SoundRecipe {
  readonly resonances: readonly Resonance[];
  /** Seconds for the noise of the contact to fade to a third. */
  readonly scrape: number;
  /** Each knock's start in seconds, and its strength. */
  readonly knocks: readonly (readonly [start: number, strength: number])[];
}

// Hard little discs click high and briefly; the frame booms through the plywood; and a net gives
// a soft thump, after the piece has rattled on the pocket's rim.
// oxfmt-ignore
const RECIPES: Readonly<Record<Sound["kind"], SoundRecipe>> = {
  disc: { resonances: [[1180, 0.007, 0.3], [2350, 0.009, 0.5], [3720, 0.006, 0.4], [5900, 0.003, 0.2]], scrape: 0.0012, knocks: [[0, 1]] },
  frame: { resonances: [[175, 0.03, 0.45], [410, 0.02, 0.45], [860, 0.012, 0.35], [1900, 0.005, 0.2]], scrape: 0.002, knocks: [[0, 1]] },
  pocket: { resonances: [[130, 0.04, 0.5], [290, 0.025, 0.4], [1500, 0.005, 0.2]], scrape: 0.006, knocks: [[0, 0.5], [0.07, 1], [0.15, 0.35]] },
  flick: { resonances: [[520, 0.008, 0.3], [1450, 0.005, 0.25]], scrape: 0.003, knocks: [[0, 0.7]] },
};

const SAMPLE_RATE = 32_000;

/** A sound's samples, each between -1 and 1. */
export function waveOf(kind: Sound["kind"]): Float32Array<ArrayBuffer> {
  const { resonances, scrape, knocks } = RECIPES[kind];
  const random = seededRandom(1);
  const ringing = 6 * Math.max(...resonances.map(([, fade]) => fade));
  const seconds = ringing + Math.max(...knocks.map(([start]) => start));
  const knockAt = (time: number): number =>
    resonances.reduce(
      (sum, [pitch, fade, strength]) =>
        sum + strength * Math.sin(2 * Math.PI * pitch * time) * Math.exp(-time / fade),
      (random.fraction() - 0.5) * Math.exp(-time / scrape),
    );
  const knock = Float32Array.from({ length: ringing * SAMPLE_RATE }, (_, index) =>
    knockAt(index / SAMPLE_RATE),
  );
  return Float32Array.from({ length: seconds * SAMPLE_RATE }, (_, index) =>
    Math.tanh(
      knocks.reduce(
        (sum, [start, strength]) =>
          sum + strength * (knock[index - Math.round(start * SAMPLE_RATE)] ?? 0),
        0,
      ),
    ),
  );
}

/** From 0 to 1. A drop is heard even if the piece only crept in. */
export function loudnessOf({ kind, speed }: Sound): number {
  const force = Math.min(1, speed / PHYSICS.maxSpeed) ** 0.6;
  return kind === "pocket" ? 0.55 + 0.45 * force : force;
}

/** A break has dozens of impacts in one frame, and an ear can tell only a few apart. */
const MOST_AT_ONCE = 3;
const VOLUME = 0.5;

const buffers = new Map<Sound["kind"], AudioBuffer>();

function bufferOf(kind: Sound["kind"]): AudioBuffer {
  let buffer = buffers.get(kind);
  if (!buffer) {
    const wave = waveOf(kind);
    buffer = new AudioBuffer({ length: wave.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(wave, 0);
    buffers.set(kind, buffer);
  }
  return buffer;
}

/** Makes the sounds ahead of time, so that no frame of a stroke has to. */
export function prepareSounds(): void {
  for (const kind of ["flick", "disc", "frame", "pocket"] as const) bufferOf(kind);
}

export function playSounds(sounds: readonly Sound[]): void {
  const context = audio();
  if (!context) return;
  const loudest = sounds.toSorted((a, b) => loudnessOf(b) - loudnessOf(a)).slice(0, MOST_AT_ONCE);
  for (const [order, sound] of loudest.entries()) {
    const loudness = loudnessOf(sound);
    // A harder knock is brighter, and no two are quite alike.
    const playbackRate = 0.86 + 0.2 * loudness + 0.1 * Math.random();
    const source = new AudioBufferSourceNode(context, {
      buffer: bufferOf(sound.kind),
      playbackRate,
    });
    source.connect(new GainNode(context, { gain: VOLUME * loudness })).connect(context.destination);
    source.start(context.currentTime + order * 0.005);
  }
}
