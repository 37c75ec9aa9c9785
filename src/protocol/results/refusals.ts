// What is said about one row of a results file.
import type { Refused } from "../../core/index.ts";
import { type Key, type ParamsOf, type Phrase, phrase, refusalOf } from "../../words/index.ts";

interface Numbered {
  readonly number: number;
}

export interface RowNote extends Numbered {
  readonly note: Phrase;
}

export function noteRow<K extends Key>(row: Numbered, key: K, ...params: ParamsOf<K>): RowNote {
  return { number: row.number, note: aboutRow(row, key, ...params) };
}

function aboutRow<K extends Key>(row: Numbered, key: K, ...params: ParamsOf<K>): Phrase {
  return phrase("results-row", { row: row.number, problem: phrase(key, ...params) });
}

export function refuseRow<K extends Key>(
  row: Numbered,
  code: string,
  key: K,
  ...params: ParamsOf<K>
): Refused {
  return { ok: false, error: refusalOf(code, aboutRow(row, key, ...params)) };
}
