// What is said in passing: chatter, glosses in brackets, and what the lab does anyway.
import { CLOSE, COUNT, END, type Idiom, LIST, OPENING, STAKE, START } from "./patterns.ts";

const BETS = "(?:it|them|both|everything|bets?|place bets)";

export const ASIDES: readonly Idiom[] = [
  [
    `${START}(?:(?:ok|okay|so|well|next|now|lastly|meanwhile|additionally|at same time|1th)(?: ,)? )*(?:(?:like|prefer|want|going|need|tend) to|(?:will|would|should|must|normally|typically|generally)(?= [a-z])|go ahead and|make sure to)`,
    "",
  ],
  [
    `${OPENING}(?:(?:ok|okay|so|well|next|lastly|meanwhile|additionally|at same time|1th|to start|to begin|finally|now) ,|ok|okay|so|at same time)`,
    "",
  ],
  [
    `${START}(?:thats (?:it|all)|that is (?:it|all)|nothing (?:else|more|fancy)|no other bets|simple(?: as that)?|lol)${END}`,
    "",
  ],
  ["right away|straight away|right(?= after| back)|straight(?= back)|of course|instantly", ""],
  [
    "rinse and repeat|repeat (?:process|cycle|this|that|whole thing)|do it (?:all )?again",
    "repeat",
  ],

  ["(?<=horn(?: numbers?)? )\\( 2 , 3 , 11 (?:, )?(?:or |and )?12 \\)", ""],
  ["(?<=craps(?: numbers?)? )\\( 2 , 3 (?:, )?(?:or |and )?12 \\)", ""],
  ["(?<=inside(?: numbers?)? )\\( 5 , 6 , 8 (?:, )?(?:or |and )?9 \\)", ""],
  ["(?<=outside(?: numbers?)? )\\( 4 , 5 , 9 (?:, )?(?:or |and )?10 \\)", ""],
  ["(?<=(?:across|numbers) )\\( 4 , 5 , 6 , 8 , 9 (?:, )?(?:or |and )?10 \\)", ""],
  ["(?<=hard ?ways )\\( 4 , 6 , 8 (?:, )?(?:or |and )?10 \\)", ""],
  ["even numbers(?: \\( 4 , 6 , 8 (?:, )?(?:and )?10 \\))?", "4 , 6 , 8 and 10"],
  [`(?<=[^;.] )\\( ((?:\\S+ ){0,3}(?:off|working|work) [^()]+) \\)${CLOSE}`, ". $1"],
  // "One unit ($10) on the pass line" says what a unit is.
  [
    `1 unit (\\$\\S+)( on (?:dont|pass|line|field)(?: [^ ;.]+)*)`,
    (_, unit, rest) => `1 unit ${rest} . unit ${unit}`,
  ],
  [`(?<=[^;.] )(?:${COUNT}) units? (?=\\$)(\\S+)`, "$1"],

  [
    `${START}(?:leave|keep|let) ${BETS} (?:there|up|alone|sit|stay|work|working|in place|at \\$\\S+(?: each)?|ride(?<=\\$[^;.]*))(?: there| and collect)? (?:until (?:shooter )?(?:sevens?|7)(?: out| rolled| shows| comes)?|for rest of (?:shooter|hand|roll))${END}`,
    "collect",
  ],
  [
    `${START}(?:(?:never|dont|do not) (?:change|vary) (?:bets?|stake|amount)(?: size)?|no progression)${CLOSE}`,
    "collect",
  ],
  [`${START}flat bet(?= ${STAKE})`, "bet"],
  [
    `${OPENING}(?:(?:push(?:es)?(?: on 12)?|12) (?:doesnt count|dont count|changes nothing|is push|pushes)|ignore pushes)${CLOSE}`,
    "",
  ],
  [
    `(?:, |and |, and )(?:rack|pocket|keep|collect|take|bank) (?:rest|change|remainder|difference)${END}`,
    "",
  ],
  [`(?:, |and )wait for point(?: to be (?:set|established))?${CLOSE}`, ". wait for point"],
  ["(?<=(?:before|until) )(?:betting|bet|playing|starting) again", "betting"],
  ["(?<=(?:dont|not|never) bet )on (?:new |any )?shooter(?= until)", ""],
  [
    `(?:, )?(?:and |then )?(?:start (?:over|again)|repeat) (?:with|for|on) (?:next|each|every|new)(?: new)? shooter${CLOSE}(?<!after [^;.]*)(?<=(?:collect|down|regress|press) .*)`,
    "",
  ],
  [`\\( (${LIST}) \\)`, "$1"],
  [`${OPENING}no (?:hedge|hardway) (?:if|when|on)(?: point is)? 5 (?:or|and) 9${CLOSE}`, ""],
  [`${OPENING}to (?:protect|hedge|guard|insure)(?: (?:[a-z]+|7|11))+? ,`, ""],
  [`(?<=(?:lose|lost|losing) )(?:whole |entire )?(\\$\\S+) (?:bankroll|buy in)`, "$1"],
  [
    "(?<=(?:lose|lost|losing) )(?:(?:whole|entire) )?(?:bankroll|buy in)|(?<=or (?:have )?(?:lose|lost) )everything",
    "100 %",
  ],
  ["(?:, )?in units(?: ,)?(?<=ends [^;.]*)", ""],
  [
    "(?<=(?:double|triple|to|than) )(?:previous|last|current|that)(?= bet| wager)|(?<=add )that(?= bet| amount)",
    "",
  ],
  [`${OPENING}(?:one|each|every|1th) (?:hit|win) pays (?:about )?\\$\\S+${CLOSE}`, ""],
  [
    `(?:, )?(?:otherwise|if not) (?:, )?(?:(?:dont|do not) bet(?: anything)?|no bets?|bet nothing|do nothing)${CLOSE}`,
    "",
  ],
  ["(?<=wait [^,;.]+ )(?:on|for|with|of|from) (?:each|every)(?: new)? shooter", ""],
  [`(?<=(?:same|flat|\\$\\S+(?: on \\S+(?: line)?)?) )(?:, )?win or lose${CLOSE}`, ""],
  [`(?<=\\$[^;.]*)(?:, |and |, and )(?:leave|keep) ${BETS} (?:there|at that|that way)${CLOSE}`, ""],
  [`leave (?:it|them) there${END}`, "collect"],
  ["(?<=same(?: bet| amount)? )again", ""],
];
