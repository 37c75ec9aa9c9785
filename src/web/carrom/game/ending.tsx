// The result card, and the ways on from it: the next board, a rematch, the review and the record.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import {
  type CarromState,
  colourOf,
  describePoints,
  earlyEndOf,
  endedOnTime,
  QUEEN_UNCOVERED,
  queenStillWaits,
  seatsOf,
} from "../../../carrom/index.ts";
import { mySeats, type Table, type TableView } from "../../../host/api/index.ts";
import { say, t } from "../../language/words.ts";
import { openDialogs } from "../../shell/dialog.tsx";
import { hasServer } from "../../shell/has-server.ts";
import { offerToInstall } from "../../site/install.ts";
import { Icon } from "../../shell/icon.tsx";
import { succeeded } from "../../shell/messages.tsx";
import { useView } from "../../shell/use-table.ts";
import { CoinPicture, focusBoard, playFanfare } from "../board/index.ts";
import { frameLayout, useFit, useSingleClick } from "../frame/index.ts";
import { Confetti, type Triumph, Trophy } from "./celebration.tsx";
import { HelpMarks } from "./help-marks.tsx";
import type { LoggedEvent } from "./presenter.ts";
import { Rematch } from "./rematch.tsx";
import { type ShownResult, shownResult } from "./result.ts";
import { hasColours, recordNames, rulingWords, seatName } from "./wording.ts";
import "./ending.css";

/** A title with more letters than this is set smaller. */
const LONG_TITLE = 22;

async function save(table: Table<"carrom">): Promise<void> {
  const { view } = table;
  const history = await table.history();
  if (!succeeded(history)) return;
  const { saveRecord } = await import("./save-record.ts");
  saveRecord({ record: { setup: view.setup, entries: history.value }, ...recordNames(view) });
}

export function RecordLinks({ table }: { table: Table<"carrom"> }): JSX.Element {
  const { id, setup, finished } = useView(table);
  const onSave = useSingleClick(() => save(table));
  // A review is advice, so a game without hints offers it only at the end.
  return (
    <>
      {(finished || setup.hints) && (
        <a class="button" href={`/carrom/review/${id}`}>
          <Icon name="chart" /> {t("game-review")}
        </a>
      )}
      <button type="button" class="button" onClick={onSave}>
        <Icon name="download" /> {t("game-save-record")}
      </button>
    </>
  );
}

/** The ruling that ended the board, unless it was plainly won, and how its points add up. */
function lastRuling(view: TableView<"carrom">, log: readonly LoggedEvent[]): string {
  const ending = log.findLast(({ event }) => event.type !== "guide-set")?.entryNumber;
  const rulings = log.filter(({ entryNumber }) => entryNumber === ending);
  if (rulings.some(({ event }) => event.type.startsWith("time-"))) return "";
  const [first] = rulings;
  if (first?.event.type !== "stroke") return "";
  // A phone's card is kept to the point, and its dialog has the sum.
  const points = frameLayout.value === "wide" && say(describePoints(first.event) ?? "");
  const isPlain = first.event.ruling.reason === "last-coin";
  return [!isPlain && rulingWords(view, first), points].filter(Boolean).join(" ");
}

function whyItEnded(
  view: TableView<"carrom">,
  state: CarromState,
  log: readonly LoggedEvent[],
): string {
  if (earlyEndOf(state)) return "";
  const reasons = [
    endedOnTime(state) && t("ending-on-time"),
    queenStillWaits(state) && say(QUEEN_UNCOVERED),
    lastRuling(view, log),
  ];
  return reasons.filter(Boolean).join(" ");
}

function NextBoard({ table, state }: Pick<EndingProps, "table" | "state">): JSX.Element {
  const { seat } = state.board;
  const rack = useSingleClick(async () => {
    if (succeeded(await table.play(seat, { type: "rack" }))) focusBoard();
  });
  if (!table.view.seats[seat]?.playable) {
    return (
      <p class="result-waiting">{t("ending-waiting", { name: seatName(table.view, seat) })}</p>
    );
  }
  return (
    <button type="button" class="button primary" onClick={rack}>
      <Icon name="play" />{" "}
      {state.match.game.winner === null ? t("ending-next-board") : t("ending-next-game")}
    </button>
  );
}

/** Only a win that was played out, by somebody at this screen, is celebrated. */
function triumphOf(
  view: TableView<"carrom">,
  { winner, isPlayedOut, slam }: ShownResult,
): Triumph | undefined {
  if (winner === null || !isPlayedOut) return undefined;
  if (!seatsOf(view.setup, winner).some((seat) => mySeats(view).includes(seat))) return undefined;
  return slam ? "slam" : "win";
}

interface EndingProps {
  table: Table<"carrom">;
  state: CarromState;
  log: readonly LoggedEvent[];
  /** It stands aside while the last stroke is watched again. */
  isHidden: boolean;
}

interface CardProps extends EndingProps {
  result: ShownResult;
  /** The board ended while this screen was open. */
  isFresh: boolean;
}

function Card({ table, state, log, isHidden, result, isFresh }: CardProps): JSX.Element {
  const view = useView(table);
  const card = useFit<HTMLElement>(isHidden);
  const { winner, title, detail, slam } = result;
  const triumph = triumphOf(view, result);
  const why = whyItEnded(view, state, log);
  const colour = winner !== null && hasColours(state) ? colourOf(state.board, winner) : "queen";
  // The card takes the focus itself, so that the key that played the last stroke presses nothing.
  useEffect(() => {
    if (!isHidden && openDialogs.peek().length === 0) card.current?.focus({ preventScroll: true });
  }, [isHidden]);
  useEffect(() => (triumph && isFresh ? playFanfare(triumph) : undefined), []);
  useEffect(() => (!hasServer && isFresh && state.match.result ? offerToInstall() : undefined), []);

  return (
    <div class="frame-overlay ending" hidden={isHidden}>
      <section ref={card} class="result" tabIndex={-1} aria-label={t("ending-result")}>
        <div class="result-picture">
          {triumph ? <Trophy triumph={triumph} /> : <CoinPicture colour={colour} />}
        </div>
        <h2 class={title.length > LONG_TITLE ? "long" : ""}>{title}</h2>
        {/* A draw's detail is a bare score, which reads left to right in any language. */}
        <p dir={winner === null && result.isPlayedOut ? "ltr" : undefined}>
          {slam && <strong class="result-slam">{slam} </strong>}
          {detail}
        </p>
        {why && <p class="result-why soft small">{why}</p>}
        <HelpMarks view={view} unnamed={result.isPlayedOut ? winner : null} />
        <div class="result-buttons first">
          {state.match.result ? <Rematch view={view} /> : <NextBoard table={table} state={state} />}
        </div>
        <div class="result-buttons">{state.match.result && <RecordLinks table={table} />}</div>
      </section>
      {triumph && isFresh && <Confetti triumph={triumph} />}
    </div>
  );
}

/** The card that lies on the board between boards and at the end. */
export function Ending(props: EndingProps): JSX.Element | null {
  const result = shownResult(props.table.view, props.state);
  const hasSeenPlay = useRef(false);
  hasSeenPlay.current ||= !result;
  return result ? <Card {...props} result={result} isFresh={hasSeenPlay.current} /> : null;
}
