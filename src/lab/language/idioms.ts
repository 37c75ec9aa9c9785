// How players write a system down, and the plain words of the language that each phrase comes to.
// A phrase belongs here only if it can mean one thing. The doubtful ones are in pitfalls.ts.
import { spanOf, textOf, type Tokens, wordToken } from "./tokens.ts";

/** A pattern of whole words. A list of words that it looks behind for is of whole words too. */
export function phrase(source: string): RegExp {
  const whole = source.replace(/\(\?<[=!](?:\^\|)?(?=\(\?:)/g, "$&(?<![^ ])");
  return new RegExp(`(?<![^ ])(?:${whole})(?![^ ])`, "g");
}

type Idiom = readonly [phrase: string, plain: string | ((...groups: string[]) => string)];

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const FIGURE = String.raw`\$?[\d.]*\d`;
export const COUNT = String.raw`\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve`;
const BOX = "(?:[45689]|10|four|five|six|eight|nine|ten)";
const BOXES = `${BOX}(?: (?:or|,|, or) (?:the |an? )?${BOX})*`;
const STAKE = `${FIGURE}(?: units?)?`;
const FLAT = "(?:dont )?(?:pass|come(?! out))|dp|dc|dont(?! pass| come)";
const ODDS = String.raw`full|max|maximum|345x|[\d.]+ (?:x|\*|times)|${STAKE}`;
const OPENER = "when|whenever|if|unless|while|with|after|on|and|or|not|is|until|wait|from|of";
/** Where a clause may begin, and where it may end. */
export const START = "(?<=^|[,;:.] |then |and )";
export const END = "(?=$| [,;.]| (?:and|then|when|whenever|if|unless|after|until|on) )";
const OUTCOME = "hit|win|loss|shooter";

/** Signs, and words that only one or two of the later idioms need to see. */
const SIGNS: readonly Idiom[] = [
  [String.raw`^(?:step|phase|stage|rule) \d+ [-:).]`, ""],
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
    String.raw`(?<!^|(?:${OPENER}|[-+*/(=<>:,]|to|by|for|at|times|x|plus|minus) )\( ((?=[^()]*(?:on|each|off|working|max|up to|no|unless|if|when|except|skip) ?)[^()+*/@-]+) \)`,
    ", $1 ,",
  ],
  [
    `(?<=(?<![^ ])${BOX} )/(?= ${BOX}(?: / ${BOX})*(?! [-+*/)]))(?<!(?:by|to|for|is) (?:\\w+ )?${BOX} /)(?<!(?:pass|come|field|odds) ${BOX} /)`,
    "and",
  ],
  [`(?<=(?:place|buy|lay|hard|the) ${BOX} )-(?= ${BOX})`, "and"],
  ["percent|per cent", "%"],
  [`(?<=${FIGURE} )(?:dollars?|bucks?)`, ""],
  [ORDINALS.join("|"), (word) => `${ORDINALS.indexOf(word) + 1}th`],
  ["1th (?:\\+|and|plus) (?:the )?last(?: numbers?| entries)?|both ends|(?:the )?two ends", "ends"],
  ["(?:the )?sum of (?:the )?ends", "ends"],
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
    "the|an?|my|your|our|his|her|their|you|youre|youve|i|im|ive|we|always|just|simply|please|immediately",
    "",
  ],
];

