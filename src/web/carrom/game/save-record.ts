import { writeRecordFile, type RecordFile } from "../../../protocol/carrom-record.ts";
import { download } from "../../shell/download.ts";

/** Offers a record as a download. Import it lazily: it brings the schemas. */
export function saveRecord(file: RecordFile): void {
  download("carrom", writeRecordFile(file));
}
