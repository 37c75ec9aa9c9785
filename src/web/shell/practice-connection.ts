import {
  createMemoryStore,
  createPracticeHost,
  MACHINE_HOUSEHOLD,
  type Connection,
  type MemoryContents,
} from "../../host/index.ts";
import { browserEnvironment } from "./environment.ts";
import { recall, remember } from "./remembered.ts";

const VERSION = 1;

function recallContents(key: string): MemoryContents | undefined {
  const kept = recall(key) as { version?: unknown; contents?: MemoryContents } | null | undefined;
  return kept?.version === VERSION ? kept.contents : undefined;
}

/**
 * A host in the page, for practice, lessons and opened files. With `keepAs` its tables outlast a
 * reload (find them with the call "tables"), and `fresh` drops those kept before.
 */
export function practiceConnection(keepAs?: string, { fresh = false } = {}): Connection {
  const key = `practice.${keepAs}`;
  const store = keepAs
    ? createMemoryStore(fresh ? undefined : recallContents(key), (contents) => {
        remember(key, { version: VERSION, contents });
      })
    : createMemoryStore();
  return createPracticeHost(browserEnvironment, store).connect(MACHINE_HOUSEHOLD);
}
