import type { JSX } from "preact";
import { accountOf, type TableRules } from "../../../craps/index.ts";
import { muted } from "../../shell/audio.ts";
import { Switch } from "../../shell/switch.tsx";
import type { CrapsController } from "../table/controller.ts";
import { RepeatSwitch } from "../table/repeat-line.tsx";
import { usesRealDice } from "../table/settings.ts";
import { leaveSheetFor, showSheet, type SheetName } from "../table/sheet-address.ts";
import { isSameTable, TABLE_CHOICES, tableTitle } from "./table-choices.ts";

/** At a table with pays of its own, the drill asks about those. */
export function WaysToLearn({ rules }: { rules?: TableRules }): JSX.Element {
  const isOwn = rules && !TABLE_CHOICES.some((choice) => isSameTable(choice.rules, rules));
  const table = isOwn ? `?table=${encodeURIComponent(JSON.stringify(rules))}` : "";
  return (
    <>
      <a class="button sheet-choice" href="/craps/lesson">
        First lesson <small>Come-out, point and odds, in two minutes.</small>
      </a>
      <a class="button sheet-choice" href={`/craps/drill${table}`}>
        Payout drill <small>Know what the dealer owes you.</small>
      </a>
      <a class="button sheet-choice" href="/craps/practice">
        Practice table <small>Any bankroll, and your own dice.</small>
      </a>
    </>
  );
}

async function takeToLab(controller: CrapsController): Promise<void> {
  const { strategyFromBets } = await import("../../../lab/from-bets.ts");
  const { state, seat = -1 } = controller.feltState.value;
  const question = new URLSearchParams({
    strategy: strategyFromBets(controller.position.value),
    name: "From the felt",
    "play-out": "yes",
    table: JSON.stringify(state.rules),
    bankroll: String(accountOf(state, seat)?.total),
  });
  leaveSheetFor(`/lab#${question.toString()}`);
}

interface CrapsMenuProps {
  readonly controller: CrapsController;
  readonly canChangeTable: boolean;
  readonly canLeave: boolean;
}

export function Menu({ controller, canChangeTable, canLeave }: CrapsMenuProps): JSX.Element {
  const { rules, practice } = controller.feltState.value.state;
  const hasBets = controller.position.value.bets.length > 0;
  const item = (sheet: SheetName, label: string, about: string): JSX.Element => (
    <button type="button" class="button sheet-choice" onClick={() => showSheet(sheet)}>
      {label} <small>{about}</small>
    </button>
  );

  return (
    <>
      <div class="sheet-fields">
        {canChangeTable && item("tables", "Change table", `This is the ${tableTitle(rules)}.`)}
        {canLeave && item("leave", "Leave the table", "Take your chips with you.")}
        {item("money", "Money and players", "Top up, or seat someone else.")}
        {item("results", "Your results", "Luck, cost and every roll.")}
        <button
          type="button"
          class="button sheet-choice"
          disabled={!hasBets}
          onClick={() => void takeToLab(controller)}
        >
          Test in the lab{" "}
          <small>
            {hasBets ? "Start a strategy from these chips." : "Put some chips down first."}
          </small>
        </button>
        <WaysToLearn rules={rules} />
      </div>
      <div>
        <RepeatSwitch controller={controller} />
        {practice && !controller.isScripted && (
          <Switch setting={usesRealDice}>Roll my own dice</Switch>
        )}
        <Switch setting={muted}>Mute the sound</Switch>
      </div>
    </>
  );
}
