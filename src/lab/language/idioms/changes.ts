// Presses, take-downs and changes of stake.
import {
  BOX,
  CLOSE,
  COUNT,
  END,
  type Idiom,
  LIST,
  OPENER,
  OPENING,
  STAKE,
  START,
} from "./patterns.ts";

export const CHANGES: readonly Idiom[] = [
  [`at (${STAKE}) , stop doubling`, "never above $1"],
  [
    `(?<=^|[;.] |then |thereafter (?:, )?)collect and press(?= thereafter${CLOSE}|${CLOSE})`,
    "alternate collect and press",
  ],
  [
    `(?<=^|[;.] |then |thereafter (?:, )?)press and collect(?= thereafter${CLOSE}|${CLOSE})`,
    "alternate press and collect",
  ],
  [
    `${OPENING}((?:half |power )?press(?: it)?(?: (?:by )?${STAKE})?) thereafter${CLOSE}`,
    "thereafter $1",
  ],
  [
    "press half (?:and|,) (?:keep|collect|pocket|rack) (?:other )?half|(?:keep|collect|pocket|rack) half (?:and|,) press (?:other )?half",
    "press it by half winnings",
  ],
  [`take (${STAKE}) off (?:each|both)(?: of them| bet| one| bets)?`, "down them by $1"],
  ["(?<=martingale (?:it )?)until (?:win|it wins)", ""],
  [`press (?:it|them)(?= ${LIST})`, "progression"],
  [`(?<=(?:same bet|collect) )until (?:seven|7)(?: rolled)?${CLOSE}`, ""],
  [`(?<=(?:go|move|bump it|bump) )up to(?= ${STAKE}${END})`, "to"],
  ["take profit(?= and| ,|$)", "collect"],
  ["(?<=(?:never|dont|not) (?:go|bet|press) )(?:past|beyond)", "above"],
  [
    "(press|parlay) (?:any |each )?hardways?((?: [^ ,;.]+)*?) (when|whenever|if) it (?:hits|wins)",
    "$1 it $2 $3 hardway wins",
  ],
  [
    `(?<=(?:loss|win|units?|\\$\\S+) (?:, )?)(?:down )?to (?:minimum|min|floor) of (${STAKE})${CLOSE}`,
    "never below $1",
  ],
  [
    `${OPENING}(?:keep )?(double|triple)(?: it| bet| up)? until (?:win|it wins)${CLOSE}`,
    "$1 after loss",
  ],
  ["pull back to", "regress to"],
  [
    `(?<=(?:win|loss|wins|loses|lose) (?:and|,|, and) )(up|down)(?= (?:by )?${STAKE} (?:after|on|when|if|for) )`,
    (way) => (way === "up" ? "increase" : "decrease"),
  ],
  [
    `${START}(?:flat bet(?:ting)?(?: only)?|(?:never|dont|do not) (?:press|raise|increase)(?: it| them| bets?| anything)?)${END}`,
    "collect",
  ],
  [`stop doubling at (${STAKE})`, "never above $1"],
  [`(press|parlay) (every (?:hit|win)) (by ${STAKE}|${STAKE})`, "$1 $3 $2"],
  ["(?<=until )(?:they|both) (?:reach|get to|are at|are)", "they reach"],
  [`(?<=(?:leave|keep) (?:it|them|bets) up )until (?:seven|7)(?: rolled)?${CLOSE}`, ""],
  ["take(?= \\d+th win(?: [,;.]| and| then|$))", "collect"],
  [
    `(?<=press (?:it )?to ${STAKE} on 1th hit [^;.]*)(?:, |and |, and )(?:to )?(${STAKE}) (?:on|after) (\\d+th)(?: hit)?`,
    ". after $2 hit : press it to $1",
  ],
  [`use (\\d+th|next) (?:hit|win|payout) to(?= place| buy)`, "after $1 hit :"],
  ["give up(?= after| when| if)(.*) and start (?:over|again)", "start over $1"],
  ["(?:take|drop|bring|cut|put) (it|them|both|everything) back(?: down)? to", "regress $1 to"],
  [
    `(?<=(?:hits?|wins?|won|eachnumber) (?:, )?)(?:keep|pocket|collect|take) \\$\\S+(?=$| [,;.]| and)`,
    ", collect",
  ],
  [
    `(?<=(?:win|loss) , )(?:with )?(?:(${STAKE}) (?:minimum|min|floor)|(?:minimum|min|floor)(?: of)? (${STAKE}))${CLOSE}`,
    "never below $1$2",
  ],
  [
    `(collect|take|(?:full |half |power )?press)(?: on)? 1th(?: hit)? (?:, |and |, then )(collect|take|(?:full |half |power )?press)(?: on)? (?:2th|next)(?: hit)?(?: , \\1 3th)? (?:, )?(?:and |then )?(?:keep alternating|alternating|alternate|so on|etc|repeat)(?: , counting (eachnumber)| (eachnumber))?`,
    (all, one = "", two = "", apart = "", also = "") =>
      one.endsWith("press") === two.endsWith("press")
        ? all
        : `${one.endsWith("press") ? `${one} after odd hits` : `${two} every 2th hit`} ${apart}${also}`,
  ],
  [
    `(?:never|dont|do not) (?:press|raise|let it go|let them go)(?: it| them| eachnumber| number| bet)? (?:above|over|past|beyond|higher than|more than) (${STAKE})|(?:cap|limit)(?: it| them| eachnumber| number| each| bets?| each bet| presses)? (?:at|to) (${STAKE})(?! per)`,
    "never above $1$2",
  ],
  ["and(?= never (?:above|below))", ","],
  [
    `(?<=press )(?:it all|them all|everything) up to(?= ${STAKE} (?:inside|across|outside))`,
    "everything to",
  ],
  ["(?<=(?:press|raise|take|drop|regress) )(?:that one|that bet|winning bet|bet that won)", "it"],
  [`take (${STAKE}) off(?: it| bet)?`, "subtract $1"],
  [
    `(?<=(?:wins|hits|hit|win|won) )(?=(?:keep|take|pocket) (?:winnings|money|payout|win)(?![^ ]))(\\S+)`,
    ", $1",
  ],
  ["leave (?:it all|everything|winnings) (?:there|out there)|leave it all(?: up)?", "parlay it"],
  ["collect (?:and|,) (?=startover|start (?:over|again))(\\S+)", "$1"],
  [
    "(?:put|add) half (?:of )?winnings (?:(?:on|to) (?:it|bet)|eachnumber)",
    "press it by half winnings",
  ],
  [`${START}rack (?:everything|every hit|all hits)`, "collect"],
  [`(?<=[,;.] |^)(?:collect|same bet) thereafter${CLOSE}`, "thereafter collect"],
  [`(?<=(?:double|triple)(?: it| bet)? )plus(?= ${STAKE})`, "and add"],
  ["(?:full|fully) press", "press"],
  [`(?<=point [^;]*)(place ${BOX} (?:for )?${STAKE}) instead`, "take down point , $1"],
  [`place (${BOX}) instead`, "move point to $1"],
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
    "(?:keep|continue|go on) alternating(?: between)?(?: (collect|press)(?:ing)? (?:and|/|, then|then|,) (?!\\1)(?:collect|press)(?:ing)?)?(?: like that| that way| thereafter)?",
    "keepalternating $1",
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
    `(?<=(hit|win)s? [^;.]*)(press|collect|parlay|regress)( it)? (?:on )?(\\d+th|next)${END}`,
    "$2 after $4 $1",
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
    `(?:but )?(?:never|not|dont)(?: go| going| drop| bet)? (?:below|under|less than|lower than) (${STAKE}|table minimum)${END}(?! on)`,
    ". if bet is under $1 : bet $1",
  ],
  [
    `(?:but )?(?:never|not|dont)(?: go| going| bet)? (?:above|over|more than|higher than) (${STAKE}|(?:${COUNT}) units)(?: eachnumber| each| on bet)?${END}(?! on)|${START}(?:max|maximum) bet (?:is |of |: )?(${STAKE})${END}(?! on)`,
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
  [`(?<=(?:press|parlay|double|add|increase|raise) [^;.]*), (up to ${STAKE})${END}`, "$1"],
];
