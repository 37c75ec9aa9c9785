// The menu's choice of who sits where.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { colourOf, edgeOf, LEVELS, seatsOf, type Side, sidesOf } from "../../../carrom/index.ts";
import { capitalised, type Result, type Seat } from "../../../core/index.ts";
import { unnamed, type Player, type SeatChoice } from "../../../host/api/index.ts";
import { computerName, namesOf } from "../../friends/sitters.ts";
import { NameDialog } from "../../home/name-dialog.tsx";
import { host } from "../../shell/host.ts";
import { CoinPicture, type NamePlate } from "../board/index.ts";
import * as chosen from "./choices.ts";
import { players } from "./choices.ts";

const NEW_PLAYER = "new";

function sitterOf(choice: SeatChoice | undefined): string {
  if (choice?.kind === "computer") return choice.level;
  if (choice?.kind === "open") return chosen.FRIEND;
  return choice?.playerId ? chosen.PLAYER + choice.playerId : chosen.UNNAMED;
}

interface SeatProps {
  seat: Seat;
  saved: readonly Player[] | undefined;
}

function SeatPicker({ seat, saved }: SeatProps): JSX.Element {
  const [isNaming, setNaming] = useState(false);
  const choice = chosen.chosenSeats(saved)[seat];
  const hasGuide = chosen.guides.value[seat] ?? false;

  function pick({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    if (select.value !== NEW_PLAYER) return chosen.chooseSitter(seat, select.value);
    select.value = sitterOf(choice);
    setNaming(true);
  }

  async function addPlayer(name: string): Promise<Result<Player>> {
    const added = await host.call("addPlayer", { name });
    if (added.ok) chosen.chooseSitter(seat, chosen.PLAYER + added.value.id);
    return added;
  }

  return (
    <div class="menu-seat">
      <select aria-label={`Seat ${seat + 1}`} value={sitterOf(choice)} onChange={pick}>
        <optgroup label="On this device">
          <option value={chosen.UNNAMED}>{unnamed(seat)}</option>
          {saved?.map(({ id, name }) => (
            <option key={id} value={chosen.PLAYER + id}>
              {name}
            </option>
          ))}
          <option value={NEW_PLAYER}>New player…</option>
        </optgroup>
        <optgroup label="The computer">
          {LEVELS.map((level) => (
            <option key={level} value={level}>
              {computerName(level)}
            </option>
          ))}
        </optgroup>
        <optgroup label="Somewhere else">
          <option value={chosen.FRIEND}>A friend, by link</option>
        </optgroup>
      </select>
      {choice?.kind !== "computer" && (
        <label class="check small">
          <input
            type="checkbox"
            aria-label={`Guide for seat ${seat + 1}`}
            checked={hasGuide}
            onChange={() => (chosen.guides.value = chosen.guides.value.with(seat, !hasGuide))}
          />
          Guide
        </label>
      )}
      {isNaming && (
        <NameDialog title="New player" save={addPlayer} onClose={() => setNaming(false)} />
      )}
    </div>
  );
}

function SideTitle({ side }: { side: Side }): JSX.Element {
  const breaker = chosen.breaker.value;
  if (breaker === "toss" || chosen.ruleSet.value === "freestyle") {
    return <legend>{side === 0 ? "Near side" : "Other side"}</legend>;
  }
  const colour = colourOf({ breaker }, side);
  return (
    <legend>
      <CoinPicture colour={colour} /> {capitalised(colour)} side
    </legend>
  );
}

export function Seats({ saved }: Pick<SeatProps, "saved">): JSX.Element {
  return (
    <div class="menu-sides">
      {sidesOf({ players: chosen.players.value }).map((side) => (
        <fieldset key={side} class="menu-group">
          <SideTitle side={side} />
          {seatsOf({ players: chosen.players.value }, side).map((seat) => (
            <SeatPicker key={seat} seat={seat} saved={saved} />
          ))}
        </fieldset>
      ))}
    </div>
  );
}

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
