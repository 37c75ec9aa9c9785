// When to stop playing.
import { CLOSE, COUNT, type Idiom, STAKE, START } from "./patterns.ts";

export const STOPS: readonly Idiom[] = [
  [`(?:, )?whichever (?:comes|happens) 1th`, ""],
  ["(?<=(?:when|if) )(?:reach|get to)(?= \\$\\S+$)", "money reaches"],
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
  [`(?<=^(?:play )?for (?:${COUNT}) (?:rolls|shooters) )(?:, )?or until`, ". stop when"],
  [`(?<=^stop [^.]*)(?:, )?or after (${COUNT}) rolls`, ". stop after $1 rolls"],
  [`(?<=^stop after (?:${COUNT}) rolls )(?:, )?or`, ". stop"],
  ["(?:, )?or (?:when|if|after)", "or"],
  [
    "(?<=(?:when|if|until) (bankroll|money|rack|profit) [^;.]* or )(?:it )?(drops|falls|goes|gets|reaches|hits|is|climbs|rises|grows|dips|sinks)(?= (?:\\S+ ){0,2}\\$?\\d)",
    "$1 $2",
  ],
  ["(?<=(?:bankroll|money|rack|profit) )(?:climbs|rises|grows|goes up|gets up) to", "reaches"],
  [
    "(?<=(?:bankroll|money|rack|profit) )(?:(?:dips|sinks)(?: down)?|(?:drops|falls|gets) down)",
    "falls",
  ],
  [
    "(?:bankroll|money) (?:doubles|is doubled|has doubled)|(?<=(?:when|if|after|or) )(?:double|doubled|doubling) (?:bankroll|money)",
    "up 100 %",
  ],
  [
    `(?<=stop )at (\\$\\S+) or(?: at)? (\\$\\S+)${CLOSE}`,
    (_, one = "", other = "") => {
      const [low, high] =
        Number(one.slice(1)) < Number(other.slice(1)) ? [one, other] : [other, one];
      return `when money is at least ${high} or money is at most ${low}`;
    },
  ],
  [
    `(?<=^bankroll (\\$\\S+) \\. stop )at (\\$\\S+)${CLOSE}`,
    (_, start = "", end = "") =>
      `when money is at ${Number(end.slice(1)) > Number(start.slice(1)) ? "least" : "most"} ${end}`,
  ],
  ["and finish (?:hand|last hand|out bets)", ". play out"],
  ["^otherwise (?:, )?stop(?= when| if| at)", "stop"],
];
