// Reads a classic bet, whole or in its two halves: "pass", "$10", "dp 10", "10 on don't pass".
import { closest, ok, quoted, refuse, type Result } from "../../core/index.ts";
import { dollars, parseAmount } from "../../craps/index.ts";

export type Side = "pass" | "dont-pass";

/** As much of a bet as has been said. */
export interface Slip {
  readonly side?: Side | undefined;
  readonly stake?: number | undefined;
}

const SIDE =
  /(?:^|(?<= ))(?:(don'?t(?:[ -]?pass)?|do not pass|dp|d)|pass|p)(?: (?:line|bar))?(?= |,|$|\$|\d)/;
const FILLERS = /\b(?:bet|on|the|for|please)\b|["']|^,|,$/g;

/** A stake that the rack covers. */
function readStake(text: string, rack: number): Result<number> {
  const amount = parseAmount(text);
  if (!amount.ok) return amount;
  if (typeof amount.value !== "number") return ok(rack);
  if (amount.value <= rack) return ok(amount.value);
  return refuse("not-enough", `You have only ${dollars(rack)}. Bet that or less, or type "all".`);
}

/** The side and the stake that some words give, and what is wrong with the stake, if anything. */
export function readSlip(words: string, rack: number): { side?: Side; stake?: Result<number> } {
  const named = SIDE.exec(words.replaceAll('"', ""));
  const rest = words.replaceAll('"', "").replace(SIDE, "").replace(FILLERS, "").trim();
  return {
    ...(named && { side: named[1] ? "dont-pass" : "pass" }),
    ...(rest !== "" && { stake: readStake(rest, rack) }),
  };
}

/** What to say to words that are neither side. */
export function askForSide(words: string): string {
  const guess = closest(words, ["pass", "don't pass"]);
  if (guess) return `${quoted(words)} is not a bet. Did you mean "${guess}"?`;
  const opening = words === "" ? "" : `${quoted(words)} is not a bet here. `;
  return `${opening}Type "pass" or "don't pass" (or "p" or "dp").`;
}
