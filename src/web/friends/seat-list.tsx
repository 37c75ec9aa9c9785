import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LEVELS } from "../../carrom/index.ts";
import type { SeatView, TableView, VacantSeat } from "../../host/api/index.ts";
import { host } from "../shell/host.ts";
import { computerName, partnership, sitterName } from "./sitters.ts";

function whereabouts({ kind, mine, present }: SeatView): string {
  if (kind !== "person") return "";
  if (mine) return "on this device";
  return present ? "connected" : "away";
}

/** Anyone may give up their own seat, and the creator any whose holder isn't connected. */
function offers(view: TableView, sitter: SeatView): { label: string; to: VacantSeat }[] {
  if (view.finished || (!view.owned && !sitter.mine)) return [];
  if (sitter.kind === "person" && sitter.present && !sitter.mine) return [];
  const guest = { label: "A new guest", to: { kind: "open" } } as const;
  if (view.game === "craps") return [{ ...guest, label: "Free this seat" }];
  const computers = LEVELS.filter((level) => level !== sitter.level).map((level) => ({
    label: computerName(level),
    to: { kind: "computer", level } as const,
  }));
  return sitter.kind === "open" ? computers : [guest, ...computers];
}

function SeatRow({ view, seat }: { view: TableView; seat: number }): JSX.Element {
  const sitter = view.seats[seat]!;
  const choices = offers(view, sitter);
  const [isGiving, setGiving] = useState(false);
  const [problem, setProblem] = useState("");
  async function give(to: VacantSeat): Promise<void> {
    const given = await host.call("giveSeat", { tableId: view.id, seat, to });
    setProblem(given.ok ? "" : given.error.message);
    setGiving(false);
  }
  return (
    <li class="friends-seat">
      <span class="friends-lamp" data-lit={sitter.present} />
      <span class="friends-sitter">
        <bdi>{sitterName(view.seats, seat)}</bdi>{" "}
        <span class="soft small">
          {[partnership(view, seat), whereabouts(sitter)].filter(Boolean).join(" · ")}
        </span>
      </span>
      {choices.length > 0 && (
        <button
          type="button"
          class="button quiet"
          aria-expanded={isGiving}
          onClick={() => setGiving(!isGiving)}
        >
          {view.game === "craps" ? "Seat…" : "Give to…"}
        </button>
      )}
      {isGiving && (
        <div class="row">
          {choices.map(({ label, to }) => (
            <button key={label} type="button" class="button small" onClick={() => give(to)}>
              {label}
            </button>
          ))}
        </div>
      )}
      <p class="bad" role="alert" hidden={!problem}>
        {problem}
      </p>
    </li>
  );
}

export function SeatList({ view }: { view: TableView }): JSX.Element {
  return (
    <ul class="friends-seats" aria-label="Seats">
      {view.seats.map(
        ({ kind }, seat) =>
          (kind !== "open" || view.game === "carrom") && (
            <SeatRow key={seat} view={view} seat={seat} />
          ),
      )}
    </ul>
  );
}
