import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { accountOf, dollars, type Spot } from "../../../craps/index.ts";
import { mySeats } from "../../../host/api/index.ts";
import { IconButton } from "../../shell/icon.tsx";
import { MuteButton } from "../../shell/masthead.tsx";
import { CoachPanel } from "../coach/coach-panel.tsx";
import { QuoteDialog } from "../coach/quote-card.tsx";
import type { FeltHandlers } from "../felt/felt.tsx";
import type { MatName } from "../layout/areas.ts";
import { Sheets, type TableFeatures } from "../sheets/sheets.tsx";
import { tableTitle } from "../sheets/table-choices.ts";
import { isChangingTable } from "./chips-in-hand.ts";
import { CommandLine } from "./command-line.tsx";
import { Dock } from "./dock.tsx";
import type { CrapsController } from "./controller.ts";
import { showSheet } from "./sheet-address.ts";
import { StackMenu, type TappedStack } from "./stack-menu.tsx";
import { BarAlert, TableFrame } from "./table-frame.tsx";
import { WhoIsBetting } from "./who-is-betting.tsx";

/** Whose chips are in hand, with the way to their money and to the device's next player. */
function PlayerButtons({ controller }: { controller: CrapsController }): JSX.Element {
  const view = controller.presenter.view.value;
  const seat = controller.seat.value;
  const own = mySeats(view);
  if (seat === undefined) {
    const mustChoose = own.length > 0 && !isChangingTable.value;
    return mustChoose ? <WhoIsBetting controller={controller} /> : <span class="bar-lead" />;
  }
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
      {total > 0 && total < view.state.rules.minimum && (
        <BarAlert label="Add money" onClick={() => showSheet("money")} />
      )}
      {next !== seat && (
        <IconButton
          name="swap"
          label={`Bet for ${view.seats[next]?.name}`}
          onClick={() => controller.chooseSeat(next)}
        />
      )}
    </>
  );
}

interface TableScreenProps {
  readonly controller: CrapsController;
  readonly features: TableFeatures;
  readonly title?: string;
  /** A `BarAlert`, if there is cause for one. */
  readonly alert?: ComponentChildren;
  /** More buttons for the bar. */
  readonly tools?: ComponentChildren;
  /** Takes the place of the chips and the Roll button. */
  readonly dock?: ComponentChildren;
  readonly card?: ComponentChildren;
  readonly lit?: readonly string[];
}

/** A table to bet at. */
export function TableScreen({
  controller,
  features,
  title,
  alert,
  tools,
  dock,
  card,
  lit,
}: TableScreenProps): JSX.Element {
  const isAsking = useSignal(false);
  const lookedAt = useSignal<readonly Spot[]>([{ kind: "pass" }]);
  const [asked, setAsked] = useState<readonly Spot[]>();
  const [stack, setStack] = useState<TappedStack>();
  const [mat, setMat] = useState<MatName>();
  const command = useRef<HTMLInputElement>(null);
  const isOneCommand = useSignal(false);
  const { state } = controller.presenter.view.value;
  // A mat is put away when the dice roll, since it would hide them.
  useEffect(
    () =>
      controller.table.subscribe(({ step }) => {
        if (step?.entry.move.type === "roll") setMat(undefined);
      }),
    [controller],
  );

  const handlers: FeltHandlers = {
    onArea: (spot) =>
      isAsking.value ? setAsked([spot]) : void controller.make(controller.chipOn(spot)),
    onStack(area, held, button) {
      controller.presenter.skip();
      if (isAsking.value) setAsked(held);
      else setStack({ area, held, at: button.getBoundingClientRect() });
    },
    onOpenMat: (name) =>
      state.rules.layout === "classic"
        ? void controller.make(controller.chipOn({ kind: "horn" }))
        : setMat(name),
    onHover: (spots) => (lookedAt.value = spots),
  };
  const buttons = (
    <>
      <PlayerButtons controller={controller} />
      {alert}
      <span class="bar-extra">
        {features.changeTable && (
          <button type="button" class="button quiet" onClick={() => showSheet("tables")}>
            {state.rules.layout === "classic" ? "Open every bet" : "Change table"}
          </button>
        )}
        {features.canLeave && (
          <button type="button" class="button quiet bar-wide" onClick={() => showSheet("leave")}>
            Leave table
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
      controller={controller}
      title={title ?? tableTitle(state.rules, state.practice)}
      back={{ href: "/" }}
      tools={buttons}
      dock={
        dock || (
          <Dock
            controller={controller}
            isAsking={isAsking}
            onType={() => {
              command.current?.focus();
              isOneCommand.value = true;
            }}
          />
        )
      }
      side={<CoachPanel controller={controller} spots={lookedAt} />}
      card={card}
      handlers={handlers}
      lit={lit}
      mat={mat && { name: mat, onClose: () => setMat(undefined) }}
    >
      <CommandLine
        controller={controller}
        input={command}
        isOneCommand={isOneCommand}
        canLeave={features.canLeave ?? false}
      />
      {stack && (
        <StackMenu controller={controller} stack={stack} onClose={() => setStack(undefined)} />
      )}
      {asked && (
        <QuoteDialog controller={controller} spots={asked} onClose={() => setAsked(undefined)} />
      )}
      <Sheets controller={controller} features={features} />
    </TableFrame>
  );
}
