// A session's length by the clock. Any other use of hours or minutes is a pitfall.
import { NUMBER_WORDS } from "../../../craps/index.ts";
import { CLOSE, COUNT, END, type Idiom, OPENING, START } from "./patterns.ts";

const MANY = `${COUNT}|\\d*\\.\\d+`;
const HOURS = "(?:hours?|hrs?)";
const MINUTES = "(?:minutes?|mins)";
/** "A" and "an" are gone by now, and the hyphen of "2-hour" is a colon. */
const TIME = `(half (?:hour|hr)|(?:(?:${MANY})(?: and half| [-:])? ${HOURS}|hour)(?: and half| (?:and )?(?:${MANY}) ${MINUTES})?|(?:${MANY})(?: [-:])? ${MINUTES})(?: of (?:play|playing)| at table)?`;

function lengthOf(time = ""): string {
  const figure = (unit: string): number | undefined => {
    const word = new RegExp(`(${MANY})(?: and half| [-:])? ${unit}`).exec(time)?.[1];
    return word === undefined
      ? undefined
      : /\d/.test(word)
        ? Number(word)
        : NUMBER_WORDS.indexOf(word);
  };
  const hours =
    (figure(HOURS) ?? Number(time.startsWith("hour"))) + (time.includes("half") ? 0.5 : 0);
  return `playtime ${60 * hours + (figure(MINUTES) ?? 0)}`;
}

export const TIMES: readonly Idiom[] = [
  [`(?<=^stop [^.]*)or ${TIME}${CLOSE}`, (_, time) => `. ${lengthOf(time)}`],
  [
    `${OPENING}(?:stop after|play for|play|for) ${TIME} (?:, )?or(?: until)?(?! \\S+ (?:${HOURS}|${MINUTES}))`,
    (_, time) => `${lengthOf(time)} . stop when`,
  ],
  [`${OPENING}after ${TIME} (?:[,:] )?stop${END}`, (_, time) => lengthOf(time)],
  [`${OPENING}(?:play )?${TIME} session${END}`, (_, time) => lengthOf(time)],
  [
    `(?:${OPENING}(?:for|(?:session(?: length)?|time limit)(?: is| of| lasts| :)?)|${START}(?:stop after|(?:play|keep playing)(?: for)?)) ${TIME}${END}`,
    (_, time) => lengthOf(time),
  ],
];
