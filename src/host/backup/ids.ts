// A player or a table keeps its id from device to device, which is how a restore knows it again.
import { sha256Of } from "../../protocol/backup-file.ts";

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
