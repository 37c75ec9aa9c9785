// The line bets, and the odds that back them.
import { LAYOUTS, pointNumbers, type Puck } from "../table-rules.ts";
import {
  beforeSeven,
  type BetDefinition,
  EVEN_MONEY,
  FULL_LAYOUTS,
  layOdds,
  LOSE,
  PUSH,
  type Roll,
  sevenFirst,
  STAND,
  trueOdds,
  type Verdict,
  win,
} from "./definition.ts";

const withNumber = beforeSeven(() => EVEN_MONEY);
const againstNumber = sevenFirst(() => EVEN_MONEY);

/** The first roll of a pass or come bet, unless it gives the bet a number. */
function firstRoll({ total, rules }: Roll): Verdict | undefined {
  if (pointNumbers(rules).includes(total)) return undefined;
  return total === 7 || total === 11 ? win(EVEN_MONEY) : LOSE;
}

/** The first roll of a don't bet: the reverse, but for the barred total. */
function firstRollAgainst(roll: Roll): Verdict | undefined {
  if (roll.total === roll.rules.bar) return PUSH;
  const verdict = firstRoll(roll);
  return verdict && (verdict.is === "win" ? LOSE : win(EVEN_MONEY));
}

/** Closes a bet while a point is on. */
function needsComeOut({ point }: Puck): string | undefined {
  return point === null ? undefined : `before a come-out roll, and the point is ${point}`;
}

/** Closes a bet on the come-out. */
function needsPoint({ point }: Puck): string | undefined {
  return point === null ? "once there is a point" : undefined;
}

export const LINE_BETS = {
  pass: {
    name: "the pass line",
    aliases: ["p", "pass line", "passline", "line"],
    help: "A bet with the shooter, made before a come-out. 7 or 11 wins, and 2, 3 or 12 loses. Any other total is the point, which must come again before a 7. The bet then has to stay. At a crapless table, every total but 7 is a point.",
    family: "line",
    layouts: LAYOUTS,
    readsPoint: true,
    closed: needsComeOut,
    locked: (_, { point }) => point !== null,
    judge: (bet, roll) =>
      roll.point === null ? (firstRoll(roll) ?? STAND) : withNumber(bet, roll),
  },
  "dont-pass": {
    name: "don't pass",
    aliases: ["dp", "dont", "dontpass", "dont pass line", "do not pass"],
    help: "A bet against the shooter, made before a come-out. 2, 3 or 12 wins, except that the barred total (usually 12) only returns the stake; 7 or 11 loses. After that it wins if a 7 comes before the point. It can be cut or taken down, but not raised.",
    family: "line",
    layouts: ["classic", "casino"],
    against: true,
    readsPoint: true,
    closed: needsComeOut,
    judge: (bet, roll) =>
      roll.point === null ? (firstRollAgainst(roll) ?? STAND) : againstNumber(bet, roll),
  },
  come: {
    name: "come",
    help: "A pass line bet made while a point is on. The next roll is its own come-out, and may move it to a number, which must then come before a 7. On its number it has to stay, and it always works.",
    family: "line",
    layouts: FULL_LAYOUTS,
    travels: true,
    closed: needsPoint,
    locked: ({ number }) => number !== undefined,
    judge: (bet, roll) =>
      bet.number === undefined
        ? (firstRoll(roll) ?? { is: "move", number: roll.total })
        : withNumber(bet, roll),
  },
  "dont-come": {
    name: "don't come",
    aliases: ["dc", "dontcome", "do not come"],
    help: "A don't pass bet made while a point is on. The next roll is its own come-out, and may move it behind a number; it then wins if a 7 comes first. It can be cut or taken down, but not raised.",
    family: "line",
    layouts: ["casino"],
    against: true,
    travels: true,
    closed: needsPoint,
    judge: (bet, roll) =>
      bet.number === undefined
        ? (firstRollAgainst(roll) ?? { is: "move", number: roll.total })
        : againstNumber(bet, roll),
  },
  put: {
    name: "put",
    help: "A come bet set straight on a number while a point is on, giving up the first roll's chance of a 7 or 11. It wins if the number comes before a 7, has to stay, and can take come odds.",
    family: "line",
    layouts: FULL_LAYOUTS,
    numbers: pointNumbers,
    closed: needsPoint,
    locked: () => true,
    judge: withNumber,
  },
} satisfies Record<string, BetDefinition>;

const TAKEN = {
  family: "odds",
  layouts: FULL_LAYOUTS,
  takesSmallMinimum: true,
  worksOnComeOut: () => false,
  judge: beforeSeven(trueOdds),
} satisfies Partial<BetDefinition>;

const LAID = {
  family: "odds",
  layouts: ["casino"],
  against: true,
  takesSmallMinimum: true,
  worksOnComeOut: () => true,
  judge: sevenFirst(layOdds),
} satisfies Partial<BetDefinition>;

export const ODDS_BETS = {
  "pass-odds": {
    ...TAKEN,
    name: "pass odds",
    aliases: ["pass line odds", "line odds"],
    help: "More money behind a pass line bet once there is a point. It wins and loses with that bet, and is paid at the true odds, so the house has no edge on it.",
    backs: ["pass"],
    readsPoint: true,
  },
  "dont-pass-odds": {
    ...LAID,
    name: "don't pass odds",
    aliases: ["dp odds", "dont odds"],
    help: "More money laid beside a don't pass bet once there is a point. It wins and loses with that bet, and is paid at the true odds, so the house has no edge on it.",
    backs: ["dont-pass"],
    readsPoint: true,
  },
  "come-odds": {
    ...TAKEN,
    name: "come odds",
    aliases: ["put odds"],
    help: "More money on a come or put bet that has a number, paid at the true odds. It is off on a come-out, and then comes back to you if the flat bet is decided.",
    backs: ["come", "put"],
    numbers: pointNumbers,
  },
  "dont-come-odds": {
    ...LAID,
    name: "don't come odds",
    aliases: ["dc odds"],
    help: "More money laid on a don't come bet that has a number, paid at the true odds. It works on a come-out too.",
    backs: ["dont-come"],
    numbers: pointNumbers,
  },
} satisfies Record<string, BetDefinition>;
