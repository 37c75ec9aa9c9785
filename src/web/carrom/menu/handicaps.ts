// The handicaps on the menu, and the head start that sets all of a side's at once.
import { fullCoins, mostFewerCoins, type Rules, type Side, sideOf } from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import type { MenuChoices, SeatHandicap } from "./stored-choices.ts";

const EVEN: SeatHandicap = { fewerCoins: 0, longGuide: false, secondTry: false };
const HEAD_START: SeatHandicap = { fewerCoins: "half", longGuide: true, secondTry: true };

function companyOf({ seats, players }: MenuChoices): keyof MenuChoices["handicaps"] {
  const kinds = seats.slice(0, players).map(({ kind }) => kind);
  return (["computer", "open"] as const).find((kind) => kinds.includes(kind)) ?? "person";
}

export function handicapsOf(from: MenuChoices): readonly SeatHandicap[] {
  return from.handicaps[companyOf(from)];
}

function withHandicaps(from: MenuChoices, all: readonly SeatHandicap[]): MenuChoices {
  return { ...from, handicaps: { ...from.handicaps, [companyOf(from)]: all } };
}

export function withHandicap(
  from: MenuChoices,
  seat: Seat,
  changes: Partial<SeatHandicap>,
): MenuChoices {
  const all = handicapsOf(from);
  return withHandicaps(from, all.with(seat, { ...all[seat]!, ...changes }));
}

/** Partners share their coins, which are kept with the side's first seat. */
export function fewerCoinsOf(from: MenuChoices, seat: Seat, rules: Rules): number {
  const { fewerCoins } = handicapsOf(from)[sideOf(from, seat)]!;
  if (fewerCoins !== "half") return fewerCoins;
  return Math.min(Math.floor(fullCoins(rules) / 2), mostFewerCoins(rules));
}

/** With null, nobody has a handicap. */
export function withHeadStart(from: MenuChoices, side: Side | null): MenuChoices {
  const isHelped = (seat: Seat): boolean => seat < from.players && sideOf(from, seat) === side;
  return withHandicaps(
    from,
    from.seats.map((_, seat) => (isHelped(seat) ? HEAD_START : EVEN)),
  );
}
