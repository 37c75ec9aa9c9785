// Names, a format, and Start.
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Result } from "../../../core/index.ts";
import { startTournament } from "../../../host/api/index.ts";
import {
  type EntrantList,
  MIN_ENTRANTS,
  readEntrants,
  TOURNAMENT_FORMATS,
} from "../../../tournament/index.ts";
import { say, t } from "../../language/words.ts";
import { BackLink } from "../../shell/back-link.tsx";
import { host } from "../../shell/host.ts";
import { Icon } from "../../shell/icon.tsx";
import { succeeded } from "../../shell/messages.tsx";
import { navigate } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import { Choice } from "../choice.tsx";
import { entrantCount } from "../list/rows.tsx";
import { FORMAT_NAMES, tournamentAddress } from "../names.ts";
import { FormatPicture } from "../pictures.tsx";
import { AsRead } from "./as-read.tsx";
import { changeDraft, draft, putDraftAway, roundsFor, setupOfDraft } from "./draft.ts";
import { choicesSummary, MoreChoices } from "./more.tsx";
import "../club.css";
import "./new.css";

const FORMAT_LINES = {
  swiss: "club-swiss-line",
  "round-robin": "club-round-robin-line",
  knockout: "club-knockout-line",
} as const;

function TeamSizes(): JSX.Element {
  return (
    <div class="club-choices" role="radiogroup" aria-label={t("home-players")}>
      {([1, 2] as const).map((teamSize) => (
        <Choice
          key={teamSize}
          group="size"
          isChosen={draft.value.teamSize === teamSize}
          choose={() => changeDraft({ teamSize })}
        >
          {t(teamSize === 1 ? "club-singles" : "club-doubles")}
        </Choice>
      ))}
    </div>
  );
}

function Formats({ entrants }: { entrants: number }): JSX.Element {
  return (
    <div class="club-format-list" role="radiogroup" aria-label={t("club-format")}>
      {TOURNAMENT_FORMATS.map((format) => {
        const count = roundsFor(draft.value, format, entrants);
        return (
          <Choice
            key={format}
            group="format"
            isChosen={draft.value.format === format}
            choose={() => changeDraft({ format })}
          >
            <FormatPicture format={format} />
            <span>
              <b>{t(FORMAT_NAMES[format])}</b>{" "}
              {entrants >= MIN_ENTRANTS && count > 0 && (
                <small>{t("club-round-count", { count })}</small>
              )}
              <small class="soft">{t(FORMAT_LINES[format])}</small>
            </span>
          </Choice>
        );
      })}
    </div>
  );
}

/** Selects the line that a refusal names. Its number or bullet is kept, or it would be left out. */
function showFault(field: HTMLTextAreaElement, list: Result<EntrantList>): void {
  const line = list.ok ? undefined : list.error.params?.["line"];
  if (typeof line === "number") {
    const lines = field.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    field.setSelectionRange(
      end - (lines[line - 1] ?? "").replace(/^\P{L}+(?=\p{L})/u, "").length,
      end,
    );
    field.scrollTop = (field.scrollHeight * (line - 2)) / lines.length;
  }
  field.focus();
}

export default function NewTournament(): JSX.Element {
  useTitle(t("club-new"));
  const { names, lastNames, teamSize } = draft.value;
  const list = useMemo(() => readEntrants(names, teamSize), [names, teamSize]);
  const entrants = list.ok ? list.value.teams.length : 0;
  const field = useRef<HTMLTextAreaElement>(null);
  const [isStarting, setStarting] = useState(false);

  async function start(): Promise<void> {
    if (isStarting) return;
    if (entrants < MIN_ENTRANTS) showFault(field.current!, list);
    if (!list.ok) return;
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const setup = setupOfDraft(draft.peek(), list.value.teams, seed);
    if (!succeeded(setup)) return;
    setStarting(true);
    const started = await startTournament(host, setup.value);
    if (!succeeded(started)) return setStarting(false);
    putDraftAway();
    navigate(tournamentAddress(started.value.tableId), { replace: true });
    scrollTo(0, 0);
  }

  return (
    <main class="club club-new">
      <div class="club-bar">
        <BackLink fallback="/tournaments" iconOnly />
        <h1>{t("club-new")}</h1>
      </div>
      <div class="club-body stack">
        <TeamSizes />
        <textarea
          ref={field}
          value={names}
          onInput={({ currentTarget }) => changeDraft({ names: currentTarget.value })}
          aria-label={t("club-names")}
          aria-describedby="club-count"
          aria-invalid={!list.ok}
          placeholder={t(teamSize === 1 ? "club-names-hint" : "club-teams-hint")}
          autocapitalize="words"
          autocomplete="off"
          spellcheck={false}
        />
        <p id="club-count" class={list.ok ? "soft small" : "bad small"} role="status">
          {list.ok ? entrantCount(entrants, teamSize) : say(list.error)}{" "}
          {list.ok && list.value.groups.length > 0 && <b>{t("club-all-play")}</b>}
        </p>
        {list.ok && <AsRead list={list.value} />}
        {names === "" && lastNames !== "" && (
          <button type="button" class="button" onClick={() => changeDraft({ names: lastNames })}>
            <Icon name="repeat" /> {t("club-last-names")}
          </button>
        )}
        <Formats entrants={entrants} />
        <MoreChoices entrants={entrants} />
      </div>
      <div class="club-dock">
        <p class="soft small">{choicesSummary()}</p>
        <button type="button" class="button primary" aria-disabled={isStarting} onClick={start}>
          <Icon name="play" /> {t("club-start")}
        </button>
      </div>
    </main>
  );
}
