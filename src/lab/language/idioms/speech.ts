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

export const SPEECH: readonly Idiom[] = [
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
];
