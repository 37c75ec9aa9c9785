// Reads a classic bet, whole or in its two halves: "pass", "$10", "dp 10", "10 on don't pass".
import { closest, quoted, refuse, type Result } from "../../core/index.ts";
import { dollars, parseAmount, parseDollars, type TableWager } from "../../craps/index.ts";

/** What the guided game is asking for. */
export type RoundStep = "side" | "stake" | "roll" | "again";

type LineBetKind = "pass" | "dont-pass";
type StakeAmount = TableWager["amount"];

/** As much of a bet as has been said. */
export interface PartialBet {
  readonly side?: LineBetKind | undefined;
  readonly stake?: StakeAmount | undefined;
}

const CLASSIC_WORDS = ["pass", "don't pass", "roll", "undo", "history", "table", "help", "quit"];
const SIDE =
  /(?:^|(?<= ))(?:(don'?t(?:[ -]?pass)?|do not pass|dp|d)|pass|p)(?: (?:line|bar))?(?= |,|$|\$|\d)/;
const FILLERS = /\b(?:bet|on|the|for|please)\b|^,|,$/g;

/** A stake that the rack covers. */
function readStake(text: string, rack: number): Result<StakeAmount> {
  const amount = parseAmount(text);
  if (!amount.ok || typeof amount.value !== "number" || amount.value <= rack) return amount;
  return refuse("not-enough", `You have only ${dollars(rack)}. Bet that or less, or type "all".`);
}

/** The side and the stake that some words give, and what is wrong with the stake, if anything. */
export function readPartialBet(
  words: string,
  rack: number,
): { side?: LineBetKind; stake?: Result<StakeAmount> } {
  const unquoted = words.replaceAll('"', "");
  const named = SIDE.exec(unquoted);
  const rest = unquoted.replace(SIDE, "").replace(FILLERS, "").trim();
  return {
    ...(named && { side: named[1] ? "dont-pass" : "pass" }),
    ...(rest !== "" && { stake: readStake(rest, rack) }),
  };
}

/** What a question wanted, for words that were no answer to it and no command. */
export function hintFor(step: RoundStep, words: string): string {
  const guess = closest(words, CLASSIC_WORDS);
  if (guess && guess !== words)
    return `${quoted(words)} means nothing here. Did you mean "${guess}"?`;
  if (step === "again") return "Please answer yes or no.";
  if (step === "roll") return 'Press Enter to roll, or type "help".';
  const amount = parseDollars(words);
  if (!amount.ok && (step === "stake" || /^[-$.\d]/.test(words))) return amount.error.message;
  return `Type "pass" or "don't pass" (or "p" or "dp").`;
}
