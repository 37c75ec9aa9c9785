// The parameters with which a sentence names its players.
import type { Seat } from "../../core/index.ts";
import { listOf, phrase, type Words } from "../../words/index.ts";

export type NameOf = (seat: Seat) => string;

type Naming = (seat: Seat) => Words;

export type Player = { readonly who: "you" | "other"; readonly name: Words };

export type Team = { readonly who: "you" | "other" | "others"; readonly names: Words };

export function playerIn(seat: Seat, nameOf: Naming, you?: Seat): Player {
  return seat === you ? { who: "you", name: phrase("you") } : { who: "other", name: nameOf(seat) };
}

/** "You", "Ann", "You and Cy". */
export function teamIn(seats: readonly Seat[], nameOf: Naming, you?: Seat): Team {
  const others = seats.filter((seat) => seat !== you).map((seat) => nameOf(seat));
  if (others.length < seats.length) {
    return { who: "you", names: listOf([phrase("you"), ...others]) };
  }
  return { who: others.length > 1 ? "others" : "other", names: listOf(others) };
}
