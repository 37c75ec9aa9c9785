// A tournament's table, with why each entrant stands above the next. Its size follows the font's.
import type { JSX } from "preact";
import type { EntrantId, RankingRow } from "../../../tournament/index.ts";
import { numeral, t } from "../../language/words.ts";
import { FittedName } from "../fitted-name.tsx";
import "./standings.css";

const TIE_BREAKS = ["buchholz", "net", "scored"] as const;
type TieBreak = (typeof TIE_BREAKS)[number];

const HEADINGS = {
  buchholz: "standings-buchholz",
  net: "standings-net",
  scored: "standings-scored",
} as const;
const REASONS = {
  buchholz: "standings-on-buchholz",
  net: "standings-on-net",
  scored: "standings-on-scored",
  final: "standings-on-final",
  knockout: "standings-on-knockout",
} as const;

function figure(row: RankingRow, measure: TieBreak): string {
  return numeral(row[measure], measure === "net" ? { signDisplay: "exceptZero" } : {});
}

/** More points need no words, whatever else also decides. */
function reasonFor(row: RankingRow, next: RankingRow | undefined): string | undefined {
  if (!next || row.played + next.played === 0) return undefined;
  if (row.aheadOn === null) return t("standings-level");
  if (row.aheadOn === "points") return undefined;
  if (row.aheadOn === "knockout" && row.points > next.points) return undefined;
  return t(REASONS[row.aheadOn]);
}

interface StandingsTableProps {
  /** The whole table, best first: from `ranking`, `standings` or `tableOfResults`. */
  rows: readonly RankingRow[];
  nameOf: (entrant: EntrantId) => string;
  /** A few words beside a name, such as that they withdrew. */
  remarkOn?: (entrant: EntrantId) => string | undefined;
  /** How many letters of a name fit on a line. */
  nameRoom?: number;
  /** The part to show, as for `slice`, where the table is shown a screenful at a time. */
  range?: readonly [start: number, end: number];
}

function Entrant(props: StandingsTableProps & { row: RankingRow; at: number }): JSX.Element {
  const { rows, row, at, nameOf, remarkOn, nameRoom = 15 } = props;
  const isShared = [rows[at - 1], rows[at + 1]].some((other) => other?.place === row.place);
  const reason = reasonFor(row, rows[at + 1]);
  const remark = remarkOn?.(row.entrant);
  const decides = (measure: TieBreak): string => (row.aheadOn === measure ? "decides" : "");
  return (
    <tr>
      <td>
        <span class="standings-place" dir="ltr" data-medal={row.points > 0 ? row.place : undefined}>
          {numeral(row.place)}
          {isShared && "="}
        </span>
      </td>
      <th scope="row">
        <FittedName name={nameOf(row.entrant)} room={nameRoom} />{" "}
        {remark && <small>{remark}</small>}
        <small class="standings-figures">
          {TIE_BREAKS.map((measure) => (
            <span key={measure} class={decides(measure)}>
              {t(HEADINGS[measure])} <span dir="ltr">{figure(row, measure)}</span>
            </span>
          ))}
        </small>
        {reason && (
          <small class="standings-reason" data-on={row.aheadOn}>
            {reason}
          </small>
        )}
      </th>
      <td class="standings-wide">{numeral(row.played)}</td>
      <td class="standings-points">{numeral(row.points)}</td>
      {TIE_BREAKS.map((measure) => (
        <td key={measure} class="standings-wide">
          <span dir="ltr" class={decides(measure)}>
            {figure(row, measure)}
          </span>
        </td>
      ))}
    </tr>
  );
}

export function StandingsTable(props: StandingsTableProps): JSX.Element {
  const { rows, range: [start, end] = [0, rows.length] } = props;
  return (
    <div class="standings">
      <table aria-label={t("standings-title")}>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{t("standings-place")}</span>
            </th>
            <th scope="col">{t("standings-name")}</th>
            <th scope="col" class="standings-wide">
              {t("standings-played")}
            </th>
            <th scope="col">{t("standings-points")}</th>
            {TIE_BREAKS.map((measure) => (
              <th key={measure} scope="col" class="standings-wide">
                {t(HEADINGS[measure])}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(start, end).map((row, at) => (
            <Entrant key={row.entrant} {...props} row={row} at={start + at} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** How the order is decided, to go under the table. */
export function StandingsKey(): JSX.Element {
  return <p class="soft small">{t("standings-key")}</p>;
}
