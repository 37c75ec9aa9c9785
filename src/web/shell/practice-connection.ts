import {
  createMemoryStore,
  createPracticeHost,
  MACHINE_HOUSEHOLD,
  type Connection,
  type Records,
} from "../../host/index.ts";
import { browserEnvironment } from "./environment.ts";
import { recall, remember } from "./remembered.ts";

function keptRecords(key: string, fresh: boolean): Records {
  const all = new Map(fresh ? [] : (recall(`${key}.records`) as [string, unknown][] | undefined));
  return {
    get: (name) => all.get(name),
    save(changed): void {
      for (const [name, value] of changed) all.set(name, value);
      remember(`${key}.records`, [...all]);
    },
  };
}

/**
 * A host in the page, for practice, lessons and opened files. With `keepAs` its tables outlast a
 * reload (find them with the call "tables"), and `fresh` drops those kept before.
 */
export function practiceConnection(keepAs?: string, { fresh = false } = {}): Connection {
  const key = `practice.${keepAs}`;
  const store = createMemoryStore(keepAs ? keptRecords(key, fresh) : undefined);
  return createPracticeHost(browserEnvironment, store).connect(MACHINE_HOUSEHOLD);
}
