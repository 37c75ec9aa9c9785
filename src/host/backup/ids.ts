// A player or a table keeps its id from device to device, which is how a restore knows it again.
import { sha256Of } from "../../protocol/backup-file.ts";
import type { PlayerRow, TableRow } from "../storage/store.ts";

const TAG_LENGTH = 10;
const TAG = new RegExp(`_at_[0-9a-f]{${TAG_LENGTH}}$`);
const LONGEST_STEM = 50;

/** The id of one household's own copy, where another household has the plain id. */
export function taggedId(id: string, household: string): string {
  const stem = id.length > LONGEST_STEM ? sha256Of(id).slice(0, LONGEST_STEM) : id;
  return `${stem}_at_${sha256Of(household).slice(0, TAG_LENGTH)}`;
}

/** The id as a backup holds it. */
export function plainId(id: string): string {
  return id.replace(TAG, "");
}

/** Of two copies that changed at once, the original comes last. */
function byUpdate(a: TableRow, b: TableRow): number {
  if (a.updatedAt !== b.updatedAt) return a.updatedAt - b.updatedAt;
  const [one, other] = [plainId(a.id), plainId(b.id)];
  return (one === other ? a.id > b.id : one < other) ? -1 : 1;
}

/** Of a table and the household's own copy of it, the later. They come in the order of their last change. */
export function latestCopies(rows: readonly TableRow[]): TableRow[] {
  const latest = new Map(rows.toSorted(byUpdate).map((row) => [plainId(row.id), row]));
  return [...latest.values()].sort(byUpdate);
}

/** Each player's id in a backup. Joined households can hold a player and a copy, who must differ. */
export function playerIdsInFile(players: readonly PlayerRow[]): Map<string, string> {
  const taken = new Set(players.map(({ id }) => id));
  return new Map(
    players.map(({ id }) => {
      const plain = plainId(id);
      const isTwin = plain !== id && taken.has(plain);
      taken.add(plain);
      return [id, isTwin ? sha256Of(id).slice(0, LONGEST_STEM) : plain];
    }),
  );
}
