import type { ComponentChildren, JSX } from "preact";
import { dollars } from "../../../craps/index.ts";
import type { TableView } from "../../../host/api/index.ts";
import { BackLink } from "../../shell/back-link.tsx";
import { useWakeLock } from "../../shell/wake-lock.ts";
import { Icon } from "../../shell/icon.tsx";
import { useTitle } from "../../shell/title.ts";
import { Cloth, type ClothProps } from "../felt/cloth.tsx";
import { seatColour } from "../felt/felt-state.ts";
import { chipsFor, DENOMINATIONS } from "../pieces/denominations.ts";
import { DieFace } from "../pieces/dice.tsx";
import { Call } from "./call.tsx";
import type { CrapsController } from "./controller.ts";
import "./racks.css";
import "./table-frame.css";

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
function Racks({ view: { state, seats, shared }, own }: RacksProps): JSX.Element {
  const isCompany = state.players.length > 1 || own === undefined;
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

interface TableFrameProps extends Omit<ClothProps, "feltState"> {
  readonly controller: CrapsController;
  readonly title: string;
  /** Where Back goes if the table's link was opened directly. */
  readonly back: { readonly href: string };
  /** The buttons along the top. */
  readonly tools: ComponentChildren;
  readonly dock: ComponentChildren;
  /** Beside the table, on a screen with room for it. */
  readonly side: ComponentChildren;
  /** Laid over the centre bets. */
  readonly card?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** Back passes over the tables that the player has left for this one. */
const isTablePath = (path: string): boolean => /^\/craps\/(?:t|practice)\/./.test(path);

/** A button in the bar that stays for as long as something needs the player's attention. */
export function BarAlert({ label, onClick }: { label: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button bar-alert" onClick={onClick}>
      {label}
    </button>
  );
}

/** The table filling the screen, with its bar, dock and side panel. */
export function TableFrame({
  controller,
  title,
  back,
  tools,
  dock,
  side,
  card,
  children,
  ...cloth
}: TableFrameProps): JSX.Element {
  useTitle(title);
  useWakeLock(!controller.presenter.view.value.finished);
  const feltState = controller.feltState.value;
  return (
    <main class="craps-room" data-rolling={feltState.roll !== undefined}>
      <div class="craps-bar">
        <BackLink fallback={back.href} skip={isTablePath} iconOnly />
        <h1>{title}</h1>
        {tools}
      </div>
      <Call controller={controller} />
      {dock}
      <div class="craps-rail" onClick={() => feltState.roll && controller.presenter.skip()}>
        <Cloth feltState={feltState} {...cloth} />
        <Racks view={controller.presenter.view.value} own={feltState.seat} />
        {card}
      </div>
      <aside class="craps-side" aria-label="Beside the table">
        {side}
      </aside>
      {children}
    </main>
  );
}
