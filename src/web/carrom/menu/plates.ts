import { edgeOf } from "../../../carrom/index.ts";
import type { Player, SeatChoice } from "../../../host/api/index.ts";
import { namesOf } from "../../friends/sitters.ts";
import type { NamePlate } from "../board/index.ts";
import { players } from "./choices.ts";

/** Who will sit where. */
export function platesFor(
  seats: readonly SeatChoice[],
  saved: readonly Player[] = [],
): NamePlate[] {
  const nameOf = namesOf(
    seats.map((choice) => {
      if (choice.kind === "computer") return { name: null, level: choice.level };
      if (choice.kind === "open") return { name: "A friend", level: null };
      return { name: saved.find(({ id }) => id === choice.playerId)?.name ?? null, level: null };
    }),
  );
  return seats.map((_, seat) => ({
    edge: edgeOf({ players: players.value }, seat),
    name: nameOf(seat),
    isLit: true,
  }));
}
