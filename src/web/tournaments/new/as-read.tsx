// A pasted list as it was read: who is entered, under which heading, and what was left out.
import type { JSX } from "preact";
import {
  type EntrantList,
  type LeftOutLine,
  type Team,
  teamName,
  withLine,
  withStruckOut,
} from "../../../tournament/index.ts";
import { t } from "../../language/words.ts";
import { Icon } from "../../shell/icon.tsx";
import { changeDraft, draft } from "./draft.ts";

function Entered({ teams }: { teams: readonly Team[] }): JSX.Element | null {
  if (teams.length === 0) return null;
  return (
    // A long one scrolls, by keyboard too.
    <ul class="club-entered" tabIndex={0}>
      {teams.map(teamName).map((name) => (
        <li key={name} dir="auto">
          {name}
        </li>
      ))}
    </ul>
  );
}

function Group({ heading, lines, teams }: EntrantList["groups"][number]): JSX.Element {
  return (
    <div class="club-group" role="group" aria-label={heading}>
      <b>
        <bdi>{heading}</bdi>
      </b>
      <Entered teams={teams} />
      <button
        type="button"
        class="button"
        onClick={() => changeDraft({ names: withStruckOut(draft.peek().names, lines) })}
      >
        <Icon name="minus" /> {t("club-leave-out")}
      </button>
    </div>
  );
}

/** A tap takes one in. */
function LeftOut({ lines }: { lines: readonly LeftOutLine[] }): JSX.Element {
  return (
    <div class="club-left-out" role="group" aria-labelledby="club-left-out">
      <b id="club-left-out">{t("club-left-out")}</b>
      {lines
        .map((each) => ({ ...each, text: each.text.replaceAll("~", "") }))
        .map(({ line, text, asEntry }) =>
          asEntry === undefined ? (
            <bdi key={line}>{text}</bdi>
          ) : (
            <button
              key={line}
              type="button"
              class="button"
              aria-label={t("club-take-in", { name: text })}
              onClick={() => changeDraft({ names: withLine(draft.peek().names, line, asEntry) })}
            >
              <bdi>{text}</bdi> <Icon name="plus" />
            </button>
          ),
        )}
    </div>
  );
}

export function AsRead({ list: { teams, groups, leftOut } }: { list: EntrantList }): JSX.Element {
  const grouped = new Set(groups.flatMap((group) => group.teams));
  return (
    <>
      <Entered teams={teams.filter((team) => !grouped.has(team))} />
      {groups.map((group) => (
        <Group key={group.lines[0]!.line} {...group} />
      ))}
      {leftOut.length > 0 && <LeftOut lines={leftOut} />}
    </>
  );
}
