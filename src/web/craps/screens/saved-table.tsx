// A table on the server, with the same players and money as the terminal's.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../../core/index.ts";
import { craps, type TableRules } from "../../../craps/index.ts";
import { mySeats, type Player, type Table } from "../../../host/api/index.ts";
import { Friends } from "../../friends/friends.tsx";
import { host } from "../../shell/host.ts";
import { DeadEnd } from "../../shell/masthead.tsx";
import { toast } from "../../shell/messages.tsx";
import { navigate, route } from "../../shell/router.ts";
import { usePlayers } from "../../shell/use-players.ts";
import { useTable } from "../../shell/use-table.ts";
import { Problem } from "../sheets/tables.tsx";
import { openingLine } from "../table/commentary.ts";
import { useController, type CrapsController } from "../table/controller.ts";
import { closeSheet, leaveSheetFor } from "../table/sheet-address.ts";
import { TableScreen } from "../table/table-screen.tsx";
import { NewPlayer } from "./lobby.tsx";

/** Everyone at this device moves together, if their bets let them. */
async function changeTable(
  { table, seat }: CrapsController,
  rules: TableRules,
): Promise<Refusal | undefined> {
  const { seats } = table.view;
  const playerId = seats[seat.peek() ?? -1]?.playerId;
  if (!playerId)
    return { code: "watching", message: "Only a seated player of your own can change table." };
  const sat = await host.call("sitAtCraps", { playerId, rules });
  if (!sat.ok) return sat.error;
  const { tableId } = sat.value;

  for (const other of seats) {
    if (!other.playerId || other.playerId === playerId || tableId === table.view.id) continue;
    const followed = await host.call("takeSeat", { tableId, playerId: other.playerId });
    if (!followed.ok) toast(`${other.name} stays behind. ${followed.error.message}`);
  }
  leaveSheetFor(`/craps/t/${tableId}`);
  return undefined;
}

/** The players who share this device, and room for more. */
function Company({ controller }: { controller: CrapsController }): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const view = controller.presenter.view.value;
  const away = usePlayers()?.filter(
    ({ id }) => !view.seats.some(({ playerId }) => playerId === id),
  );

  function choose(seat: number): void {
    controller.chooseSeat(seat);
    closeSheet();
  }

  async function seat({ id: playerId }: Player): Promise<void> {
    const sat = await host.call("takeSeat", { tableId: view.id, playerId });
    if (sat.ok) choose(sat.value.seat);
    else setProblem(sat.error.message);
  }

  return (
    <>
      <h3>Players on this device</h3>
      <div class="row">
        {mySeats(view).map((one) => (
          <button
            key={one}
            type="button"
            class="button"
            aria-pressed={one === controller.seat.value}
            onClick={() => choose(one)}
          >
            {view.seats[one]?.name}
          </button>
        ))}
        {away?.map((player) => (
          <button
            key={player.id}
            type="button"
            class="button quiet"
            onClick={() => void seat(player)}
          >
            Seat {player.name}
          </button>
        ))}
      </div>
      <Problem text={problem} />
      <NewPlayer onAdded={seat} />
    </>
  );
}

/** When the last player at this device moves to another table, in the terminal say, go with them. */
function useFollowing(table: Table<"craps">): void {
  useEffect(() => {
    let { seats } = table.view;
    return table.subscribe(({ view }) => {
      const playerId = seats.find((seat) => seat.playerId)?.playerId;
      seats = view.seats;
      if (!playerId || mySeats(view).length > 0) return;
      void host.call("players", {}).then((players) => {
        const tableId = players.ok && players.value.find(({ id }) => id === playerId)?.tableId;
        if (tableId && route.peek().path.at(-1) === view.id) leaveSheetFor(`/craps/t/${tableId}`);
      });
    });
  }, [table]);
}

function Seated({ table }: { table: Table<"craps"> }): JSX.Element {
  const controller = useController(table, () => openingLine(table.view));
  useFollowing(table);
  const { seats, state, clock } = controller.presenter.view.value;
  const isAwaited =
    clock !== null && state.players.some(({ seat, ready }) => seats[seat]?.mine && !ready);
  const hasDice = seats[state.shooter ?? -1]?.mine ?? false;
  return (
    <TableScreen
      controller={controller}
      features={{
        changeTable: (rules) => changeTable(controller, rules),
        company: <Company controller={controller} />,
      }}
      tools={<Friends table={table} yourTurn={hasDice || isAwaited} />}
    />
  );
}

export function SavedTable({ tableId }: { tableId: string }): JSX.Element | null {
  const table = useTable(host, "craps", craps, tableId);
  const isLeft = table?.ok && table.value.view.finished && table.value.view.owned;
  useEffect(() => {
    if (isLeft) navigate("/craps", { replace: true });
  }, [table]);
  if (!table) return null;
  if (!table.ok) return <DeadEnd title="No such table">{table.error.message}</DeadEnd>;
  return <Seated key={tableId} table={table.value} />;
}
