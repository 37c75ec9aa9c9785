// Signs, and words that only one or two of the later idioms need to see.
import { NUMBER_WORDS } from "../../../craps/index.ts";
import {
  BOX,
  BOXES,
  COUNT,
  FIGURE,
  type Idiom,
  OPENER,
  OPENING,
  ORDINALS,
  OUTCOME,
  START,
} from "./patterns.ts";

const ONES = "one two three four five six seven eight nine".split(" ");
const TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

export const SIGNS: readonly Idiom[] = [
  [TEENS.join("|"), (word) => String(TEENS.indexOf(word) + 13)],
  [
    `(${TENS.join("|")})(?: (${ONES.join("|")}))?`,
    (_, tens = "", ones = "") => String(TENS.indexOf(tens) * 10 + 20 + ONES.indexOf(ones) + 1),
  ],
  [
    `(?:(?:a|(${ONES.join("|")})) )?hundred(?: (?:and )?([1-9]\\d))?`,
    (_, ones = "one", rest = "0") => String(ONES.indexOf(ones) * 100 + 100 + Number(rest)),
  ],
  ["w / o", "without"],
  ["w /", "with"],
  ["ea", "each"],
  [
    "(?<=(?:lose|win|losing|winning) )(?<!(?:stop|quit|leave|walk) [^;.]*)the(?= \\$)|(?<=(?:lose|win|losing|winning) )the(?= \\$\\S+ (?:bet|one))",
    "thatbet",
  ],
  ["(?<=(?:loss|win) )at any (?:point|time|stage|step)", ""],
  ["(?<=after )a single(?= hit| win| loss)", "1"],
  [
    String.raw`(?<=(?:for|at) )\$?(\d*[05]) / \$?(\d+)(?: each)?`,
    (all, five, six) =>
      Number(five) * 6 === Number(six) * 5 ? `$${five} each , $${six} on 6 and 8 instead` : all,
  ],
  [String.raw`(?<=\$\S+ , \$\S+ )(?:, )?and(?= \$\S+(?:$| [,;.(]| respectively))`, ","],
  [
    `${OPENING}(win|lose) (once|twice|\\S+ times)(?: in a row)?(?= [:,])`,
    (_, way, times = "") =>
      `after ${{ once: "1", twice: "2" }[times] ?? times.split(" ")[0]} ${way === "win" ? "wins" : "losses"} in row`,
  ],
  ["(?<!soon )as (it|they|each one|each) (hits?|wins?)(?<!\\d as \\S+ \\S+)", "whenever $1 $2"],
  ["pt", "point"],
  ["(?<=(?:hit|win) )on an? number", "eachnumber"],
  [
    "(?<=(?:when|whenever|if|time|once) )(?:any |either )?one(?: of (?:them|those|these))? (?:wins|hits|is hit)",
    "number hits",
  ],
  [`^(?:step|phase|stage|rule) (?:${COUNT}) [-:).,]`, ""],
  ["^(?:bets?|setup|set up|rules?|progression|sequence|exit|start|hedge|strategy) :", ""],
  [
    String.raw`(?:3 , 4 , 5|3 / 4 / 5|345)(?: x| times| \*|(?= odds))|3 x (?:[-,/] )?4 x (?:[-,/] )?5 x`,
    "345x",
  ],
  [`(?<=${FIGURE} )->(?= ${FIGURE})`, ","],
  ["->", ":"],
  [
    String.raw`-(?= (?!(?:units?|table|min|minimum|hits|rolls|points|shooters?|wins|losses|the|a|first|last|place|${COUNT}) )[a-z]+ )`,
    ":",
  ],
  [`(?<=(?:hit|win|loss|out|roll|on|set|line|field|pass|come|established|shooter) )-`, ":"],
  [`(?<=(?:${OUTCOME}) )=`, ":"],
  [String.raw`\( (\$\S+(?: each| total)?) \)`, "$1"],
  [
    String.raw`\( (?:or )?(\$\S+)(?: each)? (?:on|for|if(?: it is| its)?) (?:the |a )?(?:6|six) (?:and|or|/) (?:the )?(?:8|eight) \)`,
    ", $1 on 6 and 8 instead",
  ],
  [
    String.raw`(?<!^|(?:${OPENER}|[-+*/(=<>:,]|to|by|for|at|times|x|plus|minus) )\( ((?=[^()]*(?:on|each|off|working|max|up to|no|unless|if|when|except|skip) ?)[^()+*/@-]+) \)`,
    ", $1 ,",
  ],
  [
    `(?<=(?<![^ ])${BOX} )/(?= ${BOX}(?: / ${BOX})*(?! [-+*/)]))(?<!(?:by|to|for|is) (?:\\w+ )?${BOX} /)(?<!(?:pass|come|field|odds) ${BOX} /)`,
    "and",
  ],
  [`(?<=(?:place|buy|lay|hard|the) ${BOX} )-(?= ${BOX})`, "and"],
  [`${START}double (?:the|my|your) odds`, "increase odds by 100 %"],
  ["(?<=(?:double|triple) )(?:the|my|your|that) lay(?=$| [,;.]| and| after| when| if)", "lay bets"],
  [
    "a (nickel|dime|quarter)(?= (?:each )?(?:on|in) )",
    (_, chip) => `$${{ nickel: 5, dime: 10 }[chip ?? ""] ?? 25}`,
  ],
  ["percent|per cent", "%"],
  ["a (?:dollar|buck)", () => "$1"],
  ["\\$?([\\d.]*\\d) (?:dollars?|bucks?)", (_, figure) => `$${figure}`],
  [`(${COUNT}) (?:dollars|bucks)`, (_, word = "") => `$${NUMBER_WORDS.indexOf(word)}`],
  [ORDINALS.join("|"), (word) => `${ORDINALS.indexOf(word) + 1}th`],
  ["1th (?:\\+|and|plus) (?:the )?last(?: numbers?| entries)?|both ends|(?:the )?two ends", "ends"],
  [
    "(?:an?|one|1) (?:single )?unit|(?<=(?:add|press|by|up|it) )(?:(?:an?|one|1) (?:more|extra)|another) unit",
    "1 unit",
  ],
  ["(?<=(?:most|cap|cap at) \\S+(?: units?)? )(?:a|each)(?= shooter)", "per"],
  [
    `(?:the|an?|either|either the|my|your) (${BOXES}) (?:hits?|wins?|(?:is|gets) hit|pays|repeats)`,
    "$1 won",
  ],
  [`(?<=(?:when|whenever|if|time|once) )(?:either )?(${BOXES}) (?:hits?|wins?|is hit)`, "$1 won"],
  [`(?:the|an?) ((?:${COUNT})(?: (?:or|,|, or) (?:an? )?(?:${COUNT}))*) rolls`, "$1 rolled"],
  [`${START}on (?:an?|any)(?= (?:${COUNT}|craps|natural|yo) )`, "after"],
  [
    "(?:once|if|when) (?:you |i |we )?(?:have |ve )?(?:get|got|had|collect|collected) (\\S+) (hits|wins)",
    "after $1 $2",
  ],
  [
    "the|an?|my|your|our|his|her|their|you|youre|youve|i|me|us|im|ive|we|always|just|simply|please|immediately|he|she|hed|ill|id|youll|usually|also",
    "",
  ],
];
