import { type Phrase, phrase, type PlainKey } from "../../words/index.ts";
import type { Diagnosis, Mistake } from "./diagnose.ts";

const MISTAKES: Readonly<Record<Mistake, PlainKey>> = {
  thin: "miss-thin",
  thick: "miss-thick",
  left: "miss-left",
  right: "miss-right",
  "missed-left": "miss-wide-left",
  "missed-right": "miss-wide-right",
  soft: "miss-soft",
  hard: "miss-hard",
  blocked: "miss-blocked",
  striker: "miss-striker",
  place: "miss-place",
  foul: "miss-foul",
  way: "miss-way",
};

/** One short sentence, and a second if the power was wrong as well. */
export function describeDiagnosis({ mistake, power }: Diagnosis): Phrase[] {
  const also = power === "soft" ? "miss-also-soft" : "miss-also-hard";
  return [phrase(MISTAKES[mistake]), ...(power ? [phrase(also)] : [])];
}