/** One word or phrase for each thing. */
const SYNONYMS: readonly Idiom[] = [
  ["(?:each|every|any) time(?! [,;.]|$)|anytime", "whenever"],
  ["(?:each|every) time", "repeatedly"],
  ["as long as", "while"],
  ["theres", "there is"],
  ["thats", "that is"],
  [
    `shooter (?:has )?(?:rolled|thrown|rolls|throws|survives)(?: dice)? (${COUNT}) (?:times|rolls)`,
    "roll $1 times",
  ],
  ["(?:matching|corresponding) hard ?way|hard ?way (?:of|for) (?:that )?point", "hard point"],
  ["(?<=point is )even", "4 or 6 or 8 or 10"],
  ["(?<=point is )odd", "5 or 9"],
  [
    "only(?= when| if| on come| after| during)|(?<=come out (?:rolls? )?)only|before (?:betting|starting)|respectively",
    "",
  ],
  [
    "as (?:hedge|insurance|protection)|for (?:insurance|protection)|to (?:hedge|protect|cover) (?:it|them|(?:dont )?pass(?: line)?(?: bet)?|dont|line bet)",
    "",
  ],
  [
    "(?:use|using|with) (?:winnings|payout|profits?)(?: to| ,)?(?= (?:place|buy|bet|make) [^,;.]*\\$)|(?<=\\$[^,;.]*)(?:with|using|from) (?:winnings|profits?)",
    "",
  ],
  [`any(?= (?:${COUNT}) (?:hits|wins|losses))`, ""],
  ["(?:it|that number|same number) hits again", "next hit eachnumber"],
  ["(?:that|that bet|that one) wins(?: too| again)?|(?:it )?wins? again|another win", "next win"],
  ["another hit", "next hit"],
  [
    `(?<=place (${BOX}(?: (?:and|,) ${BOX})+) (?!and |, ${BOX})[^;.]*)(?:one|either)(?: of them)? is point`,
    (_, numbers = "") => `point is ${numbers.replaceAll("and", "or")}`,
  ],
  ["(?<=hits? )on (?:any|either) (?:number|one|of them)", ""],
  ["any(?= number (?:hits|wins|is hit)(?! twice| \\S+ times))", ""],
  [
    "(?:starting )?(?:from|with) (\\d+th (?:hit|win))(?: on| onwards?)|starting (?:from|with|on) (\\d+th (?:hit|win))",
    "after $1$2 onward",
  ],
  [`(?<=(?:every|each) (?:hit|win) )after(?=$| [,;.])`, "thereafter"],
  [`(?<=(?:${COUNT}) )passes`, "points"],
  ["(?<=% [^;.]*)(?:, )?rounded down", ""],
  [
    "(?<=(?:stop betting|no more bets|off|down) )(?:for|on) (?:this |that )?shooter",
    "restofshooter",
  ],
  ["50 % press", "half press"],
  ["as soon as", "once"],
  ["till|til", "until"],
  ["upon|following", "after"],
  ["comeout", "come out"],
  ["come out rolls?|come outs", "come out"],
  ["(?:shooter )?(?:sevens|7s|sevened|seven|7) outs?", "seven out"],
  ["do not(?= pass| come)", "dont"],
  ["dark ?side", "dont pass"],
  ["wagers?", (word) => word.replace("wager", "bet")],
  ["once (?:per|each|for each|every) shooter|one time per shooter", "on new shooter"],
  [`(?:only )?once(?: only)?${END}|one time|1 time`, "1 times"],
  ["twice", "2 times"],
  ["thrice", "3 times"],
  [
    `(${COUNT}) (?:consecutive|straight) ((?:non |no )?\\S+(?: (?:numbers|rolls|wins|losses|out))?)`,
    "$1 $2 in row",
  ],
  ["(\\d+th) (?:consecutive|straight) (\\S+)", "$1 $2 in row"],
  ["back to back (wins|losses)", "2 $1 in row"],
  ["(?:winning|won) (?:bet|roll|decision|hand|round)|winner(?= :)", "win"],
  ["(?:losing|lost) (?:bet|roll|decision|hand|round)", "loss"],
  ["(?:is |are |gets |has been )?(?:thrown|rolled)|shows(?: up)?|appears|comes up", "rolled"],
  ["point (?:is |has been |gets |to be )?(?:established|set)", "point is set"],
  ["(?:shooter )?(?:sets|establishes|to set|to establish) point", "point is set"],
  [
    "(?:shooter )?(?:makes?|to make|hits|has made) point|made point|point (?:is hit|hits|wins|won|repeats|to be made)",
    "point is made",
  ],
  [`(?:shooter )?(?:makes?|to make|has made) (${COUNT}|\\d+th) (points?)`, "$1 $2"],
  [
    "(?:once|wait for|wait until) (?:there is )?point(?: is set| is on)?(?! is)",
    (all) => `${all.startsWith("wait") ? "wait" : "when"} point is on`,
  ],
  [
    "after come out(?= [,:]|$| (?:place|bet|put|buy|lay|take|make|\\$\\S+|when|if|and|then))",
    "when point is on",
  ],
  ["(?:during|for|before|at) (?:each |every )?come out", "on come out"],
  [`(?<!(?:${OPENER}) )(?:every|each) come out`, "on come out"],
  ["(?:during|on) point (?:cycle|phase)|during point", "when point is on"],
  ["puck(?= is | on| off)", "point"],
  [
    `(?<!(?:${OPENER}) )(?:on |for )?(?:every|each) (?:single )?roll|continuously|continuous`,
    "everyroll",
  ],
  ["^everyroll [:,]", ""],
  ["once", "when"],
  [
    "(?:and )?(?:for )?rest of (?:that |this )?(?:shooter|hand|roll|shooters (?:roll|hand|turn))|until (?:next|new) shooter|until seven out",
    "restofshooter",
  ],
  [
    "wait (?:for |restofshooter)(?:next shooter|new shooter|seven out)?(?<=shooter|out)|(?:stop betting|no more bets|sit out|stay down|stay out|wait) restofshooter|no more bets|make no more bets",
    "sit out",
  ],
  [
    "(?:(?:at|before) (?:start|beginning) of |for |with |on |at )?(?:each|every) new shooter|(?:for|with|on) next shooter|for new shooter|(?:(?:at|before) (?:start|beginning) of |for |on )(?:each|every) shooter",
    "on new shooter",
  ],
  [`(?<!(?:${OPENER}) )(?:each|every) shooter`, "on new shooter"],
  ["(when|if|after|unless|whenever) on new shooter", "$1 new shooter"],
  ["wait(?: for| until| out)?", "wait"],
  ["after that|from then on|from there(?: on)?|afterwards?|from now on", "thereafter"],
  ["(?:subsequent|additional|further|later|remaining) (hits?|wins?)", "$1 thereafter"],
  ["(?:every|each) (?:other|alternate|alternating)|alternate(?= hits| wins)", "every 2th"],
  ["each(?= (?:\\d+th |(?:" + COUNT + ") )?(?:hit|win|loss|roll|point)(?:s|es)?(?![^ ]))", "every"],
  ["per (hit|win|loss)", "every $1"],
  [
    "(?:on |for |of )?(?:each|every|any|that|same) number(?: separately| individually| apart)?|per number|separately|individually",
    "eachnumber",
  ],
  [
    "(?:except|excluding|but not|but|skipping|other than|minus|not|without)(?: for| on)? point(?: number)?(?! is| on| set| made)|(?:, )?(?:skip|leave out) point|(?:unless|if not) (?:it is|its|they are|one is) point|if (?:it is|its) not point|if it isnt point",
    "exceptpoint",
  ],
  [", (exceptpoint|eachnumber(?=$| [,;.]))", "$1"],
  ["(?:, )?including point", "withpoint"],
  ["(?:all |all of |every )?(?:box |place )numbers|all (?:six |6 )?numbers", "across"],
  ["(inside|outside) numbers(?! rolled| in row)", "$1"],
  ["across board", "across"],
  ["(?:all (?:of )?)?(?:four |4 )?hard ?ways", "hardways"],
  ["lays", "lay bets"],
  ["(?:table )?(?:minimum|min) bets?", "table minimum"],
  [
    "(?:base|original|starting|initial|opening|1th) (?:bets?|amounts?|stakes?|units?|levels?|size)|square one|beginning",
    "base",
  ],
  ["(?:current|total)(?= bankroll| money)", ""],
  ["(?:session |net |total )?profits?", "profit"],
  [
    "(?:high point|highest point|high water mark|highest bankroll|peak bankroll|peak profit|high)(?<=(?:from|below|off|under) .{4,15})",
    "peak",
  ],
];

