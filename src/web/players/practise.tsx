// What a player might learn next. Following any of its links makes them the learner on this device.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  isPuzzleTheme,
  LESSON_IDS,
  LESSON_STEPS,
  LESSON_TITLES,
  nextLesson,
  PUZZLE_THEMES,
  THEME_LESSONS,
  THEME_NAMES,
} from "../../carrom/index.ts";
import type { Player, PlayerRecord } from "../../host/api/index.ts";
import { CarryOver, learnerId } from "../carrom/learner/index.ts";
import { say, t } from "../language/words.ts";
import { host } from "../shell/host.ts";
import { Icon } from "../shell/icon.tsx";
import { useLoader } from "../shell/use-list.ts";

interface PractiseProps {
  player: Player;
  record: PlayerRecord;
  onChange: () => void;
}

/** Offered while there is something under no name. */
function KeepProgress({ player, onChange }: Omit<PractiseProps, "record">): JSX.Element | null {
  const [hasAny, setHasAny] = useState(false);
  const [isAsking, setAsking] = useState(false);
  useLoader(async () => {
    const nameless = await host.call("progress", { playerId: null });
    if (nameless.ok) setHasAny(nameless.value.attempts > 0);
    return nameless;
  }, false);
  function close(): void {
    setAsking(false);
    onChange();
  }
  return hasAny ? (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        <Icon name="people" /> {t("player-carry")}
      </button>
      {isAsking && <CarryOver player={player} onClose={close} />}
    </>
  ) : null;
}

export function Practise({ player, record, onChange }: PractiseProps): JSX.Element {
  const { attempts, lessons, themeToPractise } = record;
  const share = (id: string): number => Math.min(1, (lessons[id]?.length ?? 0) / LESSON_STEPS);
  const done = LESSON_IDS.filter((id) => share(id) === 1).length;
  // Until puzzles show a weakness, it is the lesson that Learn offers.
  const weakness = isPuzzleTheme(themeToPractise) ? themeToPractise : undefined;
  const next = weakness ? undefined : nextLesson(lessons);
  const lesson = next ?? THEME_LESSONS[weakness ?? "finish"];
  const theme = weakness ?? PUZZLE_THEMES.find((each) => THEME_LESSONS[each] === lesson);
  const learn = (): void => void (learnerId.value = player.id);
  return (
    <section class="panel stack" aria-labelledby="player-practise">
      <h2 id="player-practise">{t("player-practise")}</h2>
      <p class="practise-theme">
        {next ? t(LESSON_TITLES[next]) : say(THEME_NAMES[weakness ?? "finish"])}
      </p>
      {weakness && <p class="soft small">{t("player-practise-why")}</p>}
      {next && (
        <p class="soft small">
          {t("learn-lesson-number", { number: LESSON_IDS.indexOf(next) + 1 })}
        </p>
      )}
      <div class="player-buttons">
        <a class="button" href={`/carrom/puzzles${theme ? `?theme=${theme}` : ""}`} onClick={learn}>
          <Icon name="target" /> {t("learn-puzzles")}
        </a>
        <a class="button" href={`/carrom/lessons/${lesson}`} onClick={learn}>
          <Icon name="hint" /> {t("player-lesson")}
        </a>
      </div>
      <a class="lessons-done" href="/carrom/lessons" onClick={learn}>
        {t("player-lessons", { done, count: LESSON_IDS.length })}
        <Icon name="next" />
        <span class="lesson-pips">
          {LESSON_IDS.map((id) => (
            <span key={id} style={{ "--share": share(id) }} />
          ))}
        </span>
      </a>
      <KeepProgress key={attempts} player={player} onChange={onChange} />
    </section>
  );
}
