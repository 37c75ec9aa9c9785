import {
  allEntries,
  attemptsOf,
  createMemoryStore,
  MACHINE_HOUSEHOLD,
  membersOf,
  type Reader,
  type Store,
  tablesOf,
} from "../../host/index.ts";

/** All of the device's players, attempts and games, to play on with and to back up when it can't save. */
export async function copyToMemory(saved: Reader): Promise<Store> {
  const copy = createMemoryStore();
  await copy.transaction(async (into) => {
    for (const player of await saved.players(MACHINE_HOUSEHOLD)) await into.insertPlayer(player);
    await into.putAttempts(await attemptsOf(saved, MACHINE_HOUSEHOLD));
    for (const table of await tablesOf(saved, MACHINE_HOUSEHOLD)) {
      await into.insertTable({ ...table, attendance: [] });
      await into.setMembers(table.id, membersOf(table));
      for (const entry of await allEntries(saved, table)) await into.appendEntry(table.id, entry);
    }
  });
  return copy;
}
