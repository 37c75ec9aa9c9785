// A table on the server, with the same players and money as the terminal's.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { craps } from "../../../craps/index.ts";
import { mySeats, type Player, type Table, type TableView } from "../../../host/api/index.ts";
import { Friends } from "../../friends/friends.tsx";
import { Join } from "../../friends/join.tsx";
import { host } from "../../shell/host.ts";
import { DeadEnd, Masthead } from "../../shell/masthead.tsx";
import { navigate, route } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import { lastPlayer, usePlayers } from "../../shell/use-players.ts";
import { useTable } from "../../shell/use-table.ts";
import { WhileAwayDialog } from "../sheets/leaving.tsx";
import { Problem } from "../sheets/tables.tsx";
import { carryChipsTo, isChangingTable } from "../table/chips-in-hand.ts";
import { openingLine } from "../table/commentary.ts";
import { useController, type CrapsController } from "../table/controller.ts";
import { closeSheet, leaveSheetFor } from "../table/sheet-address.ts";
import { TableScreen } from "../table/table-screen.tsx";
import { NewPlayer } from "./lobby.tsx";
import { useTableChange, WayBack } from "./moving-tables.tsx";
import { findNextTable, FollowOffer } from "./next-table.tsx";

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
    if (!sat.ok) return setProblem(sat.error.message);
    // Until the new seat is shown, a tap would bet the last player's money.
    await controller.table.refresh();
    controller.presenter.skip();
    choose(sat.value.seat);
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
      if (!playerId || mySeats(view).length > 0 || isChangingTable.peek()) return;
      void host.call("players", {}).then((players) => {
        const tableOf = (wanted: string): string | null | undefined =>
          players.ok ? players.value.find(({ id }) => id === wanted)?.tableId : undefined;
        const tableId = tableOf(lastPlayer.peek()) ?? tableOf(playerId);
        if (!tableId || route.peek().path.at(-1) !== view.id) return;
        carryChipsTo(tableId);
        leaveSheetFor(`/craps/t/${tableId}`);
      });
    });
  }, [table]);
}

/** Stands where a player's chips would, and says why the visitor has none. */
function WatcherDock({ view }: { view: TableView<"craps"> }): JSX.Element {
  const [isJoining, setJoining] = useState(false);
  const hasRoom = !view.finished && view.seats.some(({ kind }) => kind === "open");
  const reason = hasRoom ? "There is a free seat." : `All ${view.seats.length} seats are taken.`;
  return (
    <div class="dock text-dock">
      <p role="status">
        <b>You are watching.</b>{" "}
        <span class="soft">{view.finished ? "Everyone has left this table." : reason}</span>
      </p>
      {hasRoom ? (
        <button type="button" class="button primary" onClick={() => setJoining(true)}>
          Take a seat
        </button>
      ) : (
        <a class="button" href="/craps">
          My own table
        </a>
      )}
      {isJoining && hasRoom && <Join view={view} onClose={() => setJoining(false)} />}
    </div>
  );
}

function OpenedTable({ table }: { table: Table<"craps"> }): JSX.Element {
  const controller = useController(table, () => openingLine(table.view));
  useFollowing(table);
  const { changeTable, question } = useTableChange(controller);
  const view = controller.presenter.view.value;
  const { seats, state, clock, nextTable } = view;
  const isSeated = mySeats(view).length > 0;
  const isAwaited =
    clock !== null && state.players.some(({ seat, ready }) => seats[seat]?.mine && !ready);
  const hasDice = seats[state.shooter ?? -1]?.mine ?? false;
  const features = {
    changeTable,
    company: <Company controller={controller} />,
    canLeave: true,
  };
  return (
    <>
      <TableScreen
        controller={controller}
        features={isSeated ? features : {}}
        alert={
          nextTable !== null && !view.owned ? (
            <FollowOffer key={nextTable} view={view} />
          ) : (
            isSeated && <WayBack view={view} />
          )
        }
        tools={<Friends table={table} yourTurn={hasDice || isAwaited} />}
        dock={!isSeated && <WatcherDock view={view} />}
      />
      {question}
      <WhileAwayDialog table={table} />
    </>
  );
}

/** Somebody with no seat here is led on to the table's creator, or told that all have left. */
function TableOrRedirect({ table }: { table: Table<"craps"> }): JSX.Element | null {
  const [first] = useState(table.view);
  const [isLooking, setLooking] = useState(first.nextTable !== null && mySeats(first).length === 0);
  useEffect(() => {
    if (!isLooking) return;
    void findNextTable(first).then((next) => {
      if (!next.ok || !next.value) setLooking(false);
      else if (route.peek().path.at(-1) === first.id)
        navigate(`/craps/t/${next.value.id}`, { replace: true });
    });
  }, []);
  if (isLooking) return null;
  return first.finished ? <EveryoneLeft /> : <OpenedTable table={table} />;
}

function EveryoneLeft(): JSX.Element {
  const title = "Everyone has left this table";
  useTitle(title);
  return (
    <>
      <Masthead />
      <main class="dead-end stack">
        <h1>{title}</h1>
        <p class="soft">Ask for a new link, or play at your own table.</p>
        <a class="button primary" href="/craps">
          Play craps
        </a>
      </main>
    </>
  );
}

export function SavedTable({ tableId }: { tableId: string }): JSX.Element | null {
  const table = useTable(host, "craps", craps, tableId);
  if (!table) return null;
  if (!table.ok) return <DeadEnd title="No such table">{table.error.message}</DeadEnd>;
  return <TableOrRedirect key={tableId} table={table.value} />;
}
