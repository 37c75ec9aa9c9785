import type { JSX } from "preact";
import { dollars } from "../../../craps/index.ts";
import type { TableView } from "../../../host/api/index.ts";
import { Icon } from "../../shell/icon.tsx";
import { seatColour } from "../felt/felt-state.ts";
import { DENOMINATIONS, chipsFor } from "../pieces/denominations.ts";
import { DieFace } from "../pieces/dice.tsx";
import "./racks.css";

const RACK_LENGTH = 30;

/** A rack keeps some of each smaller colour, to bet with. */
function ChipsOnEdge({ amount }: { amount: number }): JSX.Element {
  let left = amount;
  const chips = DENOMINATIONS.flatMap((chip, at) => {
    const next = DENOMINATIONS[at + 1];
    if (!next) return chipsFor(left, RACK_LENGTH);
    const odd = left % next.value;
    const kept = left - odd >= next.value ? odd + next.value : odd;
    left -= kept;
    return Array.from({ length: kept / chip.value }, () => chip);
  });
  return (
    <span class="rack-groove" aria-hidden="true">
      {chips
        .toReversed()
        .slice(0, RACK_LENGTH)
        .map(({ clay, spots }, at) => (
          <i
            key={at}
            style={{ "--clay": clay, "--spots": spots, "--turn": `${(at * 7) % 11}px` }}
          />
        ))}
    </span>
  );
}

interface RacksProps {
  readonly view: TableView<"craps">;
  readonly own: number | undefined;
}

/** Everyone's money, along the rail. */
export function Racks({ view: { state, seats, shared }, own }: RacksProps): JSX.Element {
  const isCompany = state.players.length > 1;
  return (
    <ul class={`racks ${state.players.length > 3 ? "racks-crowded" : ""}`} aria-label="Racks">
      {state.players.map(({ seat, rack, ready }) => (
        <li
          key={seat}
          class="rack"
          aria-current={isCompany && seat === own}
          style={{ "--seat": seatColour(seat) }}
        >
          {isCompany && <span class="rack-seat">{seat + 1}</span>}
          <span class="rack-name">{isCompany ? seats[seat]?.name : "Rack"}</span>
          <b class="rack-money">{dollars(rack)}</b>
          {isCompany && seat === state.shooter && (
            <span class="rack-mark" role="img" aria-label="has the dice" title="Has the dice">
              <DieFace face={5} />
            </span>
          )}
          {ready && (
            <span class="rack-mark" role="img" aria-label="is ready" title="Ready">
              <Icon name="check" />
            </span>
          )}
          {shared && !seats[seat]?.present && <em class="rack-away">away</em>}
          <ChipsOnEdge amount={rack} />
        </li>
      ))}
    </ul>
  );
}