const ODDS_AND_COME: readonly Idiom[] = [
  ["single odds", "1 x odds"],
  ["double odds", "2 x odds"],
  ["triple odds", "3 x odds"],
  ["free odds", "odds"],
  ["(?:, |and )?(?:with no|without|no) odds", ", noodds"],
  [
    `(?<=odds(?: \\S+){0,4} )(?:when|after|as) (?:it|they|each|each one|come bets?) (?:travels?|moves?)(?: to number)?`,
    "",
  ],
  [
    `(?:[,.] |and )?(?:back|backed|backing)(?: it| them| each| both)?(?: up)? with(?= (?:${ODDS}) odds)`,
    "with",
  ],
  [`(?:back|backed) (?:everything|all|all bets|every bet) with (${ODDS}) odds`, "odds $1"],
  [`back (${FLAT})(?: line)?(?: bets?)? with (${ODDS}) odds`, "$1 odds $2"],
  [`(?:, )?(?:all|both) with (${ODDS})(?: lay)? odds`, ", odds $1"],
  [
    `(?<=(?<![^ ])(${FLAT}) (?:(?!(?:${FLAT}) )[^;:.])*?)(?:each )?(?:with|\\+|plus) (${ODDS})(?: lay| in)? odds(?: behind(?: it)?| on each| each)?`,
    ", $1 odds $2 withflat",
  ],
  [`^with (${ODDS}) odds`, "odds $1"],
  [
    `(?<=odds(?: \\S+){0,2} )(?:on|behind|for) (?:all(?: of them| bets| three| 3)?|everything|both|each(?: one| bet)?|every bet|them|it|point|eachnumber)${END}|(?<=odds )(?:behind|eachnumber)${END}`,
    "",
  ],
  [
    `(?:take |lay |add )?(${ODDS})(?: in)? odds (?:on|behind) (?:each |every |all |both )?(${FLAT}|line)(?: line)?(?: bets?)?(?: and (?:each |every |all |both )?(${FLAT})(?: bets?)?)?`,
    (_, size = "", one = "", other) =>
      `${one} odds ${size}${other ? ` , ${other} odds ${size}` : ""}`,
  ],
  [`(?:add|put)(?= (?:${ODDS}) odds)`, "take"],
  ["dc(?= bets)|dcs", (word) => (word === "dc" ? "dont come" : "dont come bets")],
  [
    `(?:make |keep |place |add |have |maintain |follow with )?(?:up to )?(${COUNT}) (${STAKE}) ((?:dont )?come) bets(?: up| working| going)?(?: at all times)?`,
    "$3 $2 everyroll unless at least $1 $3 bets",
  ],
  [
    `(?:make |keep |place |add |have |maintain |follow with )?(?:up to )?(${COUNT}) ((?:dont )?come) bets?(?: up| working| going)? (?:of |for |at )?(${STAKE})(?: each)?(?: up| working| going)?(?: at all times)?`,
    "$2 $3 everyroll unless at least $1 $2 bets",
  ],
  [
    `${START}(?:make|keep|add|have|maintain) (?:up to )?(${COUNT}) ((?:dont )?come) bets?(?: up| working| going)?(?: at all times)?`,
    "$2 everyroll unless at least $1 $2 bets",
  ],
  [
    `(?:, )?(?:up to|(?:max|maximum|limit)(?: of)?|until(?: there are| have)?) (${COUNT}) ((?:dont )?come) (?:bets?|points|numbers)(?: are)?(?: up| working| established| out| in play)?`,
    "everyroll unless at least $1 $2 bets",
  ],
  [
    `(?<=(?<![^ ])((?:dont )?come|dc) (?:(?!(?:come|dc) )[^;:.])*?)(?:, )?until (?:there are |have )?(${COUNT}) (?:numbers|points)(?: are)?(?: up| working| covered| established)?`,
    (_, kind = "", count) =>
      `everyroll unless at least ${count} ${kind === "come" ? "pass or come" : "dont pass or dont come"} bets`,
  ],
  [
    `(?<=(?<![^ ])((?:dont )?come|dc) (?:(?!(?:come|dc) )[^;:.])*?)(?:, )?(?:until (?:there are |have )?|up to |max )(${COUNT})(?: of them)?(?: are)?(?: up| working| established)?${END}`,
    "everyroll unless at least $2 $1 bets",
  ],
];

