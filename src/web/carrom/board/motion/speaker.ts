import { audio } from "../../../shell/audio.ts";
import { loudnessOf, SAMPLE_RATE, waveOf } from "./sounds.ts";
import type { Sound } from "./stroke-animation.ts";

/** A break has dozens of impacts in one frame, and an ear can part only a few. */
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
