// Ways to say when: conditions with no opening word, counts, and what the dice did to a bet.
import { BOX, BOXES, CLOSE, COUNT, END, type Idiom, OPENING, STAKE, START } from "./patterns.ts";

const BARE = [
  `(?:${COUNT}) (?:more )?(?:hits?|wins?|loss|losses)(?: in row)?`,
  "win|lose|loss|hit|seven out|new shooter",
  "(?:every )?point (?:won|made|is made)",
].join("|");

/** What opens a sentence such as "any loss sends you back to the start". */
const CAUSE = `${START}((?:any |every )?(?:loss|win|seven out)|(?:${COUNT}) (?:wins|losses) in row)`;

export const MOMENTS: readonly Idiom[] = [
  [
    "(?:gets?|is|are|got) (?:knocked|picked|taken|wiped) (?:off|down|out)|goes down|(?:falls?|comes|rolls) easy|(?<=(?:it|one|hardway) )falls(?= ,|$)",
    "loses",
  ],
  [
    "(?<=(?:when|whenever|if) )(?:one|either|either one|any|any one)(?: of them)? loses",
    "bet loses",
  ],
  [
    "(?<=(?:when|whenever|if) )(?:seven|7) (?:takes|wipes|knocks|clears) (?:them|it|everything)(?: out| off)?",
    "seven out",
  ],
  [
    "(?<!(?:number|bet|one|any|hardway) )(?:that|that bet|that one) loses(?: again)?|(?:it )?loses? again|another loss",
    "next loss",
  ],
  [
    `(?:same |one )?shooter (?:beats|burns) (${COUNT}) times|lose (${COUNT}) (?:times|bets)(?: in row)? (?:to|on|against) (?:same|one) shooter`,
    "$1$2 losses per shooter",
  ],
  [
    `(?<=(?:when|if|after) )(win|lose) (${COUNT})(?: times| bets)? in row`,
    (_, way, count) => `${count} ${way === "win" ? "wins" : "losses"} in row`,
  ],
  ["(?:when|if|after) (?:it is|its) (?=(?:[45689]|10) )(\\d+)", "when point is $1"],
  [
    `${OPENING}(${BARE}) (?:,|and(?! \\d))(?= [a-z])(?! or )`,
    (_, moment = "") => `after ${moment.replace(/^(every )?point won$/, "point made")} ,`,
  ],
  [
    `${CAUSE} (?:resets|restarts|ends|starts(?= (?:\\S+ )?(?:over|again)))(?: it| everything| them| odds| bets?| sequence| progression| cycle| system)?(?: over| again)?(?= back| to|$| [,;.])`,
    "after $1 , go back",
  ],
  [
    `${CAUSE} (?:sends|takes|puts|brings|drops|returns|means(?: go| going)?)(?: it| everything| them| odds| bets?)?(?= back| to)`,
    "after $1 , go back",
  ],
  [
    `${CAUSE} moves(?: it| bet)?(?= up| back| forward| down| (?:${COUNT}) steps?)`,
    "after $1 , move",
  ],
  [`${CAUSE} (double|triple)s`, "after $1 , $2"],
  [`(?<=, )go back${CLOSE}`, "reset"],
  ["go back back", "go back"],
  ["(?<=(?:after|when|on) )(?:every )?point won", "point made"],
  [`${OPENING}(\\d+th)(?: hit)? and (?:after|up|beyond|on|later)`, "after $1 onward"],
  [`${OPENING}(?:on )?(\\d+th)(?: one)?(?= [,:] [a-z])`, "after $1"],
  [`(?<=(?:down|press|collect|parlay|regress|it) )on (\\d+th)(?: one)?${CLOSE}`, "after $1"],
  [
    `(?<=(?:when|whenever|if) [^;.]*(?:wins?|hits?|won|loses|rolled(?! , bet \\S+ (?:for|on) (?:next|one|1) )) [^;.]*)(?:for|on) (?:next|one more|1 more) (?:roll|bet)${END}`,
    "",
  ],
  [
    `(${COUNT}) rolls (?:in row )?(?:that arent|that are not|which arent) (field) numbers`,
    "$1 rolls without $2",
  ],
  [
    `(${COUNT}) rolls (?:after point(?: is set)?|(?:when|while|with) point (?:is )?on)`,
    "$1 pointrolls",
  ],
  [
    `(?<=(?:when|if) )(?:they|one|either one|eachnumber|each one)(?= (?:reach|reaches|get to|gets to|are at|is at) )`,
    "number",
  ],
  [
    "(?<=(?:when|if) (?:number|it|bet) )(?:get to|are at|is at)(?= \\$)|(?<=(?:when|if) number )get to",
    "reaches",
  ],
  [
    `(?:it|number|eachnumber) (?:hits|wins) at (${STAKE})`,
    "eachnumber hits and number is at least $1",
  ],
  [`(?<=bankroll [^;]*)it doubles`, "bankroll doubles"],
  ["(?<=bet )would (?:be|go)(?= over| above| more| under)", "is"],
  ["(?<=bet )would exceed", "exceeds"],
  [
    "(?:when|if) (?:have|there are) ((?:dont )?come) bets(?: up| working| out)?(?=$| [,;.:])",
    "when $1 is up",
  ],
  [`${START}on (?:any )?other points?(?: ,)?`, "otherpoint ,"],
  ["(?<=inside |across |outside )on point", "when point is on"],
  ["(?<=everyroll )after point(?! is)", "when point is on"],
  [
    "(?<=(?:when|after) )(?:dont(?: pass)?|point|pass|line)(?: bet)? is (?:decided|resolved|settled)",
    "point is made or seven out",
  ],
  [`(?<=(?:when|if) )(${BOXES}) becomes point`, "point is $1"],
  [`(ahead|up) (?:for|on) (?:this |that )?shooter`, "shooter profit is over 0"],
  ["(?<=repeat )after every decision", ""],
  ["(?<=(?:hit|win) )on either", ""],
  [
    `${OPENING}((?:up|down) ${STAKE}) (?:and|,)(?= stop| quit| walk| leave| colou?r| go home)`,
    "when $1 ,",
  ],
  [
    `${OPENING}(?:take|get) (${COUNT}) (hits?) (?:and|, then|and then|then)(?= come down| take| pull| regress| down| go)`,
    "after $1 $2 ,",
  ],
  [`${OPENING}point is on ,`, "when point is on ,"],
  ["place bet (hits?)(?<=(?:\\d+th|\\d) place bet hits?)", "$1"],
  ["(?:on|for|with) (?:consecutive|successive|straight) (wins|losses)", "after $1"],
  [`(?:each|every one) of(?= 1th (?:${COUNT}) )`, ""],
  ["on (?:its|each numbers) (\\d+th (?:hit|win))", "on $1 eachnumber"],
  ["(?<=(?:when|whenever|if) )(?:any )?(inside|outside) number(?= hits| wins)", "$1"],
  [
    `((?:half |power )?press|double) (?:either )?(${BOX}) (?:or|and) (${BOX})((?: [^ ,;.]+)*?) (?:when|whenever|if) (?:it hits|it wins|they hit|they win)`,
    "$1 it $4 when $2 or $3 won",
  ],
  [
    `(?<=(?:wins|loses|lose|2th point|(?:after|next) (?:win|loss)) [,:] )(\\$\\S+)${CLOSE}`,
    "bet $1",
  ],
  ["(?<=back on )on new shooter", "when point is set and points is 0"],
  [
    `${OPENING}(?:skip|sit out|dont bet|no bets|bet nothing)(?: on)? come out${CLOSE}`,
    "wait point is on",
  ],
  [`${OPENING}(?:on|after) (${BOXES})(?= [,:] (?:lay|take) [^,;.]*odds)`, "when point is $1"],
];
