// A player's two ratings, and the chart of the one that is chosen.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { LEVELS } from "../../carrom/index.ts";
import type { PlayerRecord, RatingOverTime } from "../../host/api/index.ts";
import { LevelPicture } from "../carrom/menu/art/people.tsx";
import { when } from "../home/table-words.ts";
import { locale, numeral, plainNumeral, t } from "../language/words.ts";
import { Chart, type Plot } from "../shell/chart.tsx";

const KINDS = {
  games: { title: "rating-games", how: "rating-games-how" },
  puzzles: { title: "learn-puzzles", how: "rating-puzzles-how" },
} as const;

/** The computer's levels as rising steps. */
export function LevelLadder(): JSX.Element {
  return (
    <div class="level-ladder" aria-hidden="true">
      {LEVELS.map((level, step) => (
        <span key={level} style={{ "--step": step }}>
          <LevelPicture level={level} />
        </span>
      ))}
    </div>
  );
}

function plotOf({ points }: RatingOverTime): Plot {
  const ratings = points.map(({ rating }) => rating);
  return {
    data: [points.map(({ result }) => result), ratings],
    series: [{ stroke: "--brass-bright", width: 2.5, fill: "rgb(220 176 95 / 12%)" }],
    xLabel: (result) => numeral(result),
    yLabel: plainNumeral,
    hasWholeY: true,
    yRange: [Math.min(...ratings) - 40, Math.max(...ratings) + 40],
  };
}

function RatingChart({ history }: { history: RatingOverTime }): JSX.Element {
  const { points, rating, results } = history;
  const plot = useMemo(() => plotOf(history), [history, locale()]);
  const [first, now] = [plainNumeral(points[0]!.rating), plainNumeral(rating)];
  const story = t("rating-story", { first, now, count: results });
  function caption(index: number | undefined): string {
    const point = points[index ?? -1];
    if (!point?.result) return story;
    return t("home-pair", { first: plainNumeral(point.rating), second: when(point.at) });
  }
  return (
    <div dir="ltr">
      <Chart
        class="rating-chart"
        plot={plot}
        summary={story}
        caption={(index) => <bdi>{caption(index)}</bdi>}
      />
    </div>
  );
}

export function Ratings({ record }: { record: PlayerRecord }): JSX.Element {
  const [chosen, setChosen] = useState<keyof typeof KINDS>();
  const hasOnlyPuzzles = record.games.results === 0 && record.puzzles.results > 0;
  const shown = chosen ?? (hasOnlyPuzzles ? "puzzles" : "games");
  return (
    <>
      <div class="rating-tiles">
        {(["games", "puzzles"] as const).map((kind) => {
          const { rating, results, provisional } = record[kind];
          return (
            <button
              key={kind}
              type="button"
              class="button"
              aria-pressed={kind === shown}
              onClick={() => setChosen(kind)}
            >
              <span class="small">{t(KINDS[kind].title)}</span>{" "}
              <strong>{results > 0 ? plainNumeral(rating) : "–"}</strong>{" "}
              {provisional && (
                <span class="soft small">
                  {t(results > 0 ? "rating-provisional" : "rating-none")}
                </span>
              )}
            </button>
          );
        })}
      </div>
      {record[shown].results > 0 ? (
        <RatingChart key={shown} history={record[shown]} />
      ) : (
        <>
          <LevelLadder />
          <p class="soft">{t(KINDS[shown].how)}</p>
        </>
      )}
    </>
  );
}
