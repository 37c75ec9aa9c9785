import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type EntrantId,
  entrantName,
  isActive,
  needsWinner,
  sittingOut,
} from "../../../tournament/index.ts";
import { t } from "../../language/words.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icon.tsx";
import { Choice } from "../choice.tsx";
import { Action } from "../evening/action.tsx";
import { change } from "../evening/changes.tsx";
import { useNameSearch } from "../evening/name-search.tsx";
import { placeInRound, whySittingOut } from "../players/whereabouts.ts";
import type { MatchDialogProps } from "./match-dialog.tsx";

/**
 * One of a match's sides changes places with anyone else in the round who has no score.
 * Nobody who has withdrawn is given a place.
 */
export function SwapDialog({
  table,
  view: { state },
  match,
  round,
  onClose,
}: MatchDialogProps): JSX.Element {
  const [moving, setMoving] = useState(match.sides[0]);
  const { field, finds } = useNameSearch(state);
  const others = [
    ...state.rounds[round - 1]!.matches.filter(
      ({ id, verdict }) => id !== match.id && !verdict && isActive(state, moving),
    ).flatMap((other) =>
      other.sides.flatMap((id) =>
        id === null || !isActive(state, id) ? [] : { id, place: placeInRound(other) },
      ),
    ),
    ...(needsWinner(state, round) ? [] : sittingOut(state)).map((id) => ({
      id,
      place: whySittingOut(state),
    })),
  ];
  async function swap(other: EntrantId): Promise<void> {
    if (await change(table, { type: "swap", match: match.id, entrants: [moving, other] }))
      onClose();
  }
  return (
    <Dialog title={t("club-swap")} onClose={onClose}>
      <div class="club-choices">
        {match.sides.map(
          (id) =>
            id !== null && (
              <Choice key={id} group="moving" isChosen={id === moving} choose={() => setMoving(id)}>
                <bdi>{entrantName(state, id)}</bdi>
              </Choice>
            ),
        )}
      </div>
      <p class="soft club-named">
        {others.length > 0
          ? t("club-swap-with", { name: entrantName(state, moving) })
          : t("club-swap-nobody")}
      </p>
      {others.length > 0 && field}
      <div class="club-actions">
        {others
          .filter(({ id }) => finds(id))
          .map(({ id, place }) => (
            <Action key={id} to={() => swap(id)}>
              <Icon name="swap" /> <bdi>{entrantName(state, id)}</bdi>{" "}
              <small class="club-aside">{place}</small>
            </Action>
          ))}
      </div>
    </Dialog>
  );
}