const CHANGES: readonly Idiom[] = [
  ["(?:full|fully) press", "press"],
  [`(place ${BOX} (?:for )?${STAKE}) instead`, "take down point , $1"],
  [`place (${BOX}) instead`, "move point to $1"],
  [`(?<=(?:pass|come|field|odds|bet) [^,;.]*)instead${END}`, ""],
  ["take(?= \\d+th(?: \\S+)? hits?(?: [,;.]| and| then|$))", "collect"],
  [
    `${START}(?:play |use )?fibonacci(?: progression| sequence| system)?(?: (?:after|on) (?:each |every )?loss(?:es)?)?$`,
    "1,1,2,3,5,8,13,21,34 . after loss : move up 1 step . after win : move back 2 steps",
  ],
  [
    `${START}(?:play |use )?paroli(?: progression| system)?$`,
    "double after win . after 3 wins : reset",
  ],
  [
    `${START}(?:play |use )?dalembert(?: progression| system)?$`,
    "after loss : add 1 unit . after win : subtract 1 unit",
  ],
  ["press(?: it)? up(?! to)|keep pressing|pressing", "press"],
  ["let (it|them|winnings|win) ride", "parlay it repeatedly"],
  [
    "(?:go|come|drop|cut|scale) (?:back )?down to|(?:drop|regress|reduce|fall) back(?: down)? to|regress down to|drop to",
    "regress to",
  ],
  [
    "(?:go back|return|revert|back|reset back)(?= to (?!win))|start (?:over|again) (?:at|with|from)|restart at",
    (all) => (/start/.test(all) ? "reset to" : "reset"),
  ],
  [
    "(?:start|begin) (?:all )?(?:over|again)|restart(?: progression| sequence)?|reset (?:progression|sequence|everything)",
    "startover",
  ],
  ["pull(?= \\S+ down| down| (?:\\S+ ){2,4}down| (?:\\S+ )*off)|bring(?= (?:\\S+ )*down)", "take"],
  [`pull(?: back)?|pick up|(?<!(?:to|from) )come down${END}`, "take down"],
  ["it all|them all|all (?:of )?bets|every bet", "everything"],
  [
    `${START}(?:collect|take|pocket|rack|bank|keep) (?:winnings|win|payouts?|money|profit(?! [:$\\d]| at| of))|pocket it|rack it|same bet|(?:(?:keep|leave) (?:it|them|bets?)|stay|stays|bet|bet stays) (?:same|up|alone|as is|flat)(?: amount| size)?|keep collect|dont press|do not press|no press(?:es)?|keep collecting`,
    "collect",
  ],
  [`collect (?:and|,) collect|collect (?:and|,) leave it`, "collect"],
  [
    `(?<=^|[;.] |(?:every hit|on hit|after hit|hits) [:,] |then )(?:alternate (?:between )?)?collect (?:one |1 times )?(?:, |, then |then |and then |/ )((?:half |power )?press)(?: one(?! unit)| 1 times)?(?: , alternating| alternating| alternately)?(?=$| [,;.]| eachnumber)`,
    "$1 every 2th hit",
  ],
  [
    "alternate (?:between )?collect(?:ing)? and press|collect and press alternately",
    "press every 2th hit",
  ],
  [
    "alternate (?:between )?press and collect(?:ing)?|press and collect alternately",
    "press after odd hits",
  ],
  [
    `(?<=^|[;.] |(?:every hit|on hit|after hit|hits) [:,] |then )((?:half |power )?press) (?:one )?(?:, |, then |then |and then |/ )collect(?: one)?(?: , alternating| alternating| alternately)?(?=$| [,;.]| eachnumber)`,
    "$1 after odd hits",
  ],
  [`collect (${COUNT}) (?:times|hits)`, "collect after 1th $1 hits"],
  [
    `(?:on |at |for |with )?(?<!(?:${OPENER}|every|1th|\\d+th ,) )((?:every|next|all|any(?= hit| win| loss)|\\d+th(?: (?:,|and|or) \\d+th)*)(?: (?:${COUNT}|\\d+th))? (?:hit|win|loss)(?:s|es)?)`,
    "after $1",
  ],
  [
    `(?:on|at|for) ((?:every|next|all|any|odd|even|\\d+th(?: (?:,|and|or) \\d+th)*)(?: (?:${COUNT}|\\d+th))? (?:hit|win|loss|roll|point)(?:s|es)?)`,
    "after $1",
  ],
  [`(?<!(?:${OPENER}) )(every (?:${COUNT}|\\d+th) (?:roll|point|shooter)s?)`, "after $1"],
  ["on (hits|wins|losses)", "after $1"],
  [
    `(?<=(?:hits?|wins?) [^;.]*)(press|collect|parlay|regress)( it)? (?:on )?(\\d+th|next)${END}`,
    "$1 after $3 hit",
  ],
  [
    `(?:, )?until (?:it|bet|they|each|eachnumber) (?:reach(?:es)?|gets? to|is at|is|hits) (${STAKE})|(?:, )?(?:to|with) (?:max|maximum|cap) of (${STAKE})|(?:, )?capped at (${STAKE})`,
    "up to $1$2$3",
  ],
  [
    "(?:, )?(?:but )?(?:never|not|dont)(?: go| going| drop| bet)? (?:below|under|less than|lower than) base",
    "",
  ],
  [
    `(?:but )?(?:never|not|dont)(?: go| going| drop| bet)? (?:below|under|less than|lower than) (${STAKE}|table minimum)`,
    ". if bet is under $1 : bet $1",
  ],
  [
    `(?:but )?(?:never|not|dont)(?: go| going| bet)? (?:above|over|more than|higher than) (${STAKE})|${START}(?:max|maximum) bet (?:is |of |: )?(${STAKE})${END}(?! on)`,
    ". if bet is over $1$2 : bet $1$2",
  ],
  [`(?<=(?:double|triple) [^;.]*)until (?:win|it wins)${END}`, ""],
  [
    `(?<=(?:press|parlay|double|add|increase|raise) [^;.]*?)((?:after|on) (?:every )?(?:\\d+th )?(?:hit|win|loss)) (?:, )?((?:up to|by) ${STAKE})`,
    "$2 $1",
  ],
  [
    `(?<=${STAKE}(?: each)? )(?:, )?(?:and )?(?:always )?working(?: on come out| all time| at all times)?`,
    "working",
  ],
  [
    `(?<=(?:off|down) (?:[^,;:.]+ )?)((?:after|when|if) [^,;:.]+?) restofshooter${END}`,
    "restofshooter $1",
  ],
  [
    `(?:play |use )?martingale(?: it| system| progression)?(?: after (?:every )?loss(?:es)?)?${END}`,
    ", double after loss",
  ],
  [
    `${START}martingale (?:on )?([^,;.:]+?)(?: ,)?(?: (?:starting|start) (?:at|with)| from)?(?: (${STAKE}))?${END}`,
    "$1 $2 , double after loss",
  ],
];

