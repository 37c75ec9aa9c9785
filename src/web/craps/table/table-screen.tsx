import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { accountOf, dollars, type Spot } from "../../../craps/index.ts";
import { mySeats } from "../../../host/api/index.ts";
import { IconButton } from "../../shell/icon.tsx";
import { MuteButton } from "../../shell/masthead.tsx";
import { CoachPanel } from "../coach/coach-panel.tsx";
import { QuoteDialog } from "../coach/quote-card.tsx";
import type { Hands } from "../felt/felt.tsx";
import type { MatName } from "../layout/areas.ts";
import { Sheets, type Venue } from "../sheets/sheets.tsx";
import { tableTitle } from "../sheets/table-choices.ts";
import { CommandLine } from "./command-line.tsx";
import { Dock } from "./dock.tsx";
import type { Play } from "./play.ts";
import { showSheet } from "./sheet-address.ts";
import { StackMenu, type TappedStack } from "./stack-menu.tsx";
import { TableFrame } from "./table-frame.tsx";

/** Whose chips are in hand, with the way to their money and to the device's next player. */
function PlayerButtons({ play }: { play: Play }): JSX.Element {
  const view = play.stage.view.value;
  const seat = play.seat.value;
  const own = mySeats(view);
  if (seat === undefined) return <span class="bar-lead soft">Watching</span>;
  const total = accountOf(view.state, seat)?.total ?? 0;
  const next = own[(own.indexOf(seat) + 1) % own.length] ?? seat;
  return (
    <>
      <button
        type="button"
        class="button quiet bar-lead"
        title="Money and players"
        onClick={() => showSheet("money")}
      >
        <span>{view.seats[seat]?.name}</span> <b>{total > 0 ? dollars(total) : "Add money"}</b>
      </button>
      {next !== seat && (
        <IconButton
          name="swap"
          label={`Bet for ${view.seats[next]?.name}`}
          onClick={() => play.chooseSeat(next)}
        />
      )}
    </>
  );
}

interface TableScreenProps {
  readonly play: Play;
  readonly venue: Venue;
  readonly title?: string;
  /** More buttons for the bar. */
  readonly tools?: ComponentChildren;
  readonly card?: ComponentChildren;
  readonly lit?: readonly string[];
}

/** A table to bet at. */
export function TableScreen({
  play,
  venue,
  title,
  tools,
  card,
  lit,
}: TableScreenProps): JSX.Element {
  const isAsking = useSignal(false);
  const lookedAt = useSignal<Spot>({ kind: "pass" });
  const [asked, setAsked] = useState<Spot>();
  const [stack, setStack] = useState<TappedStack>();
  const [mat, setMat] = useState<MatName>();
  const command = useRef<HTMLInputElement>(null);
  const { state } = play.stage.view.value;
  // Nothing may hide a roll.
  useEffect(
    () =>
      play.table.subscribe(({ step }) => {
        if (step?.entry.move.type === "roll") setMat(undefined);
      }),
    [play],
  );

  const hands: Hands = {
    onArea: (spot) => (isAsking.value ? setAsked(spot) : void play.make(play.chipOn(spot))),
    onStack(area, held, button) {
      play.stage.skip();
      if (isAsking.value) setAsked(area);
      else setStack({ area, held, at: button.getBoundingClientRect() });
    },
    onDoor: (name) =>
      state.rules.layout === "classic"
        ? void play.make(play.chipOn({ kind: "horn" }))
        : setMat(name),
    onLook: (spot) => (lookedAt.value = spot),
  };
  const buttons = (
    <>
      <PlayerButtons play={play} />
      <span class="bar-extra">
        {venue.changeTable && (
          <button type="button" class="button quiet" onClick={() => showSheet("tables")}>
            {state.rules.layout === "classic" ? "Open every bet" : "Change table"}
          </button>
        )}
        <IconButton name="chart" label="Your results" onClick={() => showSheet("results")} />
        <MuteButton />
      </span>
      <IconButton name="hint" label="Coach" onClick={() => showSheet("coach")} />
      {tools}
      <IconButton name="menu" label="Menu" onClick={() => showSheet("menu")} />
    </>
  );
  return (
    <TableFrame
      play={play}
      title={title ?? tableTitle(state.rules, state.practice)}
      back={{ href: "/", label: "Back to the parlour" }}
      tools={buttons}
      dock={<Dock play={play} isAsking={isAsking} onType={() => command.current?.focus()} />}
      side={<CoachPanel play={play} spot={lookedAt} />}
      card={card}
      hands={hands}
      lit={lit}
      mat={mat && { name: mat, onClose: () => setMat(undefined) }}
    >
      <CommandLine play={play} input={command} />
      {stack && <StackMenu play={play} stack={stack} onClose={() => setStack(undefined)} />}
      {asked && <QuoteDialog play={play} spot={asked} onClose={() => setAsked(undefined)} />}
      <Sheets play={play} venue={venue} />
    </TableFrame>
  );
}
