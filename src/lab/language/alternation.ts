// What "keep alternating" goes on with.
import type { DraftAction, DraftSteps } from "./draft.ts";
import { OWN_WIN, type WinCount } from "./each-bet.ts";
import { ParseError, type Tokens, wordToken } from "./tokens.ts";
import { eventsIn, governed, hasNode, isSame, isWinning } from "./tree.ts";

const ALTERNATE =
  'In place of this and any line on pressing, write "alternate press and collect on each number" or "alternate collect and press on each number".';

function canRaise(action: DraftAction): boolean {
  return "verb" in action ? !/^(down|on|off)$/.test(action.verb) : /restake|assign/.test(action.is);
}

/** "Keep alternating" repeats the lines on the first two hits. With none, it must say which comes first. */
export function withAlternationSettled(
  tokens: Tokens,
  latest: WinCount | undefined,
  earlier: DraftSteps,
): Tokens {
  const [word, next] = tokens;
  if (word?.text !== "keepalternating") return tokens;
  const first = /^(collect|press)$/.exec(next?.text ?? "")?.[0];
  const isRound =
    latest?.count === 2 &&
    (!first ||
      governed(earlier).some(
        ({ action, path }) => canRaise(action) && eventsIn(path).some(isWinning),
      ));
  const fresh = first === "press" ? "press after odd hits" : "press after every 2th hit";
  const words = isRound ? "repeat" : first && !latest?.count ? fresh : undefined;
  if (!words) throw new ParseError(word, "This doesn't say which hits to press on.", ALTERNATE);
  const rest = tokens.slice(first ? 2 : 1);
  const saysApart = isRound && rest[0]?.text === "eachnumber";
  if (saysApart && !hasNode(latest.of, (node) => isSame(node, OWN_WIN)))
    throw new ParseError(word, "The hits before this aren't counted for each number.", ALTERNATE);
  return [
    ...words.split(" ").map((each) => wordToken(each, word)),
    ...rest.slice(saysApart ? 1 : 0),
  ];
}