const STOPS: readonly Idiom[] = [
  [
    "walk away|walk|leave table|leave(?=$| (?:if|when|after|at|with) )|cash out|colou?r up|go home|end session|(?:stop|quit) playing|quit",
    "stop",
  ],
  ["take profit|profit (?:target|goal)|win (?:limit|target)|stop win|target profit", "win goal"],
  [`${START}(?:goal|target)(?= (?:: |is |of )?(?:\\+ )?\\$?\\d)`, "win goal"],
  ["loss limit|stoploss|max loss", "stop loss"],
  [`${START}(${STAKE}) (win goal|stop loss|trailing stop)`, "$2 $1"],
  [
    `(?<=stop (?:[^;.]* )?)(?:at |when |if |after )?\\+ (${STAKE})(?<=(?:stop|or|at|when|if) \\+ .*)`,
    "when up $1",
  ],
  [
    `(?<=stop (?:[^;.]* )?)(?:at |when |if |after )?- (${STAKE})(?<=(?:stop|or|at|when|if) - .*)`,
    "when down $1",
  ],
  [`(?<=stop (?:[^;.]* or )?)(?:at|with|after) (${STAKE}) (profit|loss)`, "when $2 is at least $1"],
  [`(?<=stop [^;.]* or )(${STAKE}) (profit|loss)`, "$2 is at least $1"],
  [`(?:winning|win|won|have won) (\\$\\S+|\\S+ units?|\\d+ %|\\d+(?=$| or))`, "up $1"],
  [`(?:losing|lose|lost|have lost) (\\$\\S+|\\S+ units?|\\d+ %|half|\\d+(?=$| or))`, "down $1"],
  ["to up(?= \\S)", "to win"],
  [`(?<=^stop .*)(?:, )?or after (${COUNT}) rolls`, ". stop after $1 rolls"],
  [`(?<=^stop after (?:${COUNT}) rolls )(?:, )?or`, ". stop"],
  ["(?:, )?or (?:when|if|after)", "or"],
  [
    "(?:bankroll|money) (?:doubles|is doubled|has doubled)|(?<=(?:when|if|after|or) )(?:double|doubled|doubling) (?:bankroll|money)",
    "up 100 %",
  ],
];

