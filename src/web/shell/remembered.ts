import { signal, type Signal } from "@preact/signals";

const PREFIX = "parlour.";

/** What was stored under a key. Storage that is blocked or damaged reads as empty. */
export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "") as unknown;
  } catch {
    return undefined;
  }
}

/** Whether it could be stored: private windows and full disks refuse. */
export function remember(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * A setting that lasts between visits. A stored value that `isValid` rejects (by default, one of
 * another type than `initial`) gives way to `initial`.
 */
export function remembered<Value>(
  key: string,
  initial: Value,
  isValid: (stored: unknown) => boolean = (stored) => typeof stored === typeof initial,
): Signal<Value> {
  const stored = recall(key);
  const setting = signal(stored !== undefined && isValid(stored) ? (stored as Value) : initial);
  let last = setting.peek();
  setting.subscribe((value) => {
    if (value !== last) remember(key, (last = value));
  });
  return setting;
}
