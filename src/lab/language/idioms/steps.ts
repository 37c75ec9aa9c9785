// Lists of stakes, and the steps along them.
import { NUMBER_WORDS } from "../../../craps/index.ts";
import { COUNT, FIGURE, type Idiom, LIST, OPENING, START } from "./patterns.ts";

export const STEPS: readonly Idiom[] = [
  [`(?<=(?:wins|losses|win|loss) (?:, |: )?)go(?= ${LIST})`, ", progression"],
  [
    `(?:in|using|with|following|after) (?:this |that )?(?:order|sequence|progression|ladder) (on losses|on wins) : (${LIST})`,
    "$2 $1",
  ],
  [
    `${START}(?:use|follow)(?: this)? (?:sequence|progression|ladder)(?: :)?(?= ${LIST})`,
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
    `(?:, )?(?:and )?(?:moving|stepping|going|advancing|climbing)(?: up| on| forward| along)?(?: (?:one|1)(?: step| level)?| step| level)?(?: only)? (?:after|on|when|with|if)(?: every| each)? (win|loss|lose|hit)(?:s|es)?`,
    (_, outcome) => `after ${outcome === "lose" ? "loss" : outcome}`,
  ],
  [
    `(move|go|step|drop) ((?:${COUNT}) (?:steps?|levels?|places?|numbers?)|step|level) (up|forward|ahead|right|back|down|left)`,
    "$1 $3 $2",
  ],
  ["(?<=move )(?:backward|backwards)", "back"],
  [
    "(?<=(?:back|return|reset) to )(?:start|top|1th step|step (?:1|one)|bottom)(?: of (?:list|sequence|progression))?|(?<=base )of (?:list|sequence|progression)",
    (all) => (all.startsWith("of") ? "" : "base"),
  ],
  [
    `(?<=loss )or (?:after |when )?(?:finished|completed|completing|finishing|end of) (?:sequence|list|progression|cycle)(?: (?:sends|takes) back)?`,
    (all) => (all.endsWith("back") ? ", go back" : ""),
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