const IDIOMS = [SIGNS, SYNONYMS, ODDS_AND_COME, CHANGES, STOPS].flatMap((idioms) =>
  idioms.map(([source, plain]) => [phrase(source), plain] as const),
);

/** The tokens that a match in their text covers, as a start and an end. */
export function coveredBy(match: RegExpExecArray): [start: number, end: number] {
  const start = match.input.slice(0, match.index).split(" ").length - 1;
  return [start, start + match[0].split(" ").length];
}

/** Rewrites each use of one idiom. The new words stand where the old ones did, for mistakes. */
function rewrite(line: Tokens, [idiom, plain]: (typeof IDIOMS)[number]): Tokens {
  return [...textOf(line).matchAll(idiom)].reduceRight((tokens, match) => {
    const [start, end] = coveredBy(match);
    const old = tokens.slice(start, end);
    const text =
      typeof plain === "string"
        ? plain.replace(/\$(\d)/g, (_, group: string) => match[Number(group)] ?? "")
        : plain(...match);
    const words = text.split(" ").filter(Boolean);
    return tokens.toSpliced(
      start,
      end - start,
      ...words.map((word) => wordToken(word, spanOf(old))),
    );
  }, line);
}

const STAKES = phrase(
  `(?<!(?:place|buy|lay|hard|hop|is|was|roll|on|or|and|not|press|down|off|hits?|,) )${FIGURE}(?: , (?:then )?${FIGURE})+|(?<=press )(?:\\$\\S+|1[1-9]|[2-9]\\d|\\d{3})(?: , (?:then )?${FIGURE}){2,}`,
);

