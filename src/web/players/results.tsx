// What a player's games come to: their strokes, and their results against each opponent.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OpponentRecord, StrokeCounts } from "../../host/api/index.ts";
import { RobotFace } from "../carrom/menu/art/people.tsx";
import { computerName, levelName } from "../friends/sitters.ts";
import { numeral, plainNumeral, t } from "../language/words.ts";
import { Icon } from "../shell/icon.tsx";

const OPPONENTS_AT_FIRST = 5;
const TWO_PLACES = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

export function StrokeFigures({ counts }: { counts: StrokeCounts }): JSX.Element {
  const { strokes, pots, queens, fouls, slams } = counts;
  const figures = [
    ["player-pots", numeral(pots / strokes, TWO_PLACES), "strike"],
    ["player-queens", numeral(queens), "target"],
    ["player-fouls", numeral(fouls), "flag"],
    ["player-slams", numeral(slams), "star"],
  ] as const;
  return (
    <>
      <dl class="stroke-figures">
        {figures.map(([label, figure, icon]) => (
          <div key={label}>
            <dt class="soft small">{t(label)}</dt>
            <dd>
              <Icon name={icon} /> {figure}
            </dd>
          </div>
        ))}
      </dl>
      <p class="soft small">{t("player-strokes", { count: strokes })}</p>
    </>
  );
}

function Opponent({ name, level, rating, won, drawn, lost }: OpponentRecord): JSX.Element {
  return (
    <div class="opponent">
      {level ? (
        <span role="img" aria-label={computerName(level)}>
          <RobotFace level={level} />
        </span>
      ) : (
        <Icon name="people" />
      )}
      <span>
        <bdi>{level ? levelName(level) : (name ?? t("learner-no-name"))}</bdi>{" "}
        {rating !== null && <span class="soft small">{plainNumeral(rating)}</span>}
        <span class="opponent-bar" style={{ "--won": (won + drawn / 2) / (won + drawn + lost) }} />
        {drawn > 0 && <span class="soft small">{t("player-drawn", { count: drawn })}</span>}
      </span>
    </div>
  );
}

export function Opponents({ opponents }: { opponents: readonly OpponentRecord[] }): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? opponents : opponents.slice(0, OPPONENTS_AT_FIRST);
  return (
    <>
      <table class="opponents">
        <thead class="soft small">
          <tr>
            <th>{t("player-opponent")}</th>
            <th>{t("player-won")}</th>
            <th>{t("player-lost")}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((opponent, index) => (
            <tr key={index}>
              <th scope="row">
                <Opponent {...opponent} />
              </th>
              <td>{numeral(opponent.won)}</td>
              <td>{numeral(opponent.lost)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < opponents.length && (
        <button type="button" class="button quiet" onClick={() => setShowsAll(true)}>
          {t("home-show-more")}
        </button>
      )}
    </>
  );
}
