import { useEffect, useState } from "preact/hooks";
import type { z } from "../../../protocol/zod.ts";
import { phrase } from "../../../words/index.ts";
import { toast } from "../../shell/messages.tsx";
import { recall, remember } from "../../shell/remembered.ts";

export interface StoredValue<Value> {
  readonly value: Value;
  /** The browser refused the last change, which lasts only as long as the page. */
  readonly isUnsaved: boolean;
  readonly set: (value: Value) => void;
}

/**
 * A value that every tab shows and may change. A change made on an old picture is dropped, with a
 * word, so it can't wipe out another tab's. `key` must stay the same while the component lives.
 */
export function useStored<Value>(
  key: string,
  schema: z.ZodMiniType<Value>,
  initial: Value,
): StoredValue<Value> {
  const storedText = (): string | undefined => JSON.stringify(recall(key));
  const read = (): { value: Value; seen: string | undefined; isUnsaved: boolean } => ({
    value: schema.safeParse(recall(key)).data ?? initial,
    seen: storedText(),
    isUnsaved: false,
  });
  const [{ value, seen, isUnsaved }, setState] = useState(read);

  useEffect(() => {
    const refresh = (): void => setState((now) => (now.seen === storedText() ? now : read()));
    // A page that the browser had put to sleep hears of no change.
    const chances = ["storage", "pageshow", "visibilitychange"];
    for (const chance of chances) addEventListener(chance, refresh);
    return () => chances.forEach((chance) => removeEventListener(chance, refresh));
  }, []);

  function set(next: Value): void {
    if (storedText() === seen) {
      const isSaved = remember(key, next);
      setState({ value: next, seen: storedText(), isUnsaved: !isSaved });
    } else {
      setState(read());
      toast(phrase("scorer-changed"));
    }
  }
  return { value, isUnsaved, set };
}
