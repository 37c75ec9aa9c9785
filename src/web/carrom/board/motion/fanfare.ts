// The short tunes for a win and a slam.
import { audio } from "../../../shell/audio.ts";

/** Each note's start in seconds, and its semitones above the first. */
// oxfmt-ignore
const TUNES = {
  win: [[0, 0], [0.13, 4], [0.26, 7], [0.42, 12]],
  slam: [[0, 0], [0.09, 2], [0.18, 4], [0.27, 7], [0.36, 9], [0.45, 12], [0.72, 7], [0.72, 12], [0.72, 16]],
} as const;

const FIRST_PITCH = 523.25;
/** A struck wooden bar: each overtone's multiple of the pitch, strength, and seconds to fade. */
// oxfmt-ignore
const OVERTONES = [[1, 0.16, 0.22], [4, 0.04, 0.05]] as const;

export function playFanfare(kind: keyof typeof TUNES): void {
  const context = audio();
  if (!context) return;
  for (const [delay, semitones] of TUNES[kind]) {
    const start = context.currentTime + delay;
    for (const [multiple, strength, fade] of OVERTONES) {
      const frequency = FIRST_PITCH * multiple * 2 ** (semitones / 12);
      const bar = new OscillatorNode(context, { frequency });
      const level = new GainNode(context, { gain: 0 });
      level.gain.setTargetAtTime(strength, start, 0.002).setTargetAtTime(0, start + 0.01, fade);
      bar.connect(level).connect(context.destination);
      bar.start(start);
      bar.stop(start + 7 * fade);
    }
  }
}
