// The result card, and the ways on from it: the next board, a rematch, the review and the record.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import {
  type CarromState,
  colourOf,
  describe,
  describePoints,
  type MatchResult,
  otherSide,
  type Side,
} from "../../../carrom/index.ts";
import type { Table, TableView } from "../../../host/api/index.ts";
import { namesOf } from "../../friends/sitters.ts";
import { host } from "../../shell/host.ts";
import { succeeded, toast } from "../../shell/messages.tsx";
import { navigate } from "../../shell/router.ts";
import { useView } from "../../shell/use-table.ts";
import { CoinPicture } from "../board/index.ts";
import type { LoggedEvent } from "./presenter.ts";
import { hasColours, namesAtEntry, recordNames, resultWords, wins } from "./wording.ts";

async function save(table: Table<"carrom">): Promise<void> {
  const { view } = table;
  const history = await table.history();
  if (!succeeded(history)) return;
  const { saveRecord } = await import("./save-record.ts");
  saveRecord({ record: { setup: view.setup, entries: history.value }, ...recordNames(view) });
}

export function RecordLinks({ table }: { table: Table<"carrom"> }): JSX.Element {
  const { id, setup, finished } = useView(table);
  // A review is advice, so a game without hints offers it only at the end.
  return (
    <>
      {(finished || setup.hints) && (
        <a class="button" href={`/carrom/review/${id}`}>
          Review
        </a>
      )}
      <button type="button" class="button" onClick={() => save(table)}>
        Save record
      </button>
    </>
  );
}

interface CardProps {
  state: CarromState;
  winner: Side | null;
  title: string;
  detail: string;
  why: string;
  children: ComponentChildren;
}

/** It takes the focus itself, so that the key that played the last stroke presses nothing. */
function Card({ state, winner, title, detail, why, children }: CardProps): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus(), []);
  const colour = winner !== null && hasColours(state) ? colourOf(state.board, winner) : "queen";
  return (
    <section ref={card} class="game-ending" tabIndex={-1} aria-label="Result">
      <CoinPicture colour={colour} />
      <h2>{title}</h2>
      <p>{detail}</p>
      {why && <p class="soft small">{why}</p>}
      <div class="row">{children}</div>
    </section>
  );
}

/** The ruling that ended the board, unless it was plainly won, and how its points add up. */
function whyItEnded(view: TableView<"carrom">, log: readonly LoggedEvent[]): string {
  const last = log.findLast(({ event }) => !("winners" in event));
  if (last?.event.type !== "stroke") return "";
  const { event, entryNumber } = last;
  const isPlain = event.ruling.reason === "last-coin";
  const ruling = isPlain ? undefined : describe(event, namesAtEntry(view, entryNumber));
  return [ruling, describePoints(event)].filter(Boolean).join(" ");
}

/** A rematch that nobody played is cleared away, so the host is asked before the link is followed. */
function RematchButton({ view }: { view: TableView<"carrom"> }): JSX.Element | null {
  const { id: tableId, seats, owned, nextTable } = view;
  const mayStart = owned || seats.some(({ mine }) => mine);
  async function go(event: Event): Promise<void> {
    event.preventDefault();
    if (mayStart) {
      const next = await host.call("rematch", { tableId });
      if (succeeded(next)) navigate(`/carrom/t/${next.value.tableId}`);
    } else if (nextTable) {
      const next = await host.call("view", { tableId: nextTable });
      if (!next.ok && next.error.code === "no-table") toast("The rematch was never played.");
      else if (succeeded(next)) navigate(`/carrom/t/${nextTable}`);
    }
  }
  if (nextTable) {
    return (
      <a class="button primary" href={`/carrom/t/${nextTable}`} onClick={go}>
        Go to the rematch
      </a>
    );
  }
  return mayStart ? (
    <button type="button" class="button primary" onClick={go}>
      Rematch
    </button>
  ) : null;
}

interface EndingProps {
  table: Table<"carrom">;
  state: CarromState;
  log: readonly LoggedEvent[];
}

function MatchOver({
  table,
  state,
  log,
  result,
}: EndingProps & { result: MatchResult }): JSX.Element {
  const view = useView(table);
  const [title, detail] = resultWords(view, state, result);
  return (
    <Card
      state={state}
      winner={result.winner}
      title={title}
      detail={detail}
      why={whyItEnded(view, log)}
    >
      <RematchButton view={view} />
      <RecordLinks table={table} />
    </Card>
  );
}

function BoardOver({ table, state, log, winner }: EndingProps & { winner: Side }): JSX.Element {
  const view = useView(table);
  const { seats } = view;
  const nameOf = namesOf(seats);
  const { game } = state.match;
  const { seat } = state.board;
  const what = game.winner === null ? "board" : "game";
  const side = game.winner ?? winner;
  const title = `${wins(state, side, nameOf)} the ${what}`;
  const score = `${game.scores[side]}–${game.scores[otherSide(side)]}`;
  const detail = `That makes it ${score}. ${nameOf(seat)} breaks next.`;
  const rack = async (): Promise<void> => void succeeded(await table.play(seat, { type: "rack" }));
  return (
    <Card state={state} winner={side} title={title} detail={detail} why={whyItEnded(view, log)}>
      {seats[seat]?.playable && (
        <button type="button" class="button primary" onClick={rack}>
          Next {what}
        </button>
      )}
    </Card>
  );
}

/** The card that lies on the board between boards and at the end. */
export function Ending(props: EndingProps): JSX.Element | null {
  const { phase, match } = props.state;
  if (match.result) return <MatchOver {...props} result={match.result} />;
  const winner = match.game.boards.at(-1)?.winner ?? null;
  return phase === "rack" && winner !== null ? <BoardOver {...props} winner={winner} /> : null;
}
