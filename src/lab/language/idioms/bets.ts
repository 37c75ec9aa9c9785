// Making bets, calling them off and on, and putting them back.
import { BOX, CLOSE, COUNT, END, type Idiom, OPENING, STAKE, START } from "./patterns.ts";

export const BETS: readonly Idiom[] = [
  [`${OPENING}base (?:is |: |of )?(?=${STAKE} (?:each )?(?:on|in) )(\\S+)`, "bet $1"],
  ["(?:use|with) (?:winnings|payout|profit) to(?= replace)", ""],
  [`(?:dont|do not|never) (?:place|bet on|cover) point(?: number)?${CLOSE}`, "exceptpoint"],
  [
    `(?:if|when) (?:point is ${BOX} or ${BOX}|(?:one|either)(?: of them)? is point) , (?:only place other(?: one| number)?|place only other(?: one| number)?|skip it|skip that one|dont place it|leave it off)${CLOSE}`,
    "exceptpoint",
  ],
  [
    "(?:its |points |point numbers )?(?:sister|opposite|mirror|partner)(?: number)?(?: of (?:point|it))?(?! side)",
    "sister",
  ],
  ["(?<=point is (?:4 or 10|5 or 9|6 or 8) , (?:place|buy|lay) )other(?: one| number)?", "sister"],
  ["(?:it|number|that number|eachnumber) and sister", "withsister"],
  ["(?<=press )(?:them |numbers )?in pairs|(?<=press )pair", "withsister"],
  [
    `${START}(?:start|begin|starting) (?:at|off with|out with|by)(?= ${STAKE} (?:each )?(?:on|in) )`,
    "bet",
  ],
  [
    `(?<=(?:line|pass|field|come|dont|everyroll|bet) )(?:, )?(?:starts|starting|start|beginning) (?:at|with)(?= ${STAKE})`,
    "for",
  ],
  [`put(?= ${STAKE} (?:inside|outside|across))`, "bet"],
  ["(?<=(?:when|after|once) )(?:new|next)(?= point is set)", ""],
  [`${OPENING}keep (\\S+(?: line)?)(?: bet)? flat at`, "$1 for"],
  [
    "(?<=(?:place|buy|lay) )(?:it|eachnumber)(?<=point (?:is )?[^;.]*)(?<!(?:wins?|hits?|loses|come) [^;.]*)",
    "point",
  ],
  [
    "(?<=point is [^;.]*)(?:(?:that|its|matching) hardways?|hard ?way(?= for| \\$|$| [,;.]))",
    "hard point",
  ],
  ["(?:on )?every outside number|each outside number", "on 4 and 5 and 9 and 10"],
  [
    `(${STAKE}) (small|tall|all) (?:, |and )(${STAKE}) (small|tall|all) (?:, |and |, and )(${STAKE}) (small|tall|all) on new shooter`,
    "on new shooter : $2 $1 , $4 $3 , $6 $5",
  ],
  [
    `${START}(?:no (?:line|pass line|pass) bets?|(?:dont|never) (?:bet|play) (?:pass )?line)${CLOSE}`,
    "",
  ],
  [
    "(?:nothing|no bets?|none of them)(?: is| are)? (?:working|works?)|no action(?= on come out)",
    "everything off",
  ],
  ["(?:dont|do not|never) work(?= on come out)", "off"],
  [
    `${START}(?:dont|do not|never) (?:replace|re ?bet|put) (?:it|them|that bet|that one|bet)(?: back)?(?: up)?|(?<=loses (?:, )?)(?:leave it|it stays|stay) (?:down|off)`,
    "staydown",
  ],
  [
    `${START}(?:dont|do not|never) (?:replace|re ?bet) (?:lost|losing|any lost) (?:bets?|ones?)`,
    "when bet loses , staydown",
  ],
  ["(?<=(?:replace it|replace them) )with (?:new|another)(?: (?:dont )?come bet| one| bet)?", ""],
  [
    "put (?:it|them) back(?: up)? (?:after|when) (?:next|new) point is set|(?<=seven out (?:, )?)put (?:it|them) back(?: up)?",
    "replace them",
  ],
  ["replace any that (?:loses?|lost)", "when bet loses , replace it"],
  [`${OPENING}keep (field) up everyroll`, "when $1 loses , replace it"],
  [
    `${START}(?:stop|quit)(?: betting| playing)? (field|come bets|hardways|horn)(?: bets?)?${END}`,
    "take down $1 restofshooter",
  ],
  ["(?<=(?:both|them|they|everything|bets) )comes? down", "down"],
  [`${START}they down`, "take them down"],
  [`let (dont(?: pass)?|line)(?: bet)? (?:ride|stand|work)`, "leave $1 up"],
  [`(?<=leave [^,;.]+ up )until (?:it is|its) (?:settled|decided|resolved)`, ""],
  [
    `${START}(?:leave|keep) (?:it|them|bets|everything)(?: up| working)? for (${COUNT}) (hits?|rolls|pointrolls)(?: (?:, )?(?:and )?(then)|${CLOSE})`,
    (_, count, noun = "", then) => {
      const isOfHits = noun.startsWith("hit");
      const moment = `${count} ${isOfHits ? noun : "pointrolls"}`;
      return then ? `after ${moment} :` : `collect after ${isOfHits ? "1th " : ""}${moment}`;
    },
  ],
  [
    `for (${COUNT}) hits? (?:, )?(?:and )?then(?= take| pull| regress| down| go| drop| come)`,
    ". after $1 more hits :",
  ],
  [`(?<=(?:inside|across|outside|each) )for (${COUNT}) hits?`, "forhits $1"],
  [`(?<=(?:inside|across|outside|each) )restofshooter`, ""],
  [
    "(?:switch|change|flip|swap) sides|(?:switch|flip|move|go) to (?:other|opposite) side",
    "switch sides",
  ],
  [
    `(?:switch|flip|change|go over|move over)(?: back| over)? to (dont pass|dont|dp|pass|line)(?: line| side)?${END}`,
    (_, side = "") => `switch ${side.startsWith("d") ? "dont" : "pass"}`,
  ],
  [
    `bet (${STAKE}) on (?:whichever|whatever) side won(?: last(?: decision| time)?)?(?: , pass or dont pass)?`,
    "pass $1 . after loss : switch sides",
  ],
  [
    `${START}(?:go|play) again(?= on new shooter)|${START}repeat (?:restofshooter|until (?:seven|7))`,
    "repeat",
  ],
  ["no (4|10) (?:, |and )?no (4|10)", "lay $1 and $2"],
  ["(?<!(?:pass|dont|come) )line(?= with| bet with)", "pass line"],
  [`${START}(\\d+) each (${BOX}(?: (?:and|,) ${BOX})+)`, "place $2 for $1 each"],
  [
    "(?<=^|[,;:.] |and )(\\$\\S+|1[3-9]|[2-9]\\d) (four|five|six|eight|nine|ten)(?=$| [,;.])",
    "place $2 for $1",
  ],
  ["(?<=[^;.] )(?:(?:,|with|in|using|at|for) )+(?:an? )?(\\$\\S+) units?(?=$| [;.])", ". unit $1"],
  [`(?<=^(?:1 )?unit (?:is )?${STAKE} ), on`, ". bet"],
  [`${START}(?:never(?: have)?|no|not) more than (${COUNT}) ((?:dont )?come bets)`, "max $1 $2"],
  [
    `${START}(?:never(?: have)?|no|not) more than (${COUNT}) (?:numbers|points)(?: working| up| covered)?`,
    "everyroll unless at least $1 pass or come bets",
  ],
  [
    `${OPENING}(?:12 is push|(?:on|after) push)(?: ,| :)?(?: so)? (?:same bet|bet same|repeat bet|no change)${CLOSE}`,
    "",
  ],
  [
    `(?:, )?with(?= ${STAKE} (?:on )?(?:yo|eleven|any (?:craps|seven|7)|craps check|crap check|horn|world|c and e)(?![^ ]))`,
    ",",
  ],
  ["put (it|them|field|hardways?) back(?: up)?(?! to| down)", "replace $1"],
  [`${OPENING}(?:both |they |all |bets )?works? (?:all time|at all times)`, "everything working"],
  [
    `alternate between pass and dont(?: pass)?(?: (?:on|after) every decision)? , (${STAKE})(?: time| each| bet)?`,
    "pass $1 . after win or loss : switch sides",
  ],
  [`(?<=point (?:is )?(?:made|set) , )move back${CLOSE}`, "switch back"],
  ["((?:when|after) point is (?:on|set)) exceptpoint", "exceptpoint $1"],
  [
    `(${BOX}) or (${BOX}) , (?:whichever|whatever) (?:is exceptpoint|isnt point)(?: ,)?`,
    "$1 and $2 exceptpoint",
  ],
  [
    `(?<=(?:wins|loses) (?:, )?)(?:make|bet|add|put up|put out|place) (?:another|new)(?: one| come bet)?${CLOSE}`,
    "replace it",
  ],
  [
    `${START}(?:hedge|protect|cover) (?:(?:7|seven|11|it|line|bet) on )?come out (?:with|,)`,
    "on come out :",
  ],
  [
    `${OPENING}(?:only )?(?:one bet per shooter|make one bet per shooter)(?: only)?${CLOSE}`,
    "after win or loss : sit out atonce",
  ],
  [`(?<=^after win , )(?:go )?back to (?:waiting|watching)${CLOSE}`, "reset"],
  [`(?<=until (?:win|it wins) ), then (?:go )?back to (?:waiting|watching)${CLOSE}`, ""],
];
