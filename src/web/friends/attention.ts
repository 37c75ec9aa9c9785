// Calling a player back to a game with friends.
import { useEffect } from "preact/hooks";
import { phrase } from "../../words/index.ts";
import { audio } from "../shell/audio.ts";
import { titleAlert } from "../shell/title.ts";

/** Two notes a fifth apart, in hertz. */
const CHIME = [659, 988];

function chime(): void {
  const context = audio();
  if (!context) return;
  CHIME.forEach((frequency, note) => {
    const start = context.currentTime + note * 0.13;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setTargetAtTime(0.12, start, 0.004);
    volume.gain.setTargetAtTime(0, start + 0.03, 0.16);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 1);
  });
}

export function useTurnAlert(isYourTurn: boolean): void {
  useEffect(() => {
    if (!isYourTurn) return undefined;
    chime();
    titleAlert.value = phrase("game-your-turn");
    return () => void (titleAlert.value = "");
  }, [isYourTurn]);
}
