import { unwrap } from "../../core/index.ts";
import { field } from "../../tournament/evening.fixture.ts";
import { tournament, tournamentSetupFor } from "../../tournament/index.ts";
import { testHost } from "../host.fixture.ts";
import { openTable, startTournament } from "../index.ts";

export const follow = async (line, id) =>
  unwrap(await openTable(line, "tournament", tournament, id));

/** A tournament that the guest household organises, with its first round paired. */
export async function club(changes = {}, store?, entrants = field(4)) {
  const scene = testHost(store);
  const setup = tournamentSetupFor(entrants, changes);
  const { tableId } = unwrap(await startTournament(scene.guest, setup));
  const table = await follow(scene.guest, tableId);
  const now = async () => {
    await table.refresh();
    return table.view;
  };
  const matches = table.view.state.rounds[0].matches.map(({ id }) => id);
  return { ...scene, organiser: scene.guest, tableId, table, now, matches };
}
