// A round of two hits, of which one is pressed and the other collected.
import { type Idiom, OPENING, STAKE } from "./patterns.ts";

const PRESS = `(?:(?:full|fully|half|power) )?press(?: it| each number)?(?: (?:by )?${STAKE})?`;
const COLLECT = "collect(?: it)?|same bet|take (?:win|winnings|money|profit)";
const TURN = `(${PRESS}|${COLLECT})`;
const EACH = "(?:on|for) (?:each|every) number";
const ITS_HIT = "(?:it|(?:any |each )?number) (?:hits|wins)";
const LEAD = `((?:when|whenever|if|(?:each|every) time) ${ITS_HIT} (?:[,:] )?|${EACH} (?:[,:] )?)?`;
const AND = "(?:, )?(?:and )?(?:then )?";
const AGAIN = `( ${AND}(?:(?:keep )?alternating|alternate|so on|etc|repeat))?`;
const ROUND = `${TURN} (?:on )?1th time( ${ITS_HIT})? ${AND}${TURN} (?:on )?(?:2th|next)(?: time)?( ${ITS_HIT})?`;

export const ROUNDS: readonly Idiom[] = [
  [
    `${OPENING}${LEAD}${ROUND}${AGAIN}( (?:, )?${EACH})?(?=$| \\.)`,
    (all, lead, first = "", firstHit, second = "", secondHit, again, each) => {
      if (first.includes("press") === second.includes("press")) return all;
      // "When a number hits, press it the first time" is that number's own first time.
      const isApart = lead ?? firstHit ?? secondHit ?? each ?? all.includes("each number");
      const turns = [first, second].map(
        (turn, at) =>
          `on ${at + 1}th hit${isApart ? " on each number" : ""} : ${turn.replace("each number", "it")}`,
      );
      return [...turns, ...(again ? ["keep alternating"] : [])].join(" . ");
    },
  ],
  [
    `(?<=1th time (?:it|number|each number) (?:hits|wins) , [^;.]+ [;.] )2th time(?= [,:])`,
    "on 2th hit on each number",
  ],
];
