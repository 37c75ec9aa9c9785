// More's pages on who sits where, and on the help that each seat gets.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { colourOf, LEVELS, sideOf } from "../../../../carrom/index.ts";
import type { Result, Seat } from "../../../../core/index.ts";
import type { Player, SeatChoice } from "../../../../host/api/index.ts";
import { computerName, unnamedName } from "../../../friends/sitters.ts";
import { NameDialog } from "../../../home/name-dialog.tsx";
import { t } from "../../../language/words.ts";
import { host } from "../../../shell/host.ts";
import { CoinPicture } from "../../board/index.ts";
import { chosenSeats, withSeat } from "../choices.ts";
import type { Chooser } from "../choosing.tsx";
import { hintsSetting, seatSettings, tableSettings } from "../settings.ts";
import type { MenuChoices, SeatSettings } from "../stored-choices.ts";
import { SettingRows } from "./setting-row.tsx";

const UNNAMED = "unnamed";
const FRIEND = "friend";
const NEW_PLAYER = "new";

/** An option's value is one of the three above, a computer's level, or a saved player's id. */
function optionOf(choice: SeatChoice): string {
  if (choice.kind === "computer") return choice.level;
  return choice.kind === "open" ? FRIEND : (choice.playerId ?? UNNAMED);
}

function sitterOf(option: string): Partial<SeatSettings> {
  const level = LEVELS.find((each) => each === option);
  if (level) return { kind: "computer", level };
  if (option === FRIEND) return { kind: "open" };
  return { kind: "person", playerId: option === UNNAMED ? "" : option };
}

/** The colour that a seat will play, where that is known before the game. */
function SeatCoin({ now, seat }: { now: MenuChoices; seat: Seat }): JSX.Element | null {
  const { breaker, ruleSet } = now;
  if (breaker === "toss" || ruleSet === "freestyle") return null;
  return <CoinPicture colour={colourOf({ breaker }, sideOf(now, seat))} />;
}

function SeatPicker({ seat, now, players, choose }: Chooser & { seat: Seat }): JSX.Element {
  const [isNaming, setNaming] = useState(false);
  const option = optionOf(chosenSeats(now, players)[seat]!);
  const sit = (picked: string): boolean =>
    choose({ apply: (from) => withSeat(from, seat, sitterOf(picked)) });

  function pick({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    if (select.value === NEW_PLAYER) setNaming(true);
    else if (sit(select.value)) return;
    select.value = option;
  }

  async function addPlayer(name: string): Promise<Result<Player>> {
    const added = await host.call("addPlayer", { name });
    if (added.ok) sit(added.value.id);
    return added;
  }

  return (
    <div class="more-seat">
      <label for={`more-seat-${seat}`}>
        <SeatCoin now={now} seat={seat} />
        {t("menu-seat", { number: seat + 1 })}
      </label>
      <select id={`more-seat-${seat}`} value={option} onChange={pick}>
        <optgroup label={t("menu-on-device")}>
          <option value={UNNAMED}>{unnamedName(seat)}</option>
          {players?.map(({ id, name }) => (
            <option key={id} value={id} dir="auto">
              {name}
            </option>
          ))}
          <option value={NEW_PLAYER}>{t("menu-new-player-option")}</option>
        </optgroup>
        <optgroup label={t("menu-the-computer")}>
          {LEVELS.map((level) => (
            <option key={level} value={level}>
              {computerName(level)}
            </option>
          ))}
        </optgroup>
        <optgroup label={t("menu-elsewhere")}>
          <option value={FRIEND}>{t("menu-friend-by-link")}</option>
        </optgroup>
      </select>
      {isNaming && (
        <NameDialog
          title={t("menu-new-player")}
          save={addPlayer}
          onClose={() => setNaming(false)}
        />
      )}
    </div>
  );
}

export function PlayersPane(chooser: Chooser): JSX.Element {
  const { now, nameOf, choose } = chooser;
  const settings = tableSettings(now, nameOf);
  return (
    <>
      <SettingRows settings={settings.slice(0, 1)} choose={choose} />
      {chosenSeats(now).map((_, seat) => (
        <SeatPicker key={seat} seat={seat} {...chooser} />
      ))}
      <SettingRows settings={settings.slice(1)} choose={choose} />
    </>
  );
}

/** One seat at a time, under a button for each, so that none is out of sight. */
export function HelpPane({ now, nameOf, choose }: Chooser): JSX.Element {
  const [shown, setShown] = useState<Seat>(0);
  return (
    <>
      <div class="more-whose">
        {chosenSeats(now).map((_, seat) => (
          <button
            key={seat}
            type="button"
            class="button"
            aria-pressed={seat === shown}
            onClick={() => setShown(seat)}
          >
            <SeatCoin now={now} seat={seat} /> <bdi>{nameOf(seat)}</bdi>
          </button>
        ))}
      </div>
      <div class="more-group" role="group" aria-label={nameOf(shown)}>
        <SettingRows settings={seatSettings(now, shown, nameOf)} choose={choose} />
      </div>
      <SettingRows settings={[hintsSetting(now)]} choose={choose} />
    </>
  );
}
