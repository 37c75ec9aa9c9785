// Sister numbers are as likely as each other: the 4 and 10, the 5 and 9, the 6 and 8.
import { isSameSpot, type Spot } from "../../craps/index.ts";
import {
  betsIn,
  type DraftAction,
  type DraftSteps,
  flatSpots,
  isBoxBet,
  spotsIn,
} from "./draft.ts";
import { result } from "./read-event.ts";
import { not, testsOf } from "./syntax.ts";
import { ParseError, spanOf, textOf, type Tokens, wordToken } from "./tokens.ts";
import { compared, hasNode, isSame, POINT_ON, replaceActions, under } from "./tree.ts";

const sisterOf = ({ number = 7 }: Spot): number => 14 - number;

/** A bet on the sister is read as one on the point, and a press of it as one of the bet that won. */
export function readSister(tokens: Tokens, read: (plain: Tokens) => DraftAction[]): DraftAction[] {
  const isPress = /^(half |power )?press /.test(textOf(tokens));
  const sister = tokens.some(({ text }) => text === "withsister") ? "also" : "alone";
  const plain = tokens.map((token) =>
    token.text.endsWith("sister") ? wordToken(isPress ? "it" : "point", token) : token,
  );
  return read(plain).map((action) => {
    if (action.is === "wager" && action.only === "point" && sister === "alone")
      return { ...action, isOnSister: true };
    const isPlain = action.is === "adjust" && action.on === "it" && !action.only;
    if (isPlain && (action.style ?? "half") === "half") return { ...action, sister };
    const suggestion = `Write "place the point's sister for 2 units", or "on every hit: press it and its sister by 1 unit".`;
    throw new ParseError(spanOf(tokens), "This can't be done with a sister number.", suggestion);
  });
}

/** Writes each line about a sister out for every number. Her bet comes down when the point moves on. */
export function withSistersNamed(steps: DraftSteps): DraftSteps {
  const bets = betsIn(steps);
  const others = spotsIn(bets.filter(({ isOnSister }) => !isOnSister));
  const boxes = spotsIn(bets).filter(isBoxBet);
  const downs: DraftSteps[] = [];
  const named = replaceActions(steps, (action, path): DraftSteps => {
    if (action.is === "wager" && action.isOnSister) {
      const points = path
        .flatMap(testsOf)
        .filter((test) => hasNode(test, ({ is }) => is === "point"));
      const isNamed = points.length > 0 && !hasNode(path, ({ is }) => is === "not");
      return flatSpots(action.on).flatMap((spot) => {
        const isDue = compared({ is: "point" }, "=", sisterOf(spot));
        if (isNamed && !points.some((test) => isSame(test, isDue))) return [];
        const down = { is: "adjust", verb: "down", on: [spot], at: action.at } as const;
        if (!others.some((other) => isSameSpot(other, spot)))
          downs.push(under([POINT_ON, not(isDue)], [down]));
        return under([isDue], [{ ...action, on: [spot], only: undefined }]);
      });
    }
    if (action.is !== "adjust" || !action.sister) return [action];
    return boxes.flatMap((spot) => {
      const sisters = boxes.filter(({ number }) => number === sisterOf(spot));
      const on = action.sister === "also" ? [spot, ...sisters] : sisters;
      return on.length > 0 ? under([result([spot], "won")], [{ ...action, on }]) : [];
    });
  });
  return [...downs.flat(), ...named];
}
