import { pointNumbers } from "../table-rules.ts";
import {
  beforeSeven,
  type Definition,
  FULL_LAYOUTS,
  layOdds,
  sevenFirst,
  trueOdds,
} from "./definition.ts";

const TAKEN = {
  family: "odds",
  layouts: FULL_LAYOUTS,
  takesSmallMinimum: true,
  worksOnComeOut: () => false,
  judge: beforeSeven(trueOdds),
} satisfies Partial<Definition>;

const LAID = {
  family: "odds",
  layouts: ["casino"],
  against: true,
  takesSmallMinimum: true,
  worksOnComeOut: () => true,
  judge: sevenFirst(layOdds),
} satisfies Partial<Definition>;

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
} satisfies Record<string, Definition>;
