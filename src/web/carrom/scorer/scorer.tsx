// The score sheet for a real board. It fills the screen, to be read across a table.
import type { ComponentChildren, JSX } from "preact";
import {
  type Colour,
  forSide,
  gamesWon,
  type Match,
  otherSide,
  type RealBoard,
  realMatch,
  type RealMatch,
  type Rules,
  type Side,
} from "../../../carrom/index.ts";
import { numeral, t } from "../../language/words.ts";
import { useDoubleTapGuard } from "../../shell/double-taps.ts";
import { Icon } from "../../shell/icon.tsx";
import { announce } from "../../shell/messages.tsx";
import { useWakeLock } from "../../shell/wake-lock.ts";
import { CoinPicture } from "../board/picture.tsx";
import { Trophy } from "../game/celebration.tsx";
import { BoardEntry } from "./board-entry.tsx";
import { BoardsStrip } from "./boards-strip.tsx";
import { Plywood } from "./plywood.tsx";
import {
  nameInHeading,
  type SideNames,
  type Tally,
  withBoard,
  withRedo,
  withUndo,
} from "./tally.ts";
import type { StoredValue } from "./use-stored.ts";
import "./scorer.css";

function colourFor({ match, breaker }: RealMatch, side: Side): Colour {
  const white = match.result ? match.game.boards.at(-1)?.breaker : breaker;
  return side === white ? "white" : "black";
}

function headingOf(rules: Rules, match: Match, names: SideNames): string {
  const { winner, boards } = match.game;
  if (winner !== null) {
    const key = match.result ? "ending-match" : "ending-game";
    return t(key, { names: nameInHeading(names, winner), count: 1 });
  }
  const board = boards.length + 1;
  if (board > rules.gameBoards) return t("game-extra-board");
  return t("game-board-of", { board, boards: rules.gameBoards });
}

interface SideScoreProps {
  real: RealMatch;
  rules: Rules;
  side: Side;
  name: string;
  onWin: () => void;
}

function SideScore({ real, rules, side, name, onWin }: SideScoreProps): JSX.Element {
  const { result, game } = real.match;
  const score = forSide(game.scores, side);
  const games = forSide(gamesWon(real.match), side);
  return (
    <button type="button" class="scorer-side" disabled={result !== null} onClick={onWin}>
      <span class="scorer-name">
        <span class="scorer-badge" data-side={side} />
        <bdi>{name}</bdi>
      </span>
      <span key={score} class="scorer-score">
        {numeral(score)}
      </span>
      {rules.games > 1 && (
        <span class="scorer-games" role="img" aria-label={t("game-games", { score: games })}>
          {[0, 1].map((index) => (
            <span key={index} class={index < games ? "won" : ""}>
              <Icon name="star" />
            </span>
          ))}
        </span>
      )}
      {result ? (
        <span class="scorer-cup">{result.winner === side && <Trophy triumph="win" />}</span>
      ) : (
        <span class="scorer-colour">
          <span class="scorer-coin">
            <CoinPicture colour={colourFor(real, side)} />
            <Icon name="plus" />
          </span>
          <span class="scorer-breaks">{real.breaker === side && t("scorer-breaks")}</span>
        </span>
      )}
    </button>
  );
}

/** One step back or forward at a time: the second half of a double tap takes no second. */
function watchButtons(tapped: Element): () => boolean {
  const isOnce = tapped.closest(".scorer-actions > button") !== null;
  return () => isOnce;
}

function Corrections({ value: tally, set }: StoredValue<Tally>): JSX.Element {
  const swap = (): void => set({ ...tally, opener: otherSide(tally.opener) });
  return (
    <>
      {tally.boards.length > 0 ? (
        <button type="button" class="button" onClick={() => set(withUndo(tally))}>
          <Icon name="undo" /> {t("game-undo")}
        </button>
      ) : (
        <button type="button" class="button" onClick={swap}>
          <Icon name="swap" /> {t("menu-breaker")}
        </button>
      )}
      {tally.undone.length > 0 && (
        <button
          type="button"
          class="button square scorer-redo"
          aria-label={t("scorer-redo")}
          title={t("scorer-redo")}
          onClick={() => set(withRedo(tally))}
        >
          <Icon name="undo" />
        </button>
      )}
    </>
  );
}

interface ScorerProps {
  names: SideNames;
  rules: Rules;
  stored: StoredValue<Tally>;
  /** The buttons before and after the heading. */
  back: ComponentChildren;
  settings?: ComponentChildren;
  /** The button that ends the sheet. */
  children: ComponentChildren;
}

export function Scorer({ names, rules, stored, ...slots }: ScorerProps): JSX.Element {
  const { value: tally, set, isUnsaved } = stored;
  const { opener, boards, pending } = tally;
  const real = realMatch(rules, opener, boards);
  const { match } = real;
  useWakeLock(true);
  useDoubleTapGuard(watchButtons);

  function save(board: RealBoard): void {
    const [first, second] = realMatch(rules, opener, [...boards, board]).match.game.scores;
    set(withBoard(tally, board));
    announce(t("ending-points", { score: `${numeral(first)}–${numeral(second)}` }));
  }

  return (
    <main class="scorer">
      <header class="scorer-bar">
        {slots.back}
        <h1 aria-live="polite">
          {boards.length === 0 ? t("scorer-prompt") : headingOf(rules, match, names)}
        </h1>
        {slots.settings}
      </header>
      <div class="scorer-board" dir="ltr" role="group" aria-label={t("scorer-prompt")}>
        <Plywood />
        {([0, 1] as const).map((side) => (
          <SideScore
            key={side}
            {...{ real, rules, side }}
            name={names[side]}
            onWin={() => set({ ...tally, pending: { winner: side } })}
          />
        ))}
      </div>
      <div class="scorer-past">
        <BoardsStrip game={match.game} rules={rules} names={names} />
        {match.earlierGames.map(({ scores }, index) => (
          <span key={index} class="soft small">
            {t("sheet-game", { number: index + 1 })}{" "}
            <b dir="ltr">{scores.map((score) => numeral(score)).join("–")}</b>
          </span>
        ))}
        {isUnsaved && (
          <p class="bad small" role="alert">
            {t("storage-unsaved")}
          </p>
        )}
      </div>
      <div class="scorer-actions">
        <Corrections {...stored} />
        {slots.children}
      </div>
      {pending && !match.result && (
        <BoardEntry
          {...{ pending, rules, names }}
          match={match}
          colour={colourFor(real, otherSide(pending.winner))}
          onChange={(changed) => set({ ...tally, pending: changed })}
          onSave={save}
          onClose={() => set({ ...tally, pending: null })}
        />
      )}
    </main>
  );
}
