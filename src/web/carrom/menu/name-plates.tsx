import type { JSX } from "preact";
import { edgeOf } from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import type { Player, SeatChoice } from "../../../host/index.ts";
import { computerName, unnamed } from "../game/names.ts";
import { players } from "./choices.ts";

interface NamePlatesProps {
  seats: readonly SeatChoice[];
  saved: readonly Player[] | undefined;
}

/** Shows on the picture who will sit where. The seat pickers say the same in words. */
export function NamePlates({ seats, saved }: NamePlatesProps): JSX.Element {
  function nameOf(choice: SeatChoice, seat: Seat): string {
    if (choice.kind === "computer") return computerName(choice.level);
    if (choice.kind === "open") return "A friend";
    return saved?.find(({ id }) => id === choice.playerId)?.name ?? unnamed(seat);
  }
  return (
    <div aria-hidden="true">
      {seats.map((choice, seat) => {
        const edge = edgeOf({ players: players.value }, seat);
        return (
          <p key={seat} class={`menu-plate ${edge === 2 ? "far" : ""}`} style={{ "--edge": edge }}>
            <span>{nameOf(choice, seat)}</span>
          </p>
        );
      })}
    </div>
  );
}
