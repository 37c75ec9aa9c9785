// Bets that work all the time, which is to say on the come-out too.
import { CLOSE, type Idiom, OPENING, STAKE } from "./patterns.ts";

const BETS =
  "(?:everything|them|they|it|both(?: of them)?|(?:(?:both|all)(?: of)? )?(?:(?:place |buy |lay )?bets|hard ?ways|odds))";
const COME_OUT = "(?:come outs?|comeouts?)(?: rolls?)?";
const ALWAYS = "(?: all time| at all times)";
const EVEN = `(?: (?:, )?(?:(?:including|even)(?: on| during| for)? ${COME_OUT}|${COME_OUT} included))`;

export const CALLS: readonly Idiom[] = [
  // A bare "they work all the time" is of every bet, and is left to the idioms of bets.
  [
    `${OPENING}(?!(?:both|they) works?${ALWAYS}${CLOSE})(?:(?:keep|leave|have) )?(${BETS}) (?:(?:is|are|stays?|remains?) )?(?:working|works?)(?:${ALWAYS}${EVEN}?|${EVEN})${CLOSE}`,
    (_, bets = "") => `${bets.replace("they", "them").replace(/^all (of )?bets/, "bets")} working`,
  ],
  [
    `(?<=(?:everything|it) )(?:works|(?:stays|remains) working)(?= (?:on|during) ${COME_OUT})`,
    "work",
  ],
  [`(?<=${STAKE}(?: each)? (?:, )?(?:and )?)working${ALWAYS}?${EVEN}${CLOSE}`, "working"],
];
