// One match: its board, its two sides, and their scores.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ScreenGame } from "../../../host/api/index.ts";
import {
  hasForfeited,
  isBye,
  type MatchSide,
  scoresOf,
  type TournamentMatch,
  winningSide,
} from "../../../tournament/index.ts";
import { numeral, t, translator } from "../../language/words.ts";
import { Icon } from "../../shell/icon.tsx";
import type { TournamentTable } from "../evening/changes.tsx";
import { FittedName } from "../fitted-name.tsx";
import { ClubIcon } from "../pictures.tsx";
import { useScoreEntry } from "./use-score-entry.ts";

const SIDES = [0, 1] as const;

interface MatchCardProps {
  table: TournamentTable;
  match: TournamentMatch;
  names: readonly [string, string];
  game: ScreenGame | undefined;
  isOrganiser: boolean;
  /** Opens what else can be done with it, if anything can. */
  open: ((match: number) => void) | undefined;
}

/** The first box of the next match that has no score, going round to the top. */
function nextEmptyBox(card: HTMLElement): HTMLInputElement | null {
  const cards = [...card.closest("ul")!.children];
  const at = cards.findIndex((each) => each.contains(card));
  const next = [...cards.slice(at + 1), ...cards.slice(0, at)].find((each) =>
    each.querySelector("[data-awaited] input"),
  );
  return next?.querySelector("input") ?? null;
}

function Card({ table, match, names, game, isOrganiser, open }: MatchCardProps): JSX.Element {
  const entry = useScoreEntry(table, match);
  const { verdict, board } = match;
  const isLive = game?.status === "live";
  const hasBoxes = isOrganiser && !isLive;
  const scores = verdict && (scoresOf(verdict) ?? [0, 0]);
  const winner = entry.isUnsaved ? null : winningSide(verdict);

  async function moveOn(card: HTMLElement): Promise<void> {
    const isComplete = entry.isComplete();
    // Now, and not once it is saved, so that a phone's keypad stays up.
    if (isComplete) ((!verdict && nextEmptyBox(card)) || card).focus();
    if ((await entry.save()) || !isComplete) return;
    // Or the score would be typed again into the next match. A dialog has to close first.
    setTimeout(() => card.querySelector("input")?.focus());
  }
  function onKeyDown(
    event: KeyboardEvent & { currentTarget: HTMLInputElement },
    side: MatchSide,
  ): void {
    if (event.key === "Escape") entry.discard();
    if (event.key !== "Enter") return;
    event.preventDefault();
    const card = event.currentTarget.closest<HTMLElement>(".club-match")!;
    const [first, second] = card.querySelectorAll("input");
    const holdsBoth = second!.value === "" && entry.isComplete();
    if (side === 0 && !holdsBoth) second!.focus();
    else if (first!.value + second!.value === "") nextEmptyBox(card)?.focus();
    else void moveOn(card);
  }
  function onFocusOut({
    currentTarget,
    relatedTarget,
  }: FocusEvent & { currentTarget: HTMLElement }): void {
    // Going to another app half way through "13" must not save a 1.
    const hasLeft = document.hasFocus() && !currentTarget.contains(relatedTarget as Node | null);
    if (hasLeft && entry.isComplete()) void entry.save();
  }

  return (
    <div
      class="club-match"
      role="group"
      aria-label={t("moment-board", { board: board! })}
      tabIndex={-1}
      data-awaited={verdict ? undefined : ""}
      onFocusOut={onFocusOut}
    >
      <span class="club-board" aria-hidden="true">
        {numeral(board!)}
      </span>
      {SIDES.map((side) => (
        <label key={side} class={side === winner ? "club-side won" : "club-side"}>
          <span>
            <FittedName name={names[side]} room={14} />{" "}
            {hasForfeited(match, side) && <small class="soft">{t("club-forfeit")}</small>}
          </span>
          {hasBoxes ? (
            <input
              value={entry.typed[side]}
              placeholder={scores && "forfeit" in verdict ? numeral(scores[side]) : undefined}
              onInput={({ currentTarget }) => entry.type(side, currentTarget.value)}
              onFocus={({ currentTarget }) => currentTarget.select()}
              onKeyDown={(event) => onKeyDown(event, side)}
              inputMode="numeric"
              // "Next" would move the focus without telling the page.
              enterKeyHint="enter"
              autocomplete="off"
              dir="ltr"
            />
          ) : (
            !isLive && <b>{scores ? numeral(scores[side]) : "–"}</b>
          )}
        </label>
      ))}
      {isLive && (
        <a class="button club-live" href={`/carrom/t/${game.tableId}`}>
          <Icon name="phone" /> {t("club-on-screen")}
        </a>
      )}
      {hasBoxes && entry.isUnsaved && (
        <button
          type="button"
          class="button primary square club-save"
          aria-label={t("save")}
          // The box keeps the focus, so that the tap isn't taken for leaving the match.
          onMouseDown={(event) => event.preventDefault()}
          onClick={({ currentTarget }) => moveOn(currentTarget.parentElement!)}
        >
          <Icon name="check" />
        </button>
      )}
      {open && (
        <MoreButton
          label={t("club-match-more", { board: board! })}
          onClick={() => open(match.id)}
        />
      )}
      {hasBoxes && entry.isUnsaved && !entry.isSaving && (
        <p class="bad small club-unsaved">{t("club-not-saved")}</p>
      )}
      {game?.status === "drawn" && !verdict && <p class="soft small">{t("club-screen-drawn")}</p>}
    </div>
  );
}

function MoreButton({ label, onClick }: { label: string; onClick: () => void }): JSX.Element {
  return (
    <button
      type="button"
      class="button quiet square club-match-more"
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <ClubIcon name="dots" />
    </button>
  );
}

function ByeCard({ match, names, open }: MatchCardProps): JSX.Element {
  return (
    <div class="club-bye">
      <bdi>{names[0]}</bdi> <span class="soft small">{t("club-bye")}</span>
      {open && <MoreButton label={t("club-swap")} onClick={() => open(match.id)} />}
    </div>
  );
}

/** Drawn again only when its own match changes, since a round may have 128. */
export function MatchCard(props: MatchCardProps): JSX.Element {
  const { table, match, names, game, isOrganiser, open } = props;
  return useMemo(
    () => <li>{isBye(match) ? <ByeCard {...props} /> : <Card {...props} />}</li>,
    [table, JSON.stringify([match, names, game]), isOrganiser, open, translator.value],
  );
}
