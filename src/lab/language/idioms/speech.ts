// A system told as a story or in passing, turned into orders.
import { BOX, CLOSE, COUNT, END, type Idiom, OPENING, STAKE, START } from "./patterns.ts";

const VERBS: Readonly<Record<string, string>> = {
  took: "take",
  left: "leave",
  placed: "place",
  laid: "lay",
  pressed: "press",
  played: "play",
  putting: "put",
  placing: "place",
  making: "make",
  taking: "take",
  laying: "lay",
  doubling: "double",
  adding: "add",
  betting: "bet",
};

/** The number of a bet that is being made. */
const ITS_NUMBER = "(?:(?:that |this )?number|(?:that|this) one|that|it|they)";
const IS = `(?:${ITS_NUMBER} (?:is|are|happens? to be)|its|thats|theyre)`;
const IS_NOT = `(?:${ITS_NUMBER} (?:isnt|arent)|${IS} not)`;
const UNLESS_POINT = `(?:(?:unless|(?:except|but not) (?:if|when|where)) ${IS}|(?:but )?(?:only )?(?:if|when|(?:as|so) long as|provided(?: that)?) ${IS_NOT}) (?:already )?(?:current )?point(?: number)?`;

export const SPEECH: readonly Idiom[] = [
  // In front, it goes after its bet, since "except the point" by itself narrows every line.
  [
    `${OPENING}${UNLESS_POINT} (?:[,:] )?((?:place|buy|lay|bet|put) [^;.]+)${CLOSE}`,
    "$1 except point",
  ],
  [`(?<=^|[;:] |^(?:when|whenever|if|after|on) [^,;.]+ , )${UNLESS_POINT}(?= [,:] )`, "ifnotpoint"],
  [`(?<=[^;.:] )${UNLESS_POINT}${END}`, "except point"],
  [`(?<=point is (?:set|established|on) , )no (?:more|other|further) bets${CLOSE}`, "collect"],
  ["(?<=(?:to|at|with) )(?:original|starting|initial|base)(?= \\$)", ""],
  ["give up(?= after| when| if)(?!.* start)", "stop"],
  [
    `bet (${STAKE}) (more|less)(?! than)`,
    (_, stake, way) => `${way === "more" ? "increase" : "decrease"} by ${stake}`,
  ],
  [`(?<=(?:add|press|press it) )another(?= \\$)`, ""],
  ["(?<=add \\$\\S+ )in odds(?<=(?:each|every) time [^;.]*)", "to odds"],
  ["(?:, )?without pressing", ""],
  ["(?<=(?:dont|not) bet )again(?= until)", ""],
  ["(?<=seven out )(?:takes|wipes|clears|knocks) (?:them|it|everything)(?: out| off| down)?", ""],
  [
    `(?<=field )and (?:keep|leave) it (?:up|there)(?= every roll)|${OPENING}only(?= bet field after)`,
    "",
  ],
  [`${OPENING}(?:bets|they|everything) stays? up until (?:seven|7)(?: out)?${CLOSE}`, "collect"],
  ["(?:if|when|unless) they (?:arent|are not) point(?<!unless .*)", "except point"],
  [
    "(?<=point is (?:set|established|on) , \\S+ )(?:all )?(?:other|remaining) (?:box |place )?numbers",
    "across except point",
  ],
  ["put (?:all (?:of )?)?winnings back on (?:it|that number|number)", "press it with winnings"],
  [
    "(?:keep|collect|pocket) half(?: of)?(?: winnings)? (?:and|,) press (?:with )?(?:other half|rest)",
    "press it by half winnings",
  ],
  ["(?:every|each) (other|\\d+th) time (?:it|number) hits", "every $1 hit on each number"],
  [`(?:keep|have) (?=(?:max|maximum) of (?:${COUNT}) (?:dont )?come)(\\S+)`, "$1"],
  [`follow(?: it| that| up)* with(?= \\$\\S+ (?:dont )?come)`, "make"],
  [`(?:stay|remain) (?:at \\$\\S+|there) until (?:lose|loss) (?:, )?(?:and )?then`, "after loss ,"],
  [`(?<=odds )against (?:every|each) (?:number|point|one)`, ""],
  [`(?<=odds )(for (?:${COUNT}) (?:shooters|rolls))${CLOSE}`, ". $1"],
  [
    `take 1th(?: hit)? , press 2th , (?:take|collect) 3th(?: , press 4th)?(?= ,| and)`,
    "collect 1th hit , press 2th",
  ],
  [
    `${OPENING}1th ((?:dont )?come) bet (?:is )?(\\$\\S+) (?:,|and) 2th (?:is )?(\\$\\S+)(?: (?:,|and|, and) 3th (?:is )?(\\$\\S+))?${CLOSE}`,
    (_, kind, ...stakes) =>
      stakes
        .filter(Boolean)
        .map((stake, count) => `when ${kind} bets is ${count} : ${kind} ${stake}`)
        .join(" . "),
  ],
  [
    `honestly|basically|yourself|myself|${OPENING}(?:now|first off|finally|only(?= bring))|all do is|(?:ask|tell|have) dealer(?: to)?|(?:, )?hit or miss|(?<=for )exactly|(?:, )?whatever it is`,
    "",
  ],
  [`(?<=${STAKE} (?:on )?(?:dont )?(?:pass|come) )(?:together|at same time)`, ""],
  [`(?<=(?:pass|line|field|dont) ), (${STAKE}) to (?:start|begin)`, "for $1"],
  [`(?<!(?:back|return|reset|go) )(?:at 1th|to start(?: with)?|to begin with)${CLOSE}`, ""],
  [`${OPENING}(?:start|begin) on (?=(?:dont )?pass(?: line)? (?:for|with|at) )(dont|pass)`, "$1"],
  ["(?<=point )(?:goes|comes) on", "is on"],
  ["(?<=(?:when|if) )(?:get|fall|drop|go) (?:below|under)(?= \\$)", "money is under"],
  ["(?:fall|get)(?= behind| ahead)", ""],
  ["(\\$\\S+) is gone", "down $1"],
  ["until (?:hes|shooter is) out", "until next shooter"],
  ["no new bets", "no more bets"],
  ["(?:keep|pocket|rack|take) (?:every|all|each) (?:payouts?|winnings)", "collect"],
  [
    `(?:wait out|sit out|skip|wait|let pass) 1th (${COUNT}) rolls(?: of (?:each|every)(?: new)? shooter)?`,
    "wait $1 rolls",
  ],
  [`${OPENING}(?:play )?(${COUNT}) (shooters?) only(?: , then (?:leave|quit|stop))?`, "for $1 $2"],
  [
    `(?:${START}|(?<=(?:ahead|behind|win|loss) ))(?:keep |continue |start )?(${Object.keys(VERBS).join("|")})(?= (?!bets?(?![^ ]))[^,;.])(?! (?:bankroll|money))`,
    (all, verb = "") => (all === "keep pressed" ? all : (VERBS[verb] ?? verb)),
  ],
  [`${START}(?:had|its|go with|go)(?= \\$\\S+ (?:each )?(?:on|in|inside|across|outside) ?)`, "bet"],
  [`(?<=(?:set|established|point|that|on) )(?:go|its)(?= \\$\\S+ )`, ", bet"],
  [
    `${OPENING}(?:have|bring|buy in (?:for|with)|start with bankroll of) (\\$\\S+)(?: and| , so(?: its)?| ,|${CLOSE})`,
    "bankroll $1 .",
  ],
  ["(?<=(?:when|if) )(?:was|were|am|are|get|go)(?= (?:\\$\\S+ )?(?:up|down|ahead|behind))", ""],
  [
    `(?:, )?(?:as well|too|all day(?: long)?|all night|no matter what|as usual|as normal)${END}`,
    "",
  ],
  ["(?:done|finished|out|quit|stop) for (?:night|day|session)|call it (?:night|day|quits)", "stop"],
  [`(?<=(?:and|,) )done${CLOSE}`, "stop"],
  [`(?<=(?:wins|losses|times) )running`, "in row"],
  ["(?<=(?:hits?|wins?|losses) )(?:in all|(?:in )?total)|(?:total of)(?= \\S+ hits)", ""],
  ["(?:puck|button|marker) (?:says|goes|turns|is turned|flips to)(?= on| off)", "point is"],
  ["(?<!(?:is|are) )coming out", "on come out"],
  ["(?:shooter )?(?:is|are) coming out", "come out"],
  ["(?:each|every) time there is come out(?: roll)?", "on come out"],
  [", (come out|point on|point is on)(?: rolls?)? only", "when $1"],
  ["(?<=(?:line|pass|field|come) )only(?= ,|$)", ""],
  ["(?:less|besides|apart from|leaving out|leaving off|leave off) point", "except point"],
  [
    "(?:, )?(?:unless|except (?:when|if)) (?:one|either)(?: of them)? is point(?= [;.]|$)",
    "except point",
  ],
  [
    `(?:whichever|whatever)(?: one)? of (${BOX} (?:and|or) ${BOX}) (?:isnt|is not) point`,
    (_, numbers = "") => `${numbers.replace("or", "and")} except point`,
  ],
  ["(?:other|remaining) (inside|outside)(?: numbers)?", "$1 except point"],
  ["shooters(?= \\d+th (?:roll|point))", ""],
  [
    "(?:until|till) (?:dice (?:move|pass|change hands)|(?:next|new) (?:hand|roller)|(?:there is )?new shooter(?: comes(?: out)?)?)",
    "until next shooter",
  ],
  ["(?<=(?:new|next|each|every) )(?:roller|hand)", "shooter"],
  ["watch(?= for)", "wait"],
  [
    "(?:dont|do not|never) bet(?: dime| anything| on new shooter)? (?:until|till)|(?:no bets|bet nothing|sit out|hold off|do nothing) (?:until|till)(?! next shooter| (?:shooter )?sevens? out)",
    "wait until",
  ],
  [
    "(?:shooter )?(?:has )?(?:made it|gets?|makes it|got) (?:through|past)(?= (?:5|five) count)|(?:shooter )?(?:survives|passes|has passed|clears)(?= (?:5|five) count)",
    "",
  ],
  ["(?:5|five) count(?: is (?:complete|completed|reached|done|over))?", "fivecount"],
  [
    `${OPENING}(?:use|apply|do) fivecount(?: on (?:each|every) (?:new )?shooter)?`,
    "wait fivecount",
  ],
  [`${OPENING}watch(?: dice| table)?(?: without bet(?:ting)?)?${CLOSE}`, ""],
  [
    "(?:skip|skipping|leave out|except) (?:whichever|whatever|one that)(?: one| number)? is point",
    "except point",
  ],
  ["(?:with|using|at) (?:base )?unit (?:size )?of (\\$\\S+)", ". unit $1"],
  [`${OPENING}start (?:at|with) 1 unit${CLOSE}`, ""],
  [`${OPENING}start at (\\$\\S+)${CLOSE}`, "base $1"],
  ["(?:keep|make|repeat|place)(?= same bet)", ""],
  ["(?<=back )at(?= \\$| \\S+ units?| start| base| beginning)", "to"],
  ["(?<=collect )on (?:it|that number|them)", ""],
  ["(?<=parlay )(?:whole thing|it all|winnings|win|everything)", "it"],
  ["(?<=(?:if|when) )parlay (hits|wins)", "it $1 again"],
  ["(?<=(?:bets|numbers|points) )at (?:time|once|any time|one time)", ""],
  [
    `so (?:that )?(?:have|keep|there are) (${COUNT}) numbers(?: covered| working| up)?`,
    ". never more than $1 numbers",
  ],
  ["craps? check", "any craps"],
  [
    `(?<=(?:after|or) )(winn|los)ing (${COUNT}) (?:bets|times|decisions)`,
    (_, way, count) => `${count} ${way === "los" ? "losses" : "wins"}`,
  ],
  ["(?<=(?:after|on) )(?:each|every) decision(?= [,:])", "win or loss"],
  ["(?:switch|alternate) between pass and dont pass(?=$| [;.])", "switch sides"],
  [`(?:shooter )?(?:to make|makes|has made|to throw|to survive)(?= (?:${COUNT}) rolls)`, ""],
  [`(?:up|ahead) (${STAKE}) (?:on|for) (?:this |that )?shooter`, "shooter profit is at least $1"],
  [`(?:down|behind) (${STAKE}) (?:on|for) (?:this |that )?shooter`, "shooter loss is at least $1"],
  ["(?:, )?or (?:go |am |when )?(?:broke|bust)|or run out of money|or lose it all", ""],
  ["(?<=(?:leave|quit|stop|away) (?:when|if|once) )hit(?= \\$)", "money reaches"],
  ["(?:any )?((?:horn|field|craps) number) rolls", "$1 rolled"],
  [`(?<=(?:horn|field|craps|yo|seven) )for (?:one|1) roll(?<=(?:after|if|when) [^;.]*)`, ""],
];
