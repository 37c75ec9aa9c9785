// The organiser's next step, and Undo.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { awaitsScore, isRoundInPlay, nextUndo, phaseOf } from "../../../tournament/index.ts";
import { phrase } from "../../../words/index.ts";
import { say, t } from "../../language/words.ts";
import { Icon } from "../../shell/icon.tsx";
import { toast } from "../../shell/messages.tsx";
import { route } from "../../shell/router.ts";
import type { TournamentProps } from "../follow.tsx";
import { slotsIn, tournamentAddress } from "../names.ts";
import { ClubIcon } from "../pictures.tsx";
import { change } from "./changes.tsx";
import { FinalistsDialog, pairFinal, showLatestRound } from "./final.tsx";

function NextStep({ table, view }: TournamentProps): JSX.Element | null {
  const { state, id } = view;
  const phase = useMemo(() => phaseOf(state), [state]);
  const [isChoosing, setChoosing] = useState(false);
  const round = state.rounds.length + 1;
  const slots = slotsIn(state, round);
  async function pair(): Promise<void> {
    if (phase === "final") await pairFinal(table, () => setChoosing(true));
    else if (await change(table, { type: "pair-round", round })) showLatestRound(table);
  }
  if (phase === "next-round" || phase === "final") {
    return (
      <>
        <button type="button" class="button primary" onClick={pair}>
          {phase === "final" || slots === 1
            ? t("club-pair-final")
            : slots === 2
              ? t("club-pair-semi-finals")
              : t("club-pair-round", { round })}
          <Icon name="next" />
        </button>
        {isChoosing && <FinalistsDialog {...{ table, view }} onClose={() => setChoosing(false)} />}
      </>
    );
  }
  if (phase === "scores" && isRoundInPlay(state)) return null;
  const gap = state.rounds.findIndex(({ matches }) => matches.some(awaitsScore)) + 1;
  const href =
    phase === "over" ? tournamentAddress(id, "standings") : tournamentAddress(id, "round", gap);
  if (href === `/${route.value.path.join("/")}`) return null;
  return (
    <a class="button primary" href={href}>
      {phase === "over" && <ClubIcon name="podium" />}
      {phase === "over" ? t("standings-title") : t("club-score-missing", { round: gap })}
    </a>
  );
}

export function Dock({ table, view }: TournamentProps): JSX.Element {
  const undo = nextUndo(view.state);
  async function takeBack(): Promise<void> {
    if (undo && (await change(table, undo.move)))
      toast(phrase("tourney-undone", { step: undo.what }));
  }
  return (
    <div class="club-dock">
      <NextStep table={table} view={view} />
      <button type="button" class="button quiet club-undo" aria-disabled={!undo} onClick={takeBack}>
        <Icon name="undo" /> <b>{t("game-undo")}</b>{" "}
        <small>{undo ? say(undo.what) : t("tourney-no-undo")}</small>
      </button>
    </div>
  );
}
