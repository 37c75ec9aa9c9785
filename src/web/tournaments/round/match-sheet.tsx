// A match kept on the score sheet, board by board.
import type { JSX } from "preact";
import { suitsRealBoard } from "../../../carrom/index.ts";
import type { TableView } from "../../../host/api/index.ts";
import {
  findMatch,
  isBye,
  namesIn,
  type PlacedMatch,
  type Scores,
} from "../../../tournament/index.ts";
import { BackLink } from "../../shell/back-link.tsx";
import { lazy } from "../../shell/lazy.tsx";
import { goBack } from "../../shell/router.ts";
import { RoundClock } from "../clock/round-clock.tsx";
import { change } from "../evening/changes.tsx";
import type { TournamentProps } from "../follow.tsx";
import { tournamentAddress } from "../names.ts";
import { matchSheetKey } from "../sheet-keys.ts";

const MatchScorer = lazy(() => import("../../carrom/scorer/match-scorer.tsx"));

/** Nothing for a watcher, or for a match that has gone. They are shown the round instead. */
export function matchForSheet(view: TableView<"tournament">, id: number): PlacedMatch | undefined {
  const placed = findMatch(view.state, id);
  return view.owned && placed && !isBye(placed.match) && suitsRealBoard(view.setup.game.rules)
    ? placed
    : undefined;
}

export function MatchSheet({
  table,
  view,
  placed: { match, round },
}: TournamentProps & { placed: PlacedMatch }): JSX.Element {
  const fallback = tournamentAddress(view.id, "round", round);
  async function finish(scores: Scores): Promise<void> {
    if (await change(table, { type: "score", match: match.id, scores })) goBack(fallback);
  }
  return (
    <>
      <MatchScorer
        names={namesIn(view.state, match)}
        rules={view.setup.game.rules}
        storageKey={matchSheetKey(view.id, match.id)}
        back={<BackLink fallback={fallback} iconOnly />}
        onFinish={finish}
      />
      {/* There is no room to show it, but it still rings. */}
      <div hidden>
        <RoundClock view={view} />
      </div>
    </>
  );
}
