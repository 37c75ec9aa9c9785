import { audio } from "../../shell/audio.ts";

/** A hand bell's partials: hertz, loudness, and seconds to fade. Loud enough for a hall. */
const PARTIALS = [
  [880, 0.4, 0.5],
  [1765, 0.2, 0.3],
  [2430, 0.12, 0.15],
] as const;
const SECONDS_APART = 0.55;

export function ringBell(times: number): void {
  navigator.vibrate?.(Array.from({ length: 2 * times - 1 }, () => 275));
  const context = audio();
  if (!context) return;
  for (let ring = 0; ring < times; ring++) {
    const start = context.currentTime + ring * SECONDS_APART;
    for (const [frequency, gain, fade] of PARTIALS) {
      const tone = new OscillatorNode(context, { frequency });
      const volume = new GainNode(context, { gain: 0 });
      volume.gain.setTargetAtTime(gain, start, 0.002);
      volume.gain.setTargetAtTime(0, start + 0.02, fade);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + 3);
    }
  }
}
