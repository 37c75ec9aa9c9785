import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LEVELS } from "../../carrom/index.ts";
import type { Refusal } from "../../core/index.ts";
import type { SeatView, TableView, VacantSeat } from "../../host/api/index.ts";
import { say, t } from "../language/words.ts";
import { Confirm } from "../shell/dialog.tsx";
import { hasServer } from "../shell/has-server.ts";
import { host } from "../shell/host.ts";
import { CRAPS_WORDS } from "./craps-words.ts";
import { computerName, partnerName, sitterName } from "./sitters.ts";

function whereabouts({ kind, mine, present }: SeatView): string {
  if (kind !== "person") return "";
  if (mine) return t("seat-here");
  return t(present ? "seat-connected" : "seat-away");
}

function offers(view: TableView, sitter: SeatView): { label: string; to: VacantSeat }[] {
  if (!sitter.mayGive) return [];
  const guest = { label: t("seat-new-guest"), to: { kind: "open" } } as const;
  if (view.game === "craps") return [{ ...guest, label: CRAPS_WORDS.freeSeat }];
  const computers = LEVELS.filter((level) => level !== sitter.level).map((level) => ({
    label: computerName(level),
    to: { kind: "computer", level } as const,
  }));
  return sitter.kind === "open" || !hasServer ? computers : [guest, ...computers];
}

function consequence(view: TableView, seat: number, to: VacantSeat): string {
  const name = sitterName(view.seats, seat);
  if (view.game === "craps") return CRAPS_WORDS.willLeave(name);
  return to.kind === "open"
    ? t("seat-give-guest", { name })
    : t("seat-give-computer", { name, computer: computerName(to.level) });
}

function SeatLine({ view, seat }: { view: TableView; seat: number }): JSX.Element {
  const sitter = view.seats[seat]!;
  const partner = partnerName(view, seat);
  const choices = offers(view, sitter);
  const [isGiving, setGiving] = useState(false);
  const [asked, setAsked] = useState<VacantSeat>();
  const [problem, setProblem] = useState<Refusal>();
  async function give(to: VacantSeat): Promise<void> {
    setAsked(undefined);
    const given = await host.call("giveSeat", { tableId: view.id, seat, to });
    setProblem(given.ok ? undefined : given.error);
    setGiving(false);
  }
  return (
    <li class="friends-seat">
      <span class="friends-lamp" data-lit={sitter.present} />
      <span class="friends-sitter">
        <bdi>{sitterName(view.seats, seat)}</bdi>{" "}
        <span class="soft small">
          {[partner && t("seat-with", { partner }), whereabouts(sitter)]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </span>
      {choices.length > 0 && (
        <button
          type="button"
          class="button quiet"
          aria-expanded={isGiving}
          onClick={() => setGiving(!isGiving)}
        >
          {view.game === "craps" ? CRAPS_WORDS.seatChoices : t("seat-give-to")}
        </button>
      )}
      {isGiving && (
        <div class="row">
          {choices.map(({ label, to }) => (
            <button
              key={label}
              type="button"
              class="button small"
              onClick={() => (sitter.kind === "person" ? setAsked(to) : give(to))}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      {asked && sitter.mayGive && (
        <Confirm
          title={t("seat-give-title")}
          action={t("seat-give")}
          onConfirm={() => give(asked)}
          onClose={() => setAsked(undefined)}
        >
          {consequence(view, seat, asked)}
        </Confirm>
      )}
      <p class="bad" role="alert" hidden={!problem}>
        {problem && say(problem)}
      </p>
    </li>
  );
}

export function SeatList({ view }: { view: TableView }): JSX.Element {
  return (
    <ul class="friends-seats" aria-label={t("seat-list")}>
      {view.seats.map(
        ({ kind }, seat) =>
          (kind !== "open" || view.game === "carrom") && (
            <SeatLine key={seat} view={view} seat={seat} />
          ),
      )}
    </ul>
  );
}
