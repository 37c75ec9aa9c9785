import { useEffect } from "preact/hooks";

/** Keeps the screen on. Plain HTTP has no way to. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    function request(): void {
      lock = lock.then((held) =>
        document.hidden || held?.released === false
          ? held
          : navigator.wakeLock.request("screen").catch(() => undefined),
      );
    }
    // A browser drops the lock when the tab is hidden, and may grant it only after a touch.
    const chances = ["visibilitychange", "pointerup"];
    request();
    for (const chance of chances) document.addEventListener(chance, request);
    return () => {
      for (const chance of chances) document.removeEventListener(chance, request);
      void lock.then((held) => held?.release());
    };
  }, [isWanted]);
}
