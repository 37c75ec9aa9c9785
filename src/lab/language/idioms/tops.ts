// Where pressing and rising end.
import { CLOSE, COUNT, type Idiom, OPENING, STAKE, START } from "./patterns.ts";

const STOP = "(?:stop|quit|no more) pressing(?: it| them| that one| that bet| eachnumber)?";
const COLLECT =
  "(?:(?: ,| and| , and| , then) (?:only )?(?:collect|same bet|take (?:winnings|money|profit))(?: every hit| only| thereafter| restofshooter)*)?";
const REACHES =
  "(?:when|after|if) (?:it|they|bets?|number|eachnumber|each|either|one|any bet|each bet|place bet|both) (?:reach|reaches|gets? to|gets up to|is at|are at|is|are|hits?)";
const SERIES = "(?:series|cycle|sequence|round)";

export const TOPS: readonly Idiom[] = [
  [`${STOP} (${REACHES} ${STAKE}|after (?:${COUNT}|\\d+th) hits?)${COLLECT}`, "$1 , stop pressing"],
  [
    `${REACHES} (${STAKE})(?: each)? (?:[,:] )?${STOP}${COLLECT}`,
    "when number reaches $1 , collect",
  ],
  [
    `after (${COUNT}|\\d+th) hits? (?:[,:] )?${STOP}${COLLECT}`,
    (_, count = "") => `when hits is over ${count.replace(/(?<=\d)th/, "")} , collect`,
  ],
  [`(?<=(?:reaches|at least|gets to) \\S+ (?:[,:] )?)${STOP}${COLLECT}`, "collect"],
  [`(?:${STOP} at (${STAKE})|at (${STAKE}) (?:, )?${STOP})${COLLECT}`, "never above $1$2"],
  [
    `stop (?:doubling|raising|increasing) ${REACHES} (${STAKE})|${REACHES} (${STAKE}) , stop (?:doubling|raising|increasing)`,
    "never above $1$2",
  ],
  [
    `${START}(?:max|maximum|cap|no more than)(?: bet)?(?: of| is| :)? (${STAKE}) (?:eachnumber|per bet)`,
    "never above $1",
  ],
  ["up to (?:max|maximum|limit|cap)(?= \\$)|(?<=press [^;.]*)until(?= \\$)", "up to"],
  [
    `((?:when|whenever) (?:it|they|number) hits?) (?:, )?((?:up to|until (?:it|bet|they) (?:reach|reaches|gets? to|is at|is)) ${STAKE})`,
    "$2 $1",
  ],
  [
    `(?:, )?(?:but )?(?:never|dont|do not) bet more than (?:is |what is )?(?:needed|necessary|need) (?:to|for) (?:(?:finish|end|complete|close|win|get|be|make|reach|show|put|profit|of|ahead|up|by|with|for|on|goal|${SERIES}|1 unit|\\$\\S+)(?: |$))*?\\S+${CLOSE}(?<=(?:ahead|up|profit|goal|unit|\\d|${SERIES}))`,
    ". seriescap",
  ],
  [
    `${SERIES} (?:is |rolled |has |reaches )?(?:(?:up|ahead(?: by)?|profit (?:of|is|reaches)) (${STAKE})|(${STAKE}) (?:ahead|up|profit))|(?:(?:up|ahead(?: by)?) (${STAKE})|(${STAKE}) (?:ahead|up)) (?:for|on|in) (?:this )?${SERIES}`,
    "seriesprofit is at least $1$2$3$4",
  ],
  [`start new ${SERIES}`, "start over"],
  [
    `${OPENING}play (?:for )?(?:at most|up to|no more than|max of|maximum of)(?= \\S+ (?:rolls|shooters))`,
    "for",
  ],
];
