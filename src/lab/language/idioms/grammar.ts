// The many shapes that English gives one sentence, each turned to the shape that later idioms know.
import { NUMBER_WORDS } from "../../../craps/index.ts";
import { BOX, CLOSE, COUNT, END, FLAT, type Idiom, OPENING, STAKE, START } from "./patterns.ts";

const IF = "(?:when|whenever|if|once|after|as soon as|(?:each|every|any) time)";
const NAMED = `(?:${FLAT}|field|line|lay)(?: line)?`;
const TRAVELS =
  "(?:travels?|moves?|goes|lands|is established)(?: (?:to|behind|on) (?:its )?(?:number|point))?";
const ONE_ROLL = "horn|any (?:craps|seven|7)|craps? check|yo|world|whirl|c and e|hop";
const BANKROLL = "(?:starting )?(?:(\\$\\S+) (?:bankroll|buy in)|(?:bankroll|buy in) of (\\$\\S+))";
const ALL_LOST =
  "(?:have )?(?:(?:lose|lost|losing) (?:it all|all of it|it|everything|100 %)|(?:go|gone|going) (?:broke|bust))|(?:its |is )?(?:all )?gone";
const NTH_STAKE = `\\d+th(?: bet)?(?: is| :)? ${STAKE}`;

export const GRAMMAR: readonly Idiom[] = [
  // Words for one thing
  ["em", "them"],
  ["(?:whatever|whichever)(?= won last)", "whichever side"],
  [
    "(?:as long as|while) keep (winning|losing)",
    (_, way) => (way === "winning" ? "on wins" : "on losses"),
  ],
  ["that numbers(?= hard)", "that"],
  ["(?:, )?followed by", ", make"],
  [
    `(?<=let (?:it|winnings) ride )for (${COUNT}) wins`,
    (_, count = "") => `${(Number(count) || NUMBER_WORDS.indexOf(count)) - 1} times`,
  ],
  ["before (?:every|each) roll", "every roll"],

  [`(?<=${IF} (?:it|\\$\\S+|${ONE_ROLL}|pass(?: line)?)(?: bet)? )miss(?:es|ed)`, "loses"],
  [`(?<=(?:after|on) (?:every |each )?)miss(?= [,:]|${CLOSE})`, "loss"],

  // The point and the shooter
  [
    `(?<=(?:until|till|once|when|after) )(?:(?:shooter )?(?:has|hes|shes) (?:thrown|rolled|had)|(?:shooter )?(?:throws|rolls))(?: dice)? (${COUNT}) (?:rolls|times)(?! in row| without| with no| after)`,
    "shooter has thrown $1 times",
  ],
  [
    `${OPENING}(?:dont bet|do not bet|never bet|no bets) on (?:(?:each|every|any) )?(?:new )?shooter (?:for|during) 1th (${COUNT}) rolls${CLOSE}`,
    "wait $1 rolls",
  ],
  [
    `${IF} point is (?:set|established) , wait (?:for )?(${COUNT}) (?:more )?rolls?`,
    "wait $1 rolls after point",
  ],
  [`(?:on|with|for|${IF}) (?:there is )?(?:each |every )?new shooter , (?=wait )(\\S+)`, "$1"],
  [`${OPENING}after (${BOX}(?: or ${BOX})*)(?: point|(?= , place it))`, "when point is $1"],
  ["(?:except|but not)(?: on| for| during)? come out(?: rolls?)?", "unless come out"],
  ["shooters(?= coming out)", "shooter is"],
  [
    `(?:on )?(?:every|each) roll (?:with point(?: on)?|(?:while|when) point is on) ,`,
    "when point is on ,",
  ],
  [
    `${START}(?:on|with|for|at) (?:each new|every new|new|each|every) point(?= [,:])`,
    "when point is set",
  ],
  ["(?<=(?:each|every) (?:new )?shooter )gets(?= \\$)", ":"],
  ["for(?= (?:any|every|all) other points?)", "on"],
  [`(?<=${IF} )points(?= on| set| established| made| off| been)`, "point is"],
  [
    "point is (?:up|in play|active|marked)|(?:shooter )?(?:has|have|gets|get) point(?= [,:]|$)",
    "point is on",
  ],
  ["(every|each) point (?:that )?(?:shooter )?(?:makes|hits)", "$1 point made"],
  [
    `(?:and )?(?:leave|keep) (?:it|them) working(?= all time| at all times| on come out)`,
    "working",
  ],
  [
    `${OPENING}let (?:(?:each|every) )?(?:new )?shooter (?:roll|throw) (${COUNT}) times(?: before bet(?:ting)?| 1th)?`,
    "wait $1 rolls",
  ],
  [
    `(?<=makes point (?:(?!another)[^;])*)${IF} (?:makes|hits) another(?: one| point)?`,
    "after 2th point",
  ],
  [`(?<=point(?: is)?(?: set| established| on)? , )back (?:it|bet)(?: up)? with`, "take"],
  [
    `${OPENING}((?:place|put|bet) \\$\\S+ (?:each )?on ${BOX}(?: (?:,|and|, and) (?:\\$\\S+ (?:each )?on )?${BOX})+) (${IF} point is (?:set|established|on))${CLOSE}`,
    "$2 , $1",
  ],
  [`(?<=instead )(?:, )?(?:skipping|except|excluding|but not) point`, ". except point"],

  // Counts of hits, wins and rolls
  ["(?:two|both) (?:end|outside|outer) numbers(?<=(?:sum|cross|add|cancel) [^;.]*)", "ends"],
  ["(?<=hits? )(?:of|for)(?= (?:either|any|each) )", "on"],
  [`${OPENING}on (${NAMED}) [,:] (?:bet|start with|start at)(?= ${STAKE})`, "$1 for"],
  [`(?<=after (?:${COUNT}) hits? [^;.]*after )(${COUNT})(?=$| [,;.])`, "$1 hits"],
  [`(?<=hit [^;]*after )another(?= ,| take| press| regress)`, "next hit"],
  [`(?<=hit [^;]*(?:press|collect) )next${CLOSE}`, "next hit"],
  [`(?<=4th(?: hit)? )(?:, )?(?:and so on|etc)${CLOSE}`, ", repeat"],
  [
    `(?<=(?:hit|win)s? [^;.]*)(press|collect|regress)(?: on)? (\\d+th) ((?:by|to) ${STAKE})`,
    "$1 it $3 on $2 hit",
  ],
  [
    "(?<=(?:place|buy|on|cover) )(?:every|each)(?: box| place| other)? number(?= except| but| other than| besides| for| with)",
    "across",
  ],
  ["(parlay|press) (?:any|each|every) (win|hit) (once|twice)", "after $2 , $1 it $3"],
  [`1th (${COUNT}) times (?:it|that number|number) (?:hits|wins)`, "on 1th $1 hits on each number"],
  [`(?<=(?:${COUNT}) )total(?= hits| wins)`, ""],
  ["bump(?= (?:it|them|number|winner|both|each|that|winning))", "increase"],
  ["(?:along|together) with(?= \\$)", "and"],
  [
    "(?<=(?:press|double|raise) [^;.]*(?:whenever|when|time|if) it )(?:rolls|repeats|comes up|is rolled)",
    "hits",
  ],
  [`take(?= \\d+th (?:win|hit) (?:on|of|for) )`, "collect"],
  [
    `(?<=${IF} )(?:either|any) (?:one )?of (?:them|those|these)(?: numbers| bets)?(?= hits| wins| is hit)`,
    "number",
  ],
  [
    `(?<=${IF} )(?:either (?:number|bet)|(?:one|any|either) of (?:numbers|(?:those|these) numbers))(?= hits| wins| is hit)`,
    "number",
  ],
  [
    `(?<=${IF} )(?:one|any|either) of ((?:dont )?come|place|lay) bets(?= wins| hits| loses)`,
    "$1 bet",
  ],
  [`(?<=(?:line|pass|field) )and (?:cover|hedge|protect|insure) (?:it|that) with`, "."],
  [
    `(?:on |for )?(\\d+th) time (?:that )?(?:(it|each number|each one|number|that number|same number)|one|either(?: one)?|one of them) (?:hits|wins|is hit|rolls|repeats)`,
    (_, nth, own) => `on ${nth} hit${own ? " on each number" : ""}`,
  ],
  [
    `(?:on )?(\\d+th) time (?:that )?(win|lose)`,
    (_, nth, way) => `on ${nth} ${way === "win" ? way : "loss"}`,
  ],
  [`${OPENING}(\\d+th) time(?: around)?(?= [,:])`, "$1"],
  [
    `${OPENING}${NTH_STAKE}(?: (?:,|and|, and) ${NTH_STAKE}){2,}${CLOSE}`,
    (all) => {
      const stakes = all
        .replace(/\d+th(?: bet)?(?: is| :)?|units?|and|,/g, "")
        .trim()
        .split(/ +/);
      const isInOrder = all.match(/\d+(?=th)/g)?.every((nth, at) => Number(nth) === at + 1);
      return isInOrder
        ? `progression ${stakes.join(" , ")}${/unit/.test(all) ? " units" : ""}`
        : all;
    },
  ],
  [
    `(?<=(?:so|as) does |(?:or|after) )winning all (?:${COUNT})(?: bets| steps)?`,
    "finishing sequence",
  ],
  [
    `(?:there )?(?:hasnt|has not|havent) (?:been|seen) (\\S+(?: number)?) (?:in|for) (?:last )?(${COUNT}) rolls|(\\S+) (?:hasnt|has not) (?:rolled|hit|shown|come up|appeared|been rolled) (?:in|for) (?:last )?(${COUNT}) rolls`,
    "$2$4 rolls without $1$3",
  ],
  [`(?<=[,:] )(?:lay|bet|place) it again (?:for|at|with)(?= ${STAKE})`, "bet"],
  [
    `(?:${BOX} (?:, |and ))+${BOX} (?:for|with|at|:)(?= ${STAKE} (?:each )?on ${BOX})((?: [^ ;.]+)+)`,
    (all, stakes = "") => {
      const numbers = (text: string): string => String(text.match(/(?<= |^)\d+\b/g)?.sort());
      return numbers(all.replace(stakes, "")) === numbers(stakes) ? stakes : all;
    },
  ],
  [
    "alternate (?:between )?(?:press|collect)(?:ing)? and (?:press|collect)(?:ing)?(?: on (?:each|every) hit| on hits)?(?: ,)? (?:starting|beginning) with (press|collect)",
    (_, first) =>
      first === "press" ? "alternate press and collect" : "alternate collect and press",
  ],
  ["(?<=alternate (?:between )?\\S+ and \\S+ )on (?:(?:each|every) hit|hits)", ""],

  // Odds and come bets
  [
    "(?<=odds )(?:on|against|behind) (?:whatever|whichever|any) point(?: is set| is established)?",
    "",
  ],
  [
    `(?<=(?:,|and|plus|then) )(?=(?:two|three|2|3) (?:dont )?come bets(?: with|$| [,;.]))(?<!(?:when|if|unless|while|until) [^;.:]*)(\\S+)`,
    "make $1",
  ],
  [
    `replace (?:any|each|every) ((?:dont )?come bet|bet|one) (?:that|which) (?:wins|loses)(?: or (?:wins|loses))?`,
    "replace it",
  ],
  [
    `(take|lay) \\S+(?: x)? odds on \\d+th point(?: (?:,|and|, and) \\S+(?: x)?(?: odds)? on (?:\\d+th(?: point)?(?: and (?:after|beyond|up))?|every point after that))*${CLOSE}`,
    (all, verb) =>
      [...all.matchAll(/(\S+(?: x)?)(?: odds)? on (\S+)( point and [abu]| and [abu])?/g)]
        .map(([, size, nth = "", onward], at, each) => {
          const made =
            Number.parseInt(nth) - 1 ||
            (nth === "every" ? Number.parseInt(each[at - 1]?.[2] ?? "") : 0);
          return `when points is ${nth === "every" || onward ? "at least" : ""} ${made} : ${verb} ${size} odds`;
        })
        .join(" . "),
  ],
  [
    `${START}(?:never(?: have)?|no|not) more than (${COUNT}) dont bets(?: at once| at time| up)?`,
    "every roll unless at least $1 dont pass or dont come bets",
  ],
  [
    `(take|lay) (\\S+ x) odds on (\\d+) and (\\d+) (?:,|and|, and) (\\S+ x)(?: odds)? on (?:everything else|rest|others|other (?:numbers|points))`,
    (_, verb, size, one, two, other) =>
      `${verb} ${size} odds on ${one} and ${two} ; ${verb} ${other} odds on ${["4", "5", "6", "8", "9", "10"].filter((each) => each !== one && each !== two).join(" and ")}`,
  ],
  [`(?:keep |continue )?(?:place|placing)(?= (?:dont )?come bets)`, "make"],
  [`(?<=come bets? ), (?:each )?with ((?:\\S+ ){1,2}odds) , (until [^,;.]+)`, "$2 , with $1"],
  [`(?<=${STAKE} )(?:in|of|worth of)(?= odds)`, ""],
  [`${OPENING}odds : (?:none|no)${CLOSE}`, "no odds"],
  [`${START}put(?= (?:single|double|triple) odds)`, "take"],
  [
    `${IF} (?:it|they|each one|each|(?:each )?((?:dont )?come|dc) bets?) ${TRAVELS} (?:, )?(take|lay|add|back it with) ((?:\\S+ ){1,2})odds`,
    (_, kind = "", verb, size) =>
      `${verb === "lay" || kind.startsWith("d") ? "lay" : "take"} ${size} odds on ${verb === "lay" || kind.startsWith("d") ? "dont " : ""}come`,
  ],
  [`(?<=until (?:have |there are )?(?:${COUNT}) )dc(?= points| numbers)`, "dont come"],
  [
    `(?:go )?back to (?:single|1 x) odds${END}|(?:go )?back to (?:single|1 x) odds(?= with| for)`,
    "reset odds",
  ],
  [
    `(?:only )?(lay|take) odds ((?:when|if) point is [^;.]+?) (?:, )?(?:and )?(?:then )?(?:lay|take) (${STAKE})${CLOSE}`,
    "$2 : $1 $3 odds",
  ],
  [
    `((?:dont )?come)((?: bet)?) ${IF} (?:dont|do not) have one(?: up| working| out)?`,
    "$1 $2 when no $1 bets",
  ],
  [
    `(?:on |for )?(?:every|each) roll (until (?:have |there are )?(?:${COUNT}) (?:dont )?come)`,
    "$1",
  ],
  [
    `(?:make|place|add|put up) (?:new|another) (?:dont )?come bet(?<=(?:wins|hits|loses) , [^,;.]*)`,
    "replace it",
  ],

  // Making bets
  [
    `${START}(?:hedge|protect|cover|insure) (?:it|them|(?:that|this|line)(?: bet)?|bet|(?:${FLAT})(?: line)?(?: bet)?) with(?= (?:${STAKE} (?:on )?)?(?:${ONE_ROLL}|hard|field|lay)(?![^ ]))`,
    "bet",
  ],
  [
    `(?<=(?:loses|lose|loss) , )bet (\\$\\S+) , then (\\$\\S+)${CLOSE}`,
    "bet $1 . if lose again , bet $2",
  ],
  [
    `(?<=(\\$\\S+) on [^;.$]*(?:when|if) [^;.$]*(?:,|and) )on(?= (?:hard )?${BOX} (?:when|if) )`,
    "$1 on",
  ],
  ["re bet(?:ting)?|rebet(?:ting)?", "rebet"],
  ["keep (?:rebet|replacing)", "replace"],
  [
    `keep (\\$\\S+(?: [^ ,;.]+)+?) (?:up|working|going|out)(?: at all times| all time)?${END}(?<!(?:come|dc)(?: bets?)? [^,;.]*)`,
    "bet $1",
  ],
  [`(?<=${IF} )(win|lose) (?:that(?: one| bet)?|that too|too)(?= [,:])`, "$1 again"],
  ["on each(?=$| [;.])(?<=\\$\\S+ on each)", "each"],
  [`${OPENING}table min(?= \\$| is| :)`, "table minimum"],
  [`${OPENING}(?:use|play|bet) (\\$\\S+) units? on (${NAMED})`, "unit $1 . $2 1 unit"],

  // Changing a stake
  ["sum of ends", "ends"],
  ["(?<=end of )(?:line|sequence)", "list"],
  [`(?<=(?:press|regress|take|raise) )all (?:${COUNT})(?: numbers| bets| of them)`, "them"],
  ["(?<=back to \\$\\S+ )(?:minimum|base)", ""],
  [`(?<=${IF} )its(?= at | up to )`, "it is"],
  [`${OPENING}table (?:max|maximum|limit)(?: is| of| :)?(?= \\$)`, "never above"],
  [
    `(?<=(raise|go|increase|drop|regress|press)(?: it| bet)? to ${STAKE} (?:when|if) [^;.]*)(?:, and|and|,) to(?= ${STAKE} (?:when|if) )`,
    ". $1 to",
  ],
  [
    `(?<=double (?:it |bet )?after (?:each |every )?loss )(twice|(?:${COUNT}) times)(?: , then (?:go back|reset|return) to \\S+|${CLOSE})`,
    "up to $1",
  ],
  [
    `(?<=press [^;.]*)until (?:are |am )?at (${STAKE}) (inside|across|outside)`,
    "while $2 is under $1",
  ],
  [
    `(?<=(?:move|go|step) (?:${COUNT}) )(?:(?:steps?|places?|numbers?|spots?) )?to (right|left)`,
    "steps $1",
  ],
  ["cash in(?= and)", "collect"],
  [
    `(?<=(?:loss|losses|wins?) (?:in row )?(?:there )?, )(?:move|go)(?= (?:back |over )?to (?:dont|pass))`,
    "switch",
  ],
  [
    `(?:move|take) (?:it|that number|that bet) up (?:this )?(?:ladder|sequence|progression)(?: :)?(?= \\$)`,
    "progression",
  ],
  ["(?<=(?:if|when) )(?:doubled|next|new)(?= bet (?:would|is over|exceeds|goes))", ""],
  ["take (?:everything|it all|all winnings)(?= and (?:go back|start|return|reset))", "collect"],
  [`put (?:it|them) back(?: up)? (?:for|at)(?= ${STAKE}${CLOSE})`, "go back to"],
  ["(?:take away|knock off|deduct)(?= \\$| \\S+ units?)", "subtract"],
  [`${START}(?:start|begin) back(?= at| to)`, "go back"],
  ["up to (?:max|maximum|limit|cap|total) of", "up to"],
  [
    "(?:all numbers|every number|whole list) (?:are|is|have been|has been) (?:crossed (?:off|out)|gone)",
    "list is empty",
  ],
  [`(?<=(?:to|raise|increase|double|lower|decrease|reduce) )next(?= ${NAMED} bet)`, ""],
  [`(?<=[,:] )(?:make )?next(?: ${NAMED})? bet (?:is|becomes|will be|goes to)(?= ${STAKE})`, "bet"],
  [
    `((?:press|double|raise|increase|parlay)(?: [^ ,;.]+)*?) (${IF}(?: [^ ,;.]+)+?) (?:, )?((?:by|up to) ${STAKE}(?: each)?)${CLOSE}`,
    (all, change, moment, amount) =>
      / (?:and|then|press|double|add) /.test(` ${moment} `) ? all : `${change} ${amount} ${moment}`,
  ],
  [
    `${START}no (?:bet|number) (?:ever )?(?:goes|gets|can go) (?:higher than|above|over|past)`,
    "never above",
  ],
  [
    `(?:never|dont|do not) (?:go|bet) (?:below|under|less than) (${STAKE}) or (?:above|over|more than) (${STAKE}|${COUNT})`,
    (_, floor = "", top = "") =>
      `never below ${floor} . never above ${top}${/unit/.test(floor) && !/unit|\$/.test(top) ? " units" : ""}`,
  ],
  ["power press(?= (?:it )?to )", "press"],
  [
    `(?<=(?:move|go|step) (?:(?:up|back|forward|down) )?(?:${COUNT}) )(?:numbers?|places?|spots?|positions?)`,
    "steps",
  ],

  // Stopping
  [
    `(?<=(?:when|if|once) )(?:(\\$\\S+) bet (loses|is lost|wins|hits)|(lose|win) thatbet (\\$\\S+) bet)${END}`,
    (_, stake, outcome, way, later) =>
      `${/^los|lost/.test(outcome || way || "") ? "loss" : "win"} and decidedbet is ${stake || later}`,
  ],
  [
    `${OPENING}((?:[^ ;.]+ )*?(?:when|if|once|until|after)) (?:(${ALL_LOST}) or )?(?:(?:have |either )?(?:doubled?|doubling) ${BANKROLL}|${BANKROLL} (?:doubles|(?:is|has) doubled))(?: (?:, )?or (${ALL_LOST}))?${END}`,
    (_, opening, lostFirst, one, two, three, four, lost) => {
      const money = one || two || three || four;
      return `bankroll ${money} . ${opening} up ${money}${lostFirst || lost ? ` or down ${money}` : ""}`;
    },
  ],
  ["doubled? (\\$\\S+)(?<=(?:when|if|once) (?:have )?doubled? \\S+)", "up $1"],
  [
    `${START}(?:dont|do not|never) (?:risk|lose) more than (${STAKE}) (?:per |(?:on|to|with) (?:any |each |one |single )*)shooter`,
    "risk at most $1 per shooter",
  ],
  [
    `${START}stop(?= until (?:next |new )shooter| for rest of (?:that |this )?shooter)`,
    "stop betting",
  ],
  ["(?<=up \\S+ or )out(?= \\$?\\d)", "down"],
  [
    `${START}(?:keep )?play(?:ing)? until(?= up| down| ahead| \\$| win| lose| reach| have| either)`,
    "stop when",
  ],
  [`${OPENING}(quit|stop|walk|leave) :(?= after| when| if| at)`, "$1"],
  [`(?<=(?:lose|lost) half )of (?:it|that)`, ""],
];
