import { listed } from "../../core/index.ts";
import { type BetDefinition, FULL_LAYOUTS, LOSE, win } from "./definition.ts";

const SMALL = [2, 3, 4, 5, 6];
const TALL = [8, 9, 10, 11, 12];
const FEWEST_FIRE_POINTS = 3;

const SIDE = {
  family: "side",
  takesSmallMinimum: true,
  locked: ({ marks }) => marks !== undefined,
} satisfies Partial<BetDefinition>;

/** The marks with one more, lowest first. */
function marked(marks: readonly number[], total: number): readonly number[] {
  return marks.includes(total) ? marks : [...marks, total].sort((a, b) => a - b);
}

/** A bet that every one of some totals rolls before a 7. */
function collection(name: "small" | "tall" | "all", totals: readonly number[]): BetDefinition {
  return {
    ...SIDE,
    name,
    aliases: name === "all" ? ["make em all"] : [`all ${name}`],
    help: `Wins once each of ${listed(totals.map(String))} has rolled. Any 7 loses it, on a come-out too. It is made at the start or just after a 7, and then has to stay.`,
    layouts: FULL_LAYOUTS,
    closed: ({ afterSeven }) => (afterSeven ? undefined : "at the start, or just after a 7"),
    judge: ({ marks = [] }, { total, rules }) => {
      if (total === 7) return LOSE;
      const next = totals.includes(total) ? marked(marks, total) : marks;
      return next.length === totals.length ? win(rules[name]) : { is: "count", marks: next };
    },
  };
}

export const SIDE_BETS = {
  fire: {
    ...SIDE,
    name: "the fire bet",
    help: "A bet on how many different points a shooter makes, paid at the seven-out; most tables pay from four. It is made before a new shooter's first roll, and then has to stay.",
    layouts: ["casino"],
    readsPoint: true,
    closed: ({ newShooter }) => (newShooter ? undefined : "before a new shooter's first roll"),
    judge: ({ marks = [] }, { total, point, rules }) => {
      if (total !== 7 || point === null) {
        return { is: "count", marks: total === point ? marked(marks, total) : marks };
      }
      const pays = rules.fire[marks.length - FEWEST_FIRE_POINTS];
      return pays ? win(pays) : LOSE;
    },
  },
  small: collection("small", SMALL),
  tall: collection("tall", TALL),
  all: collection("all", [...SMALL, ...TALL]),
} satisfies Record<string, BetDefinition>;
