// Lists of stakes, and the steps along them.
import { NUMBER_WORDS } from "../../../craps/index.ts";
import { CLOSE, COUNT, FIGURE, type Idiom, LIST, OPENING, START } from "./patterns.ts";

const SEQUENCE = "(?:this |that )?(?:fibonacci )?(?:sequence|progression|ladder|series)";
const A_LIST = `(?:${SEQUENCE}|list|cycle)`;
const FINISHING = `(?:(?:finish|complet)(?:e|ed|ing)?|(?:(?:reach|reaching|at) )?(?:end|top) of) ${A_LIST}|${A_LIST} (?:ends|is (?:finished|completed?|done|over))`;
const STEP_COUNT = `(?:(?:${COUNT}) )?(?:steps?|levels?|rungs?)`;

export const STEPS: readonly Idiom[] = [
  [
    `(?<=^(?:after|on|if|when) (?:every )?(?:loss|lose) (?:[,:] )?)(?:next bet is|bet) sum of (?:previous|last) two(?: bets)?${CLOSE}`,
    ", move up 1 step . progression 1 , 1 , 2 , 3 , 5 , 8 , 13 , 21 , 34",
  ],
  [
    `(?<=(?:double|parlay|press)(?: it| bet)? after (?:every )?win )(?:, )?(?:up to|for(?: up to)?) (${COUNT}) wins(?: in row)?`,
    ". after $1 wins in row : reset",
  ],
  [
    `(?<=^(?:write down|start with list|list) (?:: )?)\\d+(?: \\d+){2,}`,
    (list) => list.replaceAll(" ", " , "),
  ],
  ["(?<=ends )(?:added(?: together| up)?|together|combined)", ""],
  [
    "(?<=add )(?:amount (?:of |that was )?(?:lost )?bet|lost bet|amount just lost)(?= to (?:end|list))",
    "bet",
  ],
  [
    `(?<=move (?:up|forward) (?:${COUNT})(?: steps?)? (?:on|after) (?:every )?loss )(?:,|and|, and) back (${COUNT})(?: steps?)?`,
    ". move back $1 steps",
  ],
  [
    `(?:move|go|step|advance|climb)(?: (${STEP_COUNT}))?(?: (up|forward|along|through|back|down))?(?: (${STEP_COUNT}))?(?: in| on| along| of)? ${SEQUENCE}(?: (${STEP_COUNT}))?(?:(?: of| :| ,)? (${LIST}))?`,
    (all, before, way, between, after, list) => {
      const steps = before ?? between ?? after ?? "";
      if (!way && !/^(advance|climb)/.test(all)) return all;
      const count = steps.includes(" ") ? steps.split(" ")[0] : "1";
      const move = `move ${way === "back" || way === "down" ? "back" : "up"} ${count} steps`;
      return list ? `${move} . progression ${list}` : move;
    },
  ],
  ["series", "sequence"],
  [
    `(?<=(?:back|reset|start over|start again)(?![^ ])[^;.]*)(?:, )?(?:and )?(?:so|as) does (?:${FINISHING})${CLOSE}`,
    ". restartatend",
  ],
  [
    `${OPENING}(?:(?:after|when|if|on) )?(?:${FINISHING}) (?:[,:] )?(?:start (?:over|again)|restart|reset|go back to (?:start|base))${CLOSE}|${OPENING}(?:start (?:over|again)|restart|reset) (?:(?:after|when|if|on) )?(?:${FINISHING})${CLOSE}`,
    "restartatend",
  ],
  [`(?<=(?:wins|losses|win|loss) (?:, |: )?)go(?= ${LIST})`, ", progression"],
  [
    `(?:in|using|with|following|after) (?:this |that )?(?:order|sequence|progression|ladder) (on losses|on wins) : (${LIST})`,
    "$2 $1",
  ],
  [
    `${START}(?:use|follow)(?: this)?(?: fibonacci)? (?:sequence|progression|ladder)(?: :)?(?= ${LIST})`,
    "progression",
  ],
  [`((?:move|go) to next \\S+) in (?:sequence|progression|list) (${LIST})`, "$1 . progression $2"],
  ["and (?:restarting|resetting|starting over)(?= after| on)", ". reset"],
  [
    `(?:using|with|following|in|after|through)(?: this| that)?(?: order| sequence| progression| ladder| stakes| steps| bets| fibonacci)*(?: of| :)? (${LIST})(?: progression| sequence)?`,
    "for $1",
  ],
  [
    `${OPENING}(?:bets|stakes|eachnumber|it|sequence|progression|ladder|steps|levels) (?:go|goes|is|are|runs?)(?: :)? (${LIST})`,
    "progression $1",
  ],
  [`(${FIGURE}) units? , then (${FIGURE}(?: , then ${FIGURE})+)(?! units?)`, "$1 , $2 units"],
  [`(?<=${LIST} )as (?:it|they) (?:hits?|wins?)`, "after win"],
  [
    `(?:, )?(?:and )?(?:moving|stepping|going|advancing|climbing)(?: up| on| forward| along)?(?: (?:one|1)(?: step| level)?| step| level| to next(?: one| number| step| bet)?)?(?: only)? (?:after|on|when|with|if)(?: every| each)? (win|loss|lose|hit)(?:s|es)?`,
    (_, outcome) => `after ${outcome === "lose" ? "loss" : outcome}`,
  ],
  [
    `(move|go|step|drop) ((?:${COUNT}) (?:steps?|levels?|places?|numbers?)|step|level) (up|forward|ahead|right|back|down|left)`,
    "$1 $3 $2",
  ],
  [
    `(?<=move (?:up|forward|back|down) [^;.]*(?:win|loss) (?:, )?(?:and )?)(?:(${STEP_COUNT}) (up|forward|back|down)|(up|forward|back|down) (${STEP_COUNT}))`,
    ". move $2$3 $1$4",
  ],
  [`(?:, )?and(?= \\. move)`, ""],
  ["(?<=move )(?:backward|backwards)", "back"],
  [
    "(?<=(?:back|return|reset) to )(?:start|top|1th step|step (?:1|one)|bottom)(?: of (?:list|sequence|progression))?|(?<=base )of (?:list|sequence|progression)",
    (all) => (all.startsWith("of") ? "" : "base"),
  ],
  [
    `(?<=loss )or (?:after |when )?(?:${FINISHING})( (?:sends|takes) back)?((?: [^ ;.]+)*)`,
    (_, back, rest = "") => `${back ? ", go back" : ""} ${rest} . restartatend`,
  ],
  [
    `${OPENING}write down (${FIGURE}(?: , ${FIGURE})+)(?: , in (\\$\\S+) units)?`,
    (_, list, unit) => `list ${list}${unit ? ` . unit ${unit}` : ""}`,
  ],
  [
    "cross (?:them both|both|them|those|both numbers) (?:off|out)|cross (?:off|out) both(?: numbers)?",
    "cross off ends",
  ],
  [
    `(?<=double [^;.]*(?:loss|losses|lose|loses) |(?:loss|losses|lose|loses) [^;.]*double [^;.]*)(?:, )?(?:but )?(?:max|maximum|up to|at most|no more than)(?: of)? (${COUNT}) (?:times|doubles)`,
    (_, count = "") =>
      `. after ${(Number(count) || NUMBER_WORDS.indexOf(count)) + 1} losses in row : reset`,
  ],
];
