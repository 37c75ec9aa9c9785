import { isPair, waysToRoll } from "../dice.ts";
import { payAt, pointNumbers } from "../table-rules.ts";
import {
  beforeSeven,
  type BetDefinition,
  EVEN_MONEY,
  FULL_LAYOUTS,
  layOdds,
  LOSE,
  type Ratio,
  sevenFirst,
  STAND,
  trueOdds,
  win,
} from "./definition.ts";

/** Pays by how many ways there are to roll the number, which 4 and 10 share, and so on. */
type PayTable = Readonly<Record<number, Ratio>>;

const PLACE_PAYS: PayTable = { 1: [11, 2], 2: [11, 4], 3: [9, 5], 4: [7, 5], 5: [7, 6] };
const PLACE_TO_LOSE_PAYS: PayTable = { 3: [5, 11], 4: [5, 8], 5: [4, 5] };
const HARDWAYS = [4, 6, 8, 10] as const;

const STANDING = { family: "number", staysAfterWin: true } satisfies Partial<BetDefinition>;

/** Looks a number up in a pay table. */
function paysOn(table: PayTable, number: number): Ratio {
  const pays = table[waysToRoll(number)];
  if (!pays) throw new Error(`No pay is set for the ${number}.`);
  return pays;
}

/** Big 6 or big 8. */
function big(number: number): BetDefinition {
  const judge = beforeSeven(() => EVEN_MONEY);
  return {
    ...STANDING,
    name: `big ${number}`,
    aliases: [`big${number}`, number === 6 ? "big six" : "big eight"],
    help: `Wins whenever ${number} rolls, and loses on a 7. It always works, and stays up after a win.`,
    layouts: ["casino"],
    judge: (_, roll) => judge({ number }, roll),
  };
}

export const NUMBER_BETS = {
  place: {
    ...STANDING,
    name: "place",
    help: "Wins whenever its number rolls, and loses on a 7. It stays up after a win, and is off on a come-out unless you call it on.",
    layouts: FULL_LAYOUTS,
    numbers: pointNumbers,
    worksOnComeOut: () => false,
    judge: beforeSeven((number) => paysOn(PLACE_PAYS, number)),
  },
  buy: {
    ...STANDING,
    name: "buy",
    help: "A place bet paid at the true odds, for a commission of 5% of the stake (at least $1). It stays up after a win, and is off on a come-out unless you call it on.",
    layouts: FULL_LAYOUTS,
    numbers: pointNumbers,
    commissionOn: "stake",
    worksOnComeOut: () => false,
    judge: beforeSeven(trueOdds),
  },
  lay: {
    ...STANDING,
    name: "lay",
    help: "Wins on a 7, and loses if its number rolls. It is paid at the true odds, for a commission of 5% of the win (at least $1). It stays up after a win, and works on a come-out.",
    layouts: ["casino"],
    numbers: pointNumbers,
    against: true,
    commissionOn: "win",
    worksOnComeOut: () => true,
    judge: sevenFirst(layOdds),
  },
  "place-to-lose": {
    ...STANDING,
    name: "place to lose",
    help: "Wins on a 7, and loses if its number rolls, with no commission. It stays up after a win, and works on a come-out.",
    layouts: ["casino"],
    numbers: pointNumbers,
    against: true,
    worksOnComeOut: () => true,
    judge: sevenFirst((number) => paysOn(PLACE_TO_LOSE_PAYS, number)),
  },
  "big-6": big(6),
  "big-8": big(8),
  hard: {
    ...STANDING,
    name: "hard",
    aliases: ["hardway", "hardways", "hard way"],
    help: "Wins if its number rolls as a pair, and loses on a 7 or on the number rolled any other way. It stays up after a win. The table says whether it works on a come-out.",
    layouts: FULL_LAYOUTS,
    numbers: () => HARDWAYS,
    takesSmallMinimum: true,
    readsFaces: true,
    worksOnComeOut: (rules) => rules.hardwaysOnComeOut,
    judge: ({ number }, { dice, total, rules }) => {
      const hit = total === number && isPair(dice) && HARDWAYS.find((each) => each === total);
      if (hit) return win(payAt(rules, `hard-${hit}`));
      return total === number || total === 7 ? LOSE : STAND;
    },
  },
} satisfies Record<string, BetDefinition>;
