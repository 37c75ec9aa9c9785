import {
  betWords,
  bySpot,
  CATALOGUE,
  type Dice,
  isOffered,
  movePuck,
  OPENING_PUCK,
  type Puck,
  ROLLS,
  type Spot,
  type TableRules,
  totalOf,
} from "../../craps/index.ts";
import { Appraiser } from "./worth.ts";

/** The 36 throws, in the order that the lab draws them. */
export const THROWS: readonly Dice[] = Array.from({ length: 36 }, (_, drawn) => [
  1 + Math.floor(drawn / 6),
  1 + (drawn % 6),
]);

/** The place of some dice in `THROWS`. */
export function throwOf([one, other]: Dice): number {
  return 6 * (one - 1) + other - 1;
}

/** Throws that a strategy can't tell apart, and one of them to stand for all. */
export interface DiceOutcome {
  readonly thrown: number;
  readonly ways: number;
}

/** A puck, and the one that each of the 36 throws leads to. A table has 13 at most. */
export interface PuckState {
  /** Its place in the layout's `pucks`, and a bit of its own. */
  readonly id: number;
  readonly bit: number;
  readonly puck: Puck;
  /** 1 if there is a point, and otherwise 0. */
  readonly isOn: number;
  readonly next: PuckState[];
}

/** Has the engine move the puck in every way, and gives every state. A session opens in the first. */
function linkPucks(rules: TableRules): PuckState[] {
  const states = new Map<string, PuckState>();
  const stateOf = (puck: Puck): PuckState => {
    const key = `${puck.point} ${puck.newShooter} ${puck.afterSeven}`;
    const state = states.get(key) ?? {
      id: states.size,
      bit: 1 << states.size,
      puck,
      isOn: Number(puck.point !== null),
      next: [],
    };
    states.set(key, state);
    return state;
  };
  stateOf(OPENING_PUCK);
  for (const { puck, next } of states.values()) {
    next.push(...THROWS.map((dice) => stateOf(movePuck(rules, puck, totalOf(dice)))));
  }
  return [...states.values()];
}

/** The spots and the rolls that matter to one strategy at one table, numbered. */
export class FeltLayout {
  readonly rules: TableRules;
  /** A spot's place in this list is its slot. They are in the order in which the engine keeps bets. */
  readonly spots: readonly Spot[];
  readonly outcomes: readonly DiceOutcome[];
  /** The outcome of each of the 36 throws. */
  readonly outcomeOf: Uint8Array;
  readonly pucks: readonly PuckState[];
  readonly opening: PuckState;
  /** Here so that every felt of the layout shares what it has worked out. */
  readonly appraiser: Appraiser;
  private readonly slots: ReadonlyMap<string, number>;

  constructor(rules: TableRules, spots: readonly Spot[], readsFaces: boolean) {
    this.rules = rules;
    this.pucks = linkPucks(rules);
    this.opening = this.pucks[0]!;
    this.appraiser = new Appraiser(rules);
    this.spots = [...new Map(spots.map((spot) => [betWords(spot), spot])).values()].sort(bySpot);
    this.slots = new Map(this.spots.map((spot, slot) => [betWords(spot), slot]));
    const kindOf = (dice: Dice): number =>
      totalOf(dice) + (readsFaces ? 100 * Math.min(...dice) : 0);
    const kinds = [...new Map(ROLLS.map(({ dice }) => [kindOf(dice), dice]))];
    this.outcomes = kinds.map(([kind, dice]) => ({
      thrown: throwOf(dice),
      ways: THROWS.filter((thrown) => kindOf(thrown) === kind).length,
    }));
    this.outcomeOf = Uint8Array.from(THROWS, (dice) =>
      kinds.findIndex(([kind]) => kind === kindOf(dice)),
    );
  }

  slotOf(spot: Spot): number {
    const slot = this.slots.get(betWords(spot));
    if (slot === undefined) throw new Error(`The layout has no slot for ${betWords(spot)}.`);
    return slot;
  }

  /**
   * The other slots, two at most, that the table looks at or alters when a bet is changed: odds
   * and the flat bets that they back, or at a classic table the other line.
   */
  kinOf(slot: number): number[] {
    const { rules } = this;
    const own = this.spots[slot]!;
    const family = Object.entries(CATALOGUE)
      .map(([kind, { backs = [] }]) => [kind, ...backs])
      .findLast((kinds) => kinds.length > 1 && kinds.includes(own.kind));
    const isKin = ({ kind, number }: Spot): boolean =>
      rules.layout === "classic"
        ? isOffered(rules, kind) && number === undefined
        : number === own.number && family?.includes(kind) === true;
    return this.spots.flatMap((spot, other) => (other !== slot && isKin(spot) ? other : []));
  }
}
