// Calling a player back to a game with friends, and keeping their screen on while they wait.
import { useEffect } from "preact/hooks";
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
    titleAlert.value = "Your turn";
    return () => void (titleAlert.value = "");
  }, [isYourTurn]);
}

/** A browser drops the lock when the tab is hidden, and has none on plain HTTP. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
