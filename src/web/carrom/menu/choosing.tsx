// Every choice on the menu passes through here, so that one that can't work is refused at once.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { NameOf } from "../../../carrom/index.ts";
import type { Player } from "../../../host/api/index.ts";
import type { Words } from "../../../words/index.ts";
import { isAskingForServer } from "../../friends/needs-server.tsx";
import { namesOf } from "../../friends/sitters.ts";
import { say, t } from "../../language/words.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { hasServer } from "../../shell/has-server.ts";
import { choices, chosenSeats, setChoices } from "./choices.ts";
import { conflictOf, type MenuChange } from "./conflicts.ts";
import { DialogFoot } from "./dialog-foot.tsx";
import type { MenuChoices } from "./stored-choices.ts";

/** The change, and not the words for it, since the language may change while they are on show. */
const refused = signal<MenuChange | null>(null);

export interface Chooser {
  readonly now: MenuChoices;
  readonly players: readonly Player[] | undefined;
  readonly nameOf: NameOf;
  /** Whether the change was made. If not, the reason is on show. */
  readonly choose: (change: MenuChange) => boolean;
}

function friendsIn(chosen: MenuChoices): number {
  return chosenSeats(chosen).filter(({ kind }) => kind === "open").length;
}

export function chooserFor(players: readonly Player[] | undefined): Chooser {
  const now = choices.value;
  const nameOf = namesOf(
    chosenSeats(now, players).map((seat, at) => {
      if (seat.kind === "computer") return { name: null, level: seat.level };
      if (seat.kind === "open") {
        return {
          name: now.players === 2 ? t("menu-a-friend") : t("menu-friend", { number: at + 1 }),
          level: null,
        };
      }
      return { name: players?.find(({ id }) => id === seat.playerId)?.name ?? null, level: null };
    }),
  );
  function choose(change: MenuChange): boolean {
    if (!hasServer && friendsIn(change.apply(choices.peek())) > friendsIn(choices.peek())) {
      isAskingForServer.value = true;
      return false;
    }
    refused.value = conflictOf(choices.peek(), change, nameOf) && change;
    if (!refused.peek()) setChoices(change.apply(choices.peek()));
    return !refused.peek();
  }
  return { now, players, nameOf, choose };
}

interface ChangesDialogProps {
  title: string;
  lead: string;
  changes: readonly Words[];
  /** What stays as it is, where one might fear for it. */
  carried?: readonly Words[];
  /** The words on the button that makes the changes. */
  action: string;
  /** Given where leaving things as they are is the likelier wish. */
  cancel?: string;
  onConfirm: () => void;
  onClose: () => void;
}

/** Lists what would change, and asks. */
export function ChangesDialog(props: ChangesDialogProps): JSX.Element {
  const { title, lead, changes, carried = [], action, cancel, onConfirm, onClose } = props;
  function confirm(): void {
    onConfirm();
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{lead}</p>
      <ul class="menu-changes" hidden={changes.length === 0}>
        {changes.map(say).map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      {carried.length > 0 && (
        <section class="stack" aria-labelledby="menu-carried">
          <p id="menu-carried">{t("menu-these-stay")}</p>
          <ul class="menu-changes carried">
            {carried.map(say).map((setting) => (
              <li key={setting}>{setting}</li>
            ))}
          </ul>
        </section>
      )}
      <DialogFoot>
        <button
          type="button"
          class={cancel ? "button primary" : "button"}
          onClick={onClose}
          autofocus
        >
          {cancel ?? t("cancel")}
        </button>
        {changes.length > 0 && (
          <button type="button" class={cancel ? "button" : "button primary"} onClick={confirm}>
            {action}
          </button>
        )}
      </DialogFoot>
    </Dialog>
  );
}

export function RefusedChoice({ now, nameOf }: Chooser): JSX.Element | null {
  const close = (): void => void (refused.value = null);
  useEffect(() => close, []);
  const conflict = refused.value && conflictOf(now, refused.value, nameOf);
  if (!conflict) return null;
  const { reason, wayOn } = conflict;
  return (
    <ChangesDialog
      title={t("menu-conflict")}
      lead={say(reason)}
      changes={wayOn?.changes ?? []}
      carried={wayOn?.carried}
      action={t("menu-change-too")}
      onConfirm={() => wayOn && setChoices(wayOn.choices)}
      onClose={close}
    />
  );
}
