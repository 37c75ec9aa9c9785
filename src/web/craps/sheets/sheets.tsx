import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { accountOf, dollars, FACES, STARTING_MONEY, type Dice } from "../../../craps/index.ts";
import { mySeats } from "../../../host/api/index.ts";
import { Confirm, Dialog } from "../../shell/dialog.tsx";
import { lazy } from "../../shell/lazy.tsx";
import { NextRoll, TableLog } from "../coach/coach-panel.tsx";
import { DieFace } from "../pieces/dice.tsx";
import type { CrapsController } from "../table/controller.ts";
import { closeSheet, shownSheet, showSheet } from "../table/sheet-address.ts";
import { Leave } from "./leaving.tsx";
import { Menu } from "./menu.tsx";
import { Money } from "./money.tsx";
import { Tables, type TablesProps } from "./tables.tsx";
import "./sheets.css";

/** Two taps tell the table what a player's own dice showed. */
function DiceEntry({ onDice }: { onDice: (dice: Dice) => void }): JSX.Element {
  const [first, setFirst] = useState<number>();
  return (
    <>
      <p class="soft" role="status">
        {first === undefined
          ? "Throw your dice, and tap the first face."
          : `A ${first}. Now tap the second.`}
      </p>
      <div class="sheet-faces">
        {FACES.map((face) => (
          <button
            key={face}
            type="button"
            class="button"
            aria-label={String(face)}
            aria-pressed={face === first}
            onClick={() => (first === undefined ? setFirst(face) : onDice([first, face]))}
          >
            <DieFace face={face} />
          </button>
        ))}
      </div>
    </>
  );
}

const Results = lazy(() => import("../coach/results.tsx"));
const OwnTable = lazy(() => import("./own-table.tsx"));

/** What differs between a saved table, a practice table and the lesson's. */
export interface TableFeatures {
  readonly changeTable?: TablesProps["onChoose"];
  /** Shown under a player's money. */
  readonly company?: ComponentChildren;
  readonly canLeave?: boolean;
}

interface ConfirmFreshProps {
  readonly name: string;
  readonly total: number;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

export function ConfirmFresh({ name, total, ...handlers }: ConfirmFreshProps): JSX.Element {
  const fresh = dollars(STARTING_MONEY);
  return (
    <Confirm title={`A fresh ${fresh} for ${name}?`} action={`Take ${fresh}`} {...handlers}>
      This gives up {dollars(total)}, with any bets on the table. The lifetime result remembers.
    </Confirm>
  );
}

function Coach({ controller }: { controller: CrapsController }): JSX.Element {
  return (
    <>
      <p class="small soft">
        To see what a bet pays and costs, choose the “?” chip and tap the bet or your chips.
      </p>
      <h3>The next roll</h3>
      <NextRoll position={controller.position.value} />
      <TableLog controller={controller} />
      <button type="button" class="button" onClick={() => showSheet("results")}>
        Your results so far
      </button>
    </>
  );
}

/** Whichever sheet the address asks for. */
export function Sheets({
  controller,
  features: { changeTable, company, canLeave = false },
}: {
  controller: CrapsController;
  features: TableFeatures;
}): JSX.Element | null {
  const { state, seat = -1 } = controller.feltState.value;
  const name = controller.presenter.view.value.seats[seat]?.name ?? "";
  const isShared = mySeats(controller.presenter.view.value).length > 1;
  const sheet = (title: string, body: ComponentChildren): JSX.Element => (
    <Dialog key={title} title={title} onClose={closeSheet}>
      {body}
    </Dialog>
  );
  const closeAndMake: CrapsController["make"] = (move) => (closeSheet(), controller.make(move));
  switch (shownSheet()) {
    case "menu":
      return sheet(
        "Craps",
        <Menu
          controller={controller}
          canChangeTable={changeTable !== undefined}
          canLeave={canLeave}
        />,
      );
    case "money":
      return sheet(
        name === "You" || !name ? "Your money" : `${name}’s money`,
        <Money controller={controller}>{company}</Money>,
      );
    case "fresh":
      return (
        <ConfirmFresh
          name={name === "You" ? "you" : name}
          total={accountOf(state, seat)?.total ?? 0}
          onConfirm={() => void closeAndMake({ type: "fresh" })}
          onClose={closeSheet}
        />
      );
    case "tables":
      return changeTable
        ? sheet("Choose a table", <Tables rules={state.rules} onChoose={changeTable} />)
        : null;
    case "own-table":
      return changeTable
        ? sheet("Your own table", <OwnTable rules={state.rules} onChoose={changeTable} />)
        : null;
    case "leave":
      return canLeave ? sheet("Leave the table?", <Leave controller={controller} />) : null;
    case "coach":
      return sheet("Coach", <Coach controller={controller} />);
    case "results":
      return sheet(
        isShared ? `${name}’s results` : "Your results",
        <Results controller={controller} />,
      );
    case "dice":
      return sheet(
        "Your own dice",
        <DiceEntry onDice={(dice) => void closeAndMake({ type: "roll", dice })} />,
      );
    default:
      return null;
  }
}
