// Everyone who has entered: where they play now, and their comings and goings.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  awaitsScore,
  type EntrantId,
  entrantName,
  hasPlayed,
  isRoundInPlay,
  latestMatchOf,
  listedEntrants,
  needsWinner,
  type OrganiserMove,
  ranking,
  teamName,
} from "../../../tournament/index.ts";
import { locale, numeral, t } from "../../language/words.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icon.tsx";
import { Action } from "../evening/action.tsx";
import { ChangeDialog } from "../evening/change-dialog.tsx";
import { change } from "../evening/changes.tsx";
import { useNameSearch } from "../evening/name-search.tsx";
import type { TournamentProps } from "../follow.tsx";
import { roundName } from "../names.ts";
import { resultFor, whySittingOut } from "./whereabouts.ts";
import "./entrants.css";

type DialogProps = TournamentProps & { onClose: () => void };

function LateEntry({ table, view: { state }, onClose }: DialogProps): JSX.Element {
  const [wait, setWait] = useState(false);
  return (
    <ChangeDialog
      {...{ table, onClose }}
      title={t("club-late-entry")}
      label={t("home-name")}
      initial={Array.from({ length: state.teamSize }, () => "")}
      moveFor={(names) => ({ type: "enter", names, wait })}
    >
      {state.format !== "knockout" && isRoundInPlay(state) && (
        <label class="check">
          <input type="checkbox" checked={wait} onChange={() => setWait(!wait)} />
          {t("club-wait")}
        </label>
      )}
    </ChangeDialog>
  );
}

function EntrantDialog({
  table,
  view,
  entrant,
  onClose,
}: DialogProps & { entrant: EntrantId }): JSX.Element {
  const { state } = view;
  const { names, withdrawn } = state.entrants[entrant]!;
  const [isRenaming, setRenaming] = useState(false);
  if (isRenaming) {
    return (
      <ChangeDialog
        {...{ table, onClose }}
        title={t("players-rename")}
        label={t("home-name")}
        initial={names}
        moveFor={(typed) => ({ type: "rename", entrant, names: typed })}
      />
    );
  }
  async function make(move: OrganiserMove): Promise<void> {
    if (await change(table, move)) onClose();
  }
  const latest = latestMatchOf(state, entrant);
  const row = ranking(state).find((each) => each.entrant === entrant)!;
  const figure = (label: string, value: number): string =>
    t("menu-setting", { label, value: numeral(value) });
  return (
    <Dialog title={teamName(names)} onClose={onClose}>
      {row.played > 0 && (
        <p class="soft">
          {t("home-pair", {
            first: figure(t("standings-place"), row.place),
            second: figure(t("standings-points"), row.points),
          })}
        </p>
      )}
      {view.owned && (
        <div class="club-actions">
          <Action to={() => setRenaming(true)}>
            <Icon name="pencil" /> {t("players-rename")}
          </Action>
          {withdrawn && !state.ended && (
            <Action to={() => make({ type: "come-back", entrant })}>
              <Icon name="plus" /> {t("club-come-back")}
            </Action>
          )}
          {!withdrawn && !view.finished && (
            <Action to={() => make({ type: "withdraw", entrant })}>
              <Icon name="minus" />{" "}
              {t(latest && awaitsScore(latest) ? "club-withdraw-forfeit" : "club-withdraw")}
            </Action>
          )}
          {!hasPlayed(state, entrant) && (
            <Action to={() => make({ type: "remove", entrant })}>
              <Icon name="bin" /> {t("players-remove")}
            </Action>
          )}
        </div>
      )}
      <ul class="club-record">
        {state.rounds.map(({ matches }, at) => {
          const match = matches.find(({ sides }) => sides.includes(entrant));
          if (!match) return null;
          const opponent = match.sides.find((id) => id !== entrant) ?? null;
          return (
            <li key={match.id}>
              <span>
                <small class="soft">{roundName(state, at + 1)}</small>
                {opponent !== null && <bdi>{entrantName(state, opponent)}</bdi>}
              </span>
              <span class="club-aside">{resultFor(entrant, match)}</span>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}

export function Entrants({ table, view }: TournamentProps): JSX.Element {
  const { state } = view;
  const { field, finds } = useNameSearch(state);
  const [opened, setOpened] = useState<EntrantId | "late entry">();
  const onClose = (): void => setOpened(undefined);
  const inOrder = useMemo(() => {
    const { compare } = new Intl.Collator(locale(), { numeric: true });
    return listedEntrants(state).sort((a, b) =>
      compare(entrantName(state, a), entrantName(state, b)),
    );
  }, [state.entrants, locale()]);
  function whereIs(id: EntrantId): string {
    if (state.entrants[id]!.withdrawn) return t("club-withdrawn");
    const match = latestMatchOf(state, id);
    if (match) return resultFor(id, match);
    const isOut = view.finished || needsWinner(state, state.rounds.length);
    return isOut ? "" : whySittingOut(state);
  }
  return (
    <div class="stack club-column">
      <div class="row">
        {field}
        {view.owned && !state.ended && (
          <button type="button" class="button" onClick={() => setOpened("late entry")}>
            <Icon name="plus" /> {t("club-late-entry")}
          </button>
        )}
      </div>
      <ul class="club-entrants">
        {inOrder.filter(finds).map((id) => (
          <li key={id}>
            <button
              type="button"
              data-withdrawn={state.entrants[id]!.withdrawn}
              onClick={() => setOpened(id)}
            >
              <bdi>{entrantName(state, id)}</bdi> <span class="club-aside">{whereIs(id)}</span>
            </button>
          </li>
        ))}
      </ul>
      {opened === "late entry" && <LateEntry {...{ table, view, onClose }} />}
      {typeof opened === "number" && inOrder.includes(opened) && (
        <EntrantDialog {...{ table, view, onClose }} entrant={opened} />
      )}
    </div>
  );
}
