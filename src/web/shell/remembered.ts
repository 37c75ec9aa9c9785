// What the browser keeps between visits.
import { signal, type Signal } from "@preact/signals";

const PREFIX = "parlour.";

/** A name, not the object: where storage is blocked, even reading the global throws. */
type StorageArea = "localStorage" | "sessionStorage";

function read(area: StorageArea, key: string): unknown {
  try {
    return JSON.parse(globalThis[area].getItem(PREFIX + key) ?? "") as unknown;
  } catch {
    return undefined;
  }
}

function write(area: StorageArea, key: string, value: unknown): boolean {
  try {
    globalThis[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** What was stored under a key. Storage that is blocked or damaged reads as empty. */
export function recall(key: string): unknown {
  return read("localStorage", key);
}

/** Whether it could be stored: private windows and full disks refuse. */
export function remember(key: string, value: unknown): boolean {
  return write("localStorage", key, value);
}

/** Removes every key that begins so. */
export function forgetAll(start: string): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX + start)) localStorage.removeItem(key);
    }
  } catch {
    // Storage that is blocked holds nothing.
  }
}

/** Calls `listener` whenever another tab stores something under the key. */
export function onRememberedElsewhere(key: string, listener: () => void): void {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener());
}

function savedOnChange<Value>(first: Value, save: (value: Value) => void): Signal<Value> {
  const kept = signal(first);
  let last = first;
  kept.subscribe((value) => {
    if (value !== last) save((last = value));
  });
  return kept;
}

/**
 * A setting that lasts between visits, where the last choice in any tab wins. A stored value that
 * `isValid` rejects (by default, one of another type than `initial`) gives way to `initial`.
 */
export function remembered<Value>(
  key: string,
  initial: Value,
  isValid: (stored: unknown) => boolean = (stored) => typeof stored === typeof initial,
): Signal<Value> {
  const stored = recall(key);
  const first = stored !== undefined && isValid(stored) ? (stored as Value) : initial;
  return savedOnChange(first, (value) => remember(key, value));
}

/**
 * Work in progress, which another tab must not replace. A reload keeps the tab's own value, and a
 * new tab starts from the latest that any tab saved. `onUnsaved` hears of each save that fails.
 */
export function rememberedPerTab<Value>(
  key: string,
  initial: Value,
  isValid: (stored: unknown) => boolean = (stored) => typeof stored === typeof initial,
  onUnsaved?: () => void,
): Signal<Value> {
  const stored = [read("sessionStorage", key), recall(key)].find(
    (each) => each !== undefined && isValid(each),
  );
  const first = (stored ?? initial) as Value;
  // Saved at once, since another tab may change the latest before this one is reloaded.
  write("sessionStorage", key, first);
  return savedOnChange(first, (value) => {
    const saved = [write("sessionStorage", key, value), remember(key, value)];
    if (saved.includes(false)) onUnsaved?.();
  });
}
