// The clock in the organiser's bar. A tap opens its controls.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClockView, TableView } from "../../../host/api/index.ts";
import { MAX_ROUND_MINUTES } from "../../../tournament/index.ts";
import { t } from "../../language/words.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { host } from "../../shell/host.ts";
import { Icon, IconButton } from "../../shell/icon.tsx";
import { MuteButton } from "../../shell/masthead.tsx";
import { succeeded } from "../../shell/messages.tsx";
import { clockDigits, RoundClock, roundClockOf } from "./round-clock.tsx";
import { millisecondsLeft, useRoundSeconds } from "./time-left.ts";

type View = TableView<"tournament">;

export async function setRoundClock(
  { id, state }: View,
  running: boolean,
  minutes?: number,
): Promise<void> {
  const asked = { tableId: id, round: state.rounds.length, running };
  succeeded(await host.call("roundClock", minutes === undefined ? asked : { ...asked, minutes }));
}

function ClockControls({ view, clock }: { view: View; clock: ClockView }): JSX.Element {
  const seconds = useRoundSeconds(clock);
  const add = (minutes: number): void =>
    void setRoundClock(
      view,
      clock.running,
      Math.min(MAX_ROUND_MINUTES, millisecondsLeft(clock) / 60_000 + minutes),
    );
  return (
    <>
      <div class="club-clock-face" dir="ltr">
        <IconButton
          name="minus"
          label={t("club-minute-less")}
          disabled={seconds <= 61}
          onClick={() => add(-1)}
        />
        <span role="timer">{clockDigits(seconds)}</span>
        <IconButton name="plus" label={t("club-minute-more")} onClick={() => add(1)} />
      </div>
      <button
        type="button"
        class="button primary"
        onClick={() => setRoundClock(view, !clock.running)}
      >
        <Icon name={clock.running ? "pause" : "play"} />{" "}
        {t(clock.running ? "club-clock-pause" : "club-clock-start")}
      </button>
      <div class="row end">
        <MuteButton />
        <button
          type="button"
          class="button"
          onClick={() => setRoundClock(view, false, view.setup.clock?.minutes)}
        >
          <Icon name="repeat" /> {t("menu-reset")}
        </button>
      </div>
    </>
  );
}

export function ClockButton({ view }: { view: View }): JSX.Element | null {
  const [openFor, setOpenFor] = useState<number>();
  const clock = roundClockOf(view);
  if (!clock || !view.owned) return <RoundClock view={view} />;
  const round = view.state.rounds.length;
  return (
    <>
      <button type="button" class="button quiet club-clock" onClick={() => setOpenFor(round)}>
        <span class="visually-hidden">{t("club-clock")}</span> <RoundClock view={view} />
      </button>
      {openFor === round && (
        <Dialog title={t("club-clock")} onClose={() => setOpenFor(undefined)}>
          <ClockControls view={view} clock={clock} />
        </Dialog>
      )}
    </>
  );
}