/** Makes one token of a list of stakes, such as "10,20,40", so that its commas end no clause. */
function withStakesJoined(line: Tokens): Tokens {
  return [...textOf(line).matchAll(STAKES)].reduceRight((tokens, match) => {
    const [start, end] = coveredBy(match);
    const figures = tokens.slice(start, end).filter(({ value }) => value !== undefined);
    const [before, after] = [textOf(tokens.slice(0, start)), textOf(tokens.slice(end))];
    const isStepped = /^(units? )?after (every )?(win|loss|hit)(s|es)$/.test(after);
    const isMarked =
      figures.some(({ text, value = 0 }) => text.startsWith("$") || value > 12 || value === 1) ||
      /(^| )(for|at|:|list|fibonacci|progression|sequence)$/.test(before) ||
      after.startsWith("unit");
    const isLong = figures.length > 2 && (isMarked || /^(after|$)/.test(after));
    if (!isStepped && !isLong) return tokens;
    const text = figures.map((figure) => figure.text).join(",");
    return tokens.toSpliced(start, end - start, wordToken(text, spanOf(figures)));
  }, line);
}

/** A line in the language's own words. */
export function inPlainWords(line: Tokens): Tokens {
  let [tokens, text] = [line, textOf(line)];
  for (const idiom of IDIOMS) {
    if (text.search(idiom[0]) < 0) continue;
    tokens = rewrite(tokens, idiom);
    text = textOf(tokens);
  }
  return withStakesJoined(tokens);
}
