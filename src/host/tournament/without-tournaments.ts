// A backup file has no place for a tournament yet, and one in it would spoil the whole file.
import type { Reader, Store } from "../storage/store.ts";

function withMethods<Target extends object>(target: Target, methods: Partial<Target>): Target {
  return new Proxy(target, {
    get(_, name): unknown {
      const value: unknown = Reflect.get(methods, name) ?? Reflect.get(target, name);
      return typeof value === "function" ? value.bind(target) : value;
    },
  });
}

function gamesOnly(reader: Reader): Pick<Reader, "tables"> {
  return {
    tables: async (query) =>
      (await reader.tables(query)).filter(({ game }) => game !== "tournament"),
  };
}

/** The same store, with no tournament in its lists of tables. */
export function withoutTournaments(store: Store): Store {
  return withMethods(store, {
    ...gamesOnly(store),
    transaction: (work) =>
      store.transaction((transaction) => work(withMethods(transaction, gamesOnly(transaction)))),
  });
}
