// The two questions about a board that has been won: the coins left, and the queen.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Colour,
  fullCoins,
  type Match,
  otherSide,
  type RealBoard,
  realBoardPoints,
  type Rules,
} from "../../../carrom/index.ts";
import { numeral, t } from "../../language/words.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icon.tsx";
import { CoinPicture } from "../board/picture.tsx";
import { Plywood } from "./plywood.tsx";
import { nameInHeading, type PendingBoard, type SideNames } from "./tally.ts";
import "./board-entry.css";

interface QuestionProps {
  pending: PendingBoard;
  rules: Rules;
  /** Whether the answers that only the Laws' odd endings need are offered. */
  isOdd: boolean;
  onChange: (pending: PendingBoard) => void;
}

function CoinsLeft(props: QuestionProps & { colour: Colour }): JSX.Element {
  const { pending, rules, isOdd, colour, onChange } = props;
  const counts = Array.from({ length: fullCoins(rules) }, (_, index) => index + 1);
  return (
    <fieldset>
      <legend>{t("scorer-coins-left")}</legend>
      <div class="entry-coins" dir="ltr" data-colour={colour}>
        <Plywood />
        {(isOdd ? [...counts, 0] : counts).map((coins) => (
          <label key={coins} class={coins <= (pending.coins ?? Infinity) ? "" : "gone"}>
            <input
              type="radio"
              name="coins"
              checked={coins === pending.coins}
              onChange={() => onChange({ ...pending, coins })}
            />
            {coins > 0 && <CoinPicture colour={colour} />}
            <span>{numeral(coins)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function QueenCover(props: QuestionProps & { names: SideNames }): JSX.Element {
  const { pending, names, isOdd, onChange } = props;
  const sides = isOdd ? ([0, 1, null] as const) : ([0, 1] as const);
  return (
    <fieldset>
      <legend>{t("scorer-queen")}</legend>
      <div class="entry-queen" dir="ltr">
        {sides.map((queen) => (
          <label key={queen} class={queen === (pending.queen ?? queen) ? "" : "gone"}>
            <input
              type="radio"
              name="queen"
              checked={queen === pending.queen}
              onChange={() => onChange({ ...pending, queen })}
            />
            {queen !== null && <CoinPicture colour="queen" />}
            <bdi>{queen === null ? t("scorer-nobody") : names[queen]}</bdi>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function completed(rules: Rules, pending: PendingBoard): RealBoard | undefined {
  const { coins, queen = rules.queen ? undefined : null } = pending;
  return coins === undefined || queen === undefined ? undefined : { ...pending, coins, queen };
}

interface BoardEntryProps extends Omit<QuestionProps, "isOdd"> {
  names: SideNames;
  match: Match;
  /** The loser's. */
  colour: Colour;
  onSave: (board: RealBoard) => void;
  onClose: () => void;
}

export function BoardEntry(props: BoardEntryProps): JSX.Element {
  const { pending, rules, names, match, onChange, onSave, onClose } = props;
  const [wantsOdd, setOdd] = useState(false);
  const hasOddAnswer = pending.coins === 0 || pending.queen === null || pending.striker === true;
  if (hasOddAnswer && !wantsOdd) setOdd(true);
  const isOdd = wantsOdd || hasOddAnswer;
  const board = completed(rules, pending);
  const pointsWith = (changes: Partial<RealBoard>): number | undefined =>
    board && realBoardPoints(rules, match, { ...board, ...changes });
  const points = pointsWith({});
  const isQueenSpent =
    board?.queen === pending.winner &&
    pointsWith({ coins: 1 }) === pointsWith({ coins: 1, queen: otherSide(pending.winner) });
  return (
    <Dialog
      title={t("ending-board", { names: nameInHeading(names, pending.winner), count: 1 })}
      class="board-entry"
      onClose={onClose}
    >
      <CoinsLeft {...props} isOdd={isOdd} />
      {rules.queen && <QueenCover {...props} isOdd={isOdd} />}
      {isOdd && (
        <label class="check entry-odd">
          <input
            type="checkbox"
            checked={pending.striker === true}
            onChange={() => onChange({ ...pending, striker: !pending.striker })}
          />
          {t("scorer-striker")}
        </label>
      )}
      {isQueenSpent && <p class="entry-odd soft small">{t("scorer-queen-spent")}</p>}
      <div class="entry-foot">
        <button
          type="button"
          class="button quiet"
          aria-expanded={isOdd}
          disabled={hasOddAnswer}
          onClick={() => setOdd(!isOdd)}
        >
          {t("scorer-odd")}
        </button>
        <button
          type="button"
          class="button primary"
          disabled={!board}
          aria-label={points === undefined ? t("save") : t("scorer-add", { points })}
          onClick={() => board && onSave(board)}
        >
          <Icon name="check" />
          {points !== undefined && <b dir="ltr">{numeral(points, { signDisplay: "always" })}</b>}
        </button>
      </div>
      {isOdd && !rules.forgiving && <p class="entry-odd soft small">{t("scorer-odd-who")}</p>}
    </Dialog>
  );
}
