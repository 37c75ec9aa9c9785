import { writeRecordFile, type RecordFile } from "../../../protocol/carrom-record.ts";

/** Long enough for any browser to have started the download. */
const KEEP_MS = 60_000;

/** Offers a record as a download. Import it lazily: it brings the schemas. */
export function saveRecord(file: RecordFile): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([writeRecordFile(file)], { type: "application/json" }));
  link.download = `carrom-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
