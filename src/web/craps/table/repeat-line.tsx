// A pass or don't pass bet can be made again as soon as it is decided. Each player chooses.
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Seat } from "../../../core/index.ts";
import { isDecision } from "../../../craps/index.ts";
import { mySeats, type Table, type TableUpdate, type TableView } from "../../../host/api/index.ts";
import { toast } from "../../shell/messages.tsx";
import { recall, remember, remembered } from "../../shell/remembered.ts";
import { Switch } from "../../shell/switch.tsx";
import { addressed } from "./commentary.ts";
import type { CrapsController } from "./controller.ts";
import { isLineBet } from "./settings.ts";

/** Version 0.1 kept one choice for the whole device under this key. */
const KEY = "craps.repeat-line";

const choices = new Map<string, Signal<boolean>>();

/** A player's choice. The first to play alone takes over the one that version 0.1 stored. */
function repeatsLine(view: TableView<"craps">, seat: Seat): Signal<boolean> {
  const key = `${KEY}.${view.state.practice ? "practice" : view.seats[seat]?.playerId}`;
  const choice = choices.get(key) ?? remembered(key, false);
  choices.set(key, choice);
  const inherits = recall(key) === undefined && recall(KEY) === true && mySeats(view).length === 1;
  if (inherits) choice.value = true;
  if (inherits && !view.state.practice) remember(KEY, false);
  return choice;
}

/** "set", so that a second tab doing the same adds nothing. */
export function repeatLineBets(table: Table<"craps">, { view, step }: TableUpdate<"craps">): void {
  for (const event of step?.events ?? []) {
    if (!("bet" in event) || !isDecision(event) || !isLineBet(event.bet)) continue;
    if (!view.seats[event.seat]?.mine || !repeatsLine(view, event.seat).peek()) continue;
    const { kind, amount } = event.bet;
    void table.play(event.seat, { type: "set", wagers: [{ kind, amount }] }).then((result) => {
      if (result.ok || result.error.code === "no-change") return;
      toast(addressed(view, event.seat, `The line bet wasn’t repeated. ${result.error.message}`));
    });
  }
}

/** The switch of the player whose chips are in hand. */
export function RepeatSwitch({ controller }: { controller: CrapsController }): JSX.Element | null {
  const [view, seat] = [controller.presenter.view.value, controller.seat.value];
  if (seat === undefined || controller.isScripted) return null;
  return (
    <Switch setting={repeatsLine(view, seat)}>
      {addressed(view, seat, "Repeat my line bet each round")}
    </Switch>
  );
}
