// All that can be done with a match, besides typing its score.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { suitsRealBoard } from "../../../carrom/index.ts";
import { ok, type Result } from "../../../core/index.ts";
import {
  type Absent,
  isBye,
  type MatchSide,
  namesIn,
  type OrganiserMove,
  type TournamentMatch,
} from "../../../tournament/index.ts";
import { phrase } from "../../../words/index.ts";
import { SharedLink } from "../../friends/shared-link.tsx";
import { StopLinksButton } from "../../friends/stop-links.tsx";
import { t } from "../../language/words.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { hasServer } from "../../shell/has-server.ts";
import { host } from "../../shell/host.ts";
import { Icon } from "../../shell/icon.tsx";
import { succeeded, toast } from "../../shell/messages.tsx";
import { navigate } from "../../shell/router.ts";
import { session } from "../../shell/session.ts";
import { Choice } from "../choice.tsx";
import { Action } from "../evening/action.tsx";
import { NumberDialog } from "../evening/change-dialog.tsx";
import { ask, change } from "../evening/changes.tsx";
import type { TournamentProps } from "../follow.tsx";
import { tournamentAddress } from "../names.ts";
import { ClubIcon } from "../pictures.tsx";
import { SwapDialog } from "./swap-dialog.tsx";

export interface MatchDialogProps extends TournamentProps {
  match: TournamentMatch;
  round: number;
  onClose: () => void;
}

type MatchStep = "links" | "swap" | "board";

async function playHere({ view, match }: MatchDialogProps, here: MatchSide[]): Promise<void> {
  const game = await host.call("playMatch", { tableId: view.id, match: match.id, here });
  if (succeeded(game)) navigate(`/carrom/t/${game.value.tableId}`);
}

/** One side's code at a time, so that a camera can't catch the other's. */
function LinksDialog(props: MatchDialogProps): JSX.Element {
  const { view, match, onClose } = props;
  const [side, setSide] = useState<MatchSide>(0);
  const [isWanted, setWanted] = useState(
    view.extras.games.some((game) => game.match === match.id && game.status === "live"),
  );
  const [renewals, setRenewals] = useState(0);
  const names = namesIn(view.state, match);
  const name = names[side];
  async function path(): Promise<Result<string>> {
    const renew = renewals > 0;
    const made = await host.call("matchKey", { tableId: view.id, match: match.id, side, renew });
    if (made.ok && renew) toast(phrase("friends-stopped"));
    return made.ok ? ok(`/carrom/t/${made.value.tableId}#rejoin=${made.value.key}`) : made;
  }
  function showSide(to: MatchSide): void {
    setSide(to);
    setRenewals(0);
  }
  // The first link makes the game, which takes the match's score boxes away.
  if (hasServer && !isWanted) {
    return (
      <Dialog title={t("menu-by-link")} onClose={onClose}>
        <p>{t("club-links-about")}</p>
        <button type="button" class="button primary" onClick={() => setWanted(true)}>
          <Icon name="link" /> {t("club-make-links")}
        </button>
      </Dialog>
    );
  }
  return (
    <Dialog key="links" title={t("menu-by-link")} onClose={onClose}>
      {hasServer && (
        <div class="club-choices">
          {([0, 1] as const).map((each) => (
            <Choice key={each} group="side" isChosen={each === side} choose={() => showSide(each)}>
              <bdi>{names[each]}</bdi>
            </Choice>
          ))}
        </div>
      )}
      <SharedLink key={`${side}.${renewals}`} label={t("club-link-for", { name })} path={path}>
        {t("club-link-about", { name })}
      </SharedLink>
      <button
        type="button"
        class="button"
        onClick={() => playHere(props, hasServer ? [side] : [0, 1])}
      >
        <Icon name="phone" /> {hasServer ? t("club-side-here", { name }) : t("friends-play-here")}
      </button>
      {hasServer && session.value?.sharing && (
        <StopLinksButton
          isQuiet
          about={t("club-stop-links-about", { name })}
          onStop={() => setRenewals(renewals + 1)}
        />
      )}
    </Dialog>
  );
}

function MatchActions(props: MatchDialogProps & { open: (step: MatchStep) => void }): JSX.Element {
  const { table, view, match, round, onClose, open } = props;
  const { state, id: tableId } = view;
  const [name, other] = namesIn(state, match);
  const game = view.extras.games.find((each) => each.match === match.id);
  const isLive = game?.status === "live";
  const isLatest = round === state.rounds.length && !state.ended;
  async function make(move: OrganiserMove): Promise<void> {
    if (await change(table, move)) onClose();
  }
  const forfeit = (absent: Absent, words: string): JSX.Element => (
    <Action to={() => make({ type: "forfeit", match: match.id, absent })}>
      <Icon name="flag" /> <span class="club-named">{words}</span>
    </Action>
  );
  async function stop(): Promise<void> {
    if (!(await ask({ text: phrase("tourney-live-game", { name, other }) }))) return;
    if (succeeded(await host.call("stopMatch", { tableId, match: match.id }))) onClose();
  }
  return (
    <>
      <p class="club-named">{t("menu-versus", { first: name, second: other })}</p>
      {!match.verdict && !state.ended && (
        <div class="club-tiles">
          {!isLive && suitsRealBoard(view.setup.game.rules) && (
            <a class="button" href={tournamentAddress(tableId, "match", match.id)}>
              <Icon name="sheet" /> {t("sheet-title")}
            </a>
          )}
          <button type="button" class="button" onClick={() => playHere(props, [0, 1])}>
            <Icon name="phone" /> {t("friends-play-here")}
          </button>
          <button type="button" class="button" onClick={() => open("links")}>
            <Icon name="link" /> {t("menu-by-link")}
          </button>
        </div>
      )}
      <div class="club-actions">
        {isLive && (
          <Action to={stop}>
            <Icon name="close" /> {t("club-stop-game")}
          </Action>
        )}
        {game && match.verdict?.onScreen && (
          <Action to={`/carrom/t/${game.tableId}`}>
            <Icon name="again" /> {t("club-see-game")}
          </Action>
        )}
        {match.verdict && (
          <Action to={() => make({ type: "clear-score", match: match.id })}>
            <Icon name="bin" /> {t("club-clear")}
          </Action>
        )}
        {forfeit(0, t("club-absent", { name }))}
        {forfeit(1, t("club-absent", { name: other }))}
        {forfeit("both", t("club-both-absent"))}
        {isLatest && !match.verdict && !state.rounds[round - 1]!.isFinal && (
          <Action to={() => open("swap")}>
            <Icon name="swap" /> {t("club-swap")}
          </Action>
        )}
        {isLatest && (
          <Action to={() => open("board")}>
            <ClubIcon name="board" /> {t("club-set-board")}
          </Action>
        )}
      </div>
    </>
  );
}

export function MatchDialog(props: MatchDialogProps): JSX.Element {
  const { table, match, onClose } = props;
  const [step, setStep] = useState<MatchStep>();
  if (step === "swap" || isBye(match)) return <SwapDialog {...props} />;
  if (step === "links" && !match.verdict) return <LinksDialog {...props} />;
  if (step === "board") {
    return (
      <NumberDialog
        {...{ table, onClose }}
        title={t("club-set-board")}
        label={t("sheet-board")}
        initial={match.board!}
        moveFor={(board) => ({ type: "set-board", match: match.id, board })}
      />
    );
  }
  return (
    <Dialog title={t("moment-board", { board: match.board! })} onClose={onClose}>
      <MatchActions {...props} open={setStep} />
    </Dialog>
  );
}
