import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { seatsOf, type Side, sidesOf } from "../../../carrom/index.ts";
import type { RatingView, TableView } from "../../../host/api/index.ts";
import { Names } from "../../language/names.tsx";
import { plainNumeral, t } from "../../language/words.ts";
import { host } from "../../shell/host.ts";
import { Icon } from "../../shell/icon.tsx";
import { seatName } from "./wording.ts";

interface HelpMarksProps {
  view: TableView<"carrom">;
  /** The side that the card is about, whose marks need no name. */
  unnamed: Side | null;
}

function SideMarks({ view, unnamed, side }: HelpMarksProps & { side: Side }): JSX.Element | null {
  const had = seatsOf(view.setup, side).flatMap((seat) => view.notes.help[seat] ?? []);
  const hints = had.reduce((sum, help) => sum + help.hints, 0);
  const undos = had.reduce((sum, help) => sum + help.undos, 0);
  const hasHandicap = had.some(({ handicap }) => handicap);
  if (hints + undos === 0 && !hasHandicap) return null;
  return (
    <ul class="help-marks" aria-label={t("ending-help")}>
      {side !== unnamed && (
        <li>
          <Names names={seatsOf(view.setup, side).map((seat) => seatName(view, seat))} />
        </li>
      )}
      {hints > 0 && (
        <li>
          <Icon name="hint" /> {t("ending-hints", { count: hints })}
        </li>
      )}
      {undos > 0 && (
        <li>
          <Icon name="undo" /> {t("ending-undos", { count: undos })}
        </li>
      )}
      {hasHandicap && (
        <li>
          <Icon name="scales" /> {t("ending-handicap")}
        </li>
      )}
    </ul>
  );
}

/** The player's rating as it is now, which leads to their page. */
function RatingLink({ playerId }: { playerId: string }): JSX.Element {
  const [now, setNow] = useState<RatingView>();
  useEffect(() => {
    void host.call("playerRecord", { playerId }).then((it) => it.ok && setNow(it.value.games));
  }, [playerId]);
  return (
    <a href={`/players/${playerId}`}>
      {now
        ? t(now.provisional ? "puzzle-rating-provisional" : "puzzle-rating", {
            rating: plainNumeral(now.rating),
          })
        : t("learner-page")}
    </a>
  );
}

/** The hints, undos and handicap that each side has had, each as its button's picture, and then whether the game is rated. */
export function HelpMarks(props: HelpMarksProps): JSX.Element {
  const { view, unnamed } = props;
  const why = view.notes.rating;
  const own = view.seats.filter(({ mine }) => mine);
  const playerId = own.length === 1 && own[0]?.playerId;
  const sides = sidesOf(view.setup).toSorted(
    (a, b) => Number(b === unnamed) - Number(a === unnamed),
  );
  return (
    <>
      {sides.map((side) => (
        <SideMarks key={side} {...props} side={side} />
      ))}
      {why && (
        <p class="result-rated soft small">
          {t("rating-verdict", { why })}{" "}
          {why === "no-name" && own.some(({ name }) => !name) && (
            <a href="/players">{t("rating-get")}</a>
          )}
          {why === "rated" && playerId && <RatingLink playerId={playerId} />}
        </p>
      )}
    </>
  );
}
