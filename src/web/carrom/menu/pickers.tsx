// The menu's two questions, asked in pictures.
import type { ComponentChildren, JSX } from "preact";
import { useReducer } from "preact/hooks";
import { colourOf, LEVELS, RULE_SET_NAMES, seatsOf, sidesOf } from "../../../carrom/index.ts";
import { levelName } from "../../friends/sitters.ts";
import { Names } from "../../language/names.tsx";
import { say, t, tWithElements } from "../../language/words.ts";
import { GamePicture } from "./art/games.tsx";
import { HeadStartPicture, LevelPicture, OpponentPicture } from "./art/people.tsx";
import {
  chooseLevel,
  chosenSeats,
  helpedSides,
  houseOf,
  opponentsOf,
  withGame,
  withOpponents,
} from "./choices.ts";
import type { Chooser } from "./choosing.tsx";
import { withHeadStart } from "./handicaps.ts";
import { RULE_SET_KEYS, savedRules } from "./house-rules.ts";
import { moreAddress } from "./more/address.ts";
import { fitLabels, useFit } from "./use-fit.ts";
import "./pickers.css";

interface PictureOption {
  /** Words, or the names of a side. */
  readonly label: string | readonly string[];
  readonly picture: JSX.Element;
  readonly isChosen: boolean;
  readonly choose: () => void;
}

interface PictureRadiosProps {
  name: string;
  /** Names the group for a screen reader. */
  label: string;
  options: readonly PictureOption[];
  children?: ComponentChildren;
}

/** Real radio buttons, dressed as pictures. */
function PictureRadios({ name, label, options, children }: PictureRadiosProps): JSX.Element {
  // A refused choice changes nothing, and the browser's own tick must be put back.
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const row = useFit<HTMLDivElement>(
    fitLabels,
    options.flatMap((option) => option.label),
  );
  return (
    <div ref={row} class={`menu-tiles menu-${name}`} role="group" aria-label={label}>
      {options.map((option, index) => (
        <label key={index} class="menu-tile">
          <input
            type="radio"
            name={name}
            checked={option.isChosen}
            onChange={() => {
              option.choose();
              redraw();
            }}
          />
          {option.picture}
          <Names names={[option.label].flat()} />
        </label>
      ))}
      {children}
    </div>
  );
}

const OPPONENTS = [
  ["computer", "menu-computer"],
  ["person", "menu-together"],
  ["open", "menu-by-link"],
] as const;

function HeadStart({ now, nameOf, choose }: Chooser): JSX.Element {
  const helped = helpedSides(now);
  const breaker = now.breaker === "toss" ? 0 : now.breaker;
  const firstColour = now.ruleSet === "freestyle" ? undefined : colourOf({ breaker }, 0);
  return (
    <div class="menu-head-start">
      <p class="soft">{t("menu-head-start")}</p>
      <PictureRadios
        name="helped"
        label={t("menu-head-start")}
        options={[null, ...sidesOf(now)].map((side) => ({
          label: side === null ? t("menu-nobody") : seatsOf(now, side).map(nameOf),
          picture: <HeadStartPicture helped={side} firstColour={firstColour} />,
          isChosen: helped.length <= 1 && (helped[0] ?? null) === side,
          choose: () => choose({ apply: (from) => withHeadStart(from, side) }),
        }))}
      />
    </div>
  );
}

function versus({ now, nameOf }: Chooser): ComponentChildren {
  const [first, second, third] = sidesOf(now).map((side) => (
    <Names key={side} names={seatsOf(now, side).map(nameOf)} />
  ));
  return third
    ? tWithElements("menu-versus-three", { first, second, third })
    : tWithElements("menu-versus", { first, second });
}

export function WhoPlays(chooser: Chooser): JSX.Element {
  const { now, choose } = chooser;
  const seats = now.seats.slice(0, now.players);
  const levels = new Set(seats.flatMap(({ kind, level }) => (kind === "computer" ? [level] : [])));
  const isNamed = chosenSeats(now, chooser.players).some(
    (seat) => seat.kind === "person" && seat.playerId,
  );
  return (
    <section class="menu-who">
      <div class="menu-question">
        <h2>{t("menu-who")}</h2>
        {(isNamed || !opponentsOf(now)) && <p class="soft small">{versus(chooser)}</p>}
      </div>
      <PictureRadios
        name="opponents"
        label={t("menu-who")}
        options={OPPONENTS.map(([kind, label]) => ({
          label: t(label),
          picture: <OpponentPicture kind={kind} level={now.seats[1]!.level} />,
          isChosen: opponentsOf(now) === kind,
          choose: () => choose({ apply: (from) => withOpponents(from, kind) }),
        }))}
      />
      {levels.size > 0 ? (
        <PictureRadios
          name="levels"
          label={t("menu-level")}
          options={LEVELS.map((level) => ({
            label: levelName(level),
            picture: <LevelPicture level={level} />,
            isChosen: levels.size === 1 && levels.has(level),
            choose: () => chooseLevel(level),
          }))}
        />
      ) : seats.some(({ kind }) => kind === "open") ? (
        <p class="menu-levels menu-company soft">{t("menu-send-link")}</p>
      ) : (
        <HeadStart {...chooser} />
      )}
    </section>
  );
}

export function WhichGame({ now, choose }: Chooser): JSX.Element {
  const house = now.house ?? savedRules.value[0];
  const games = house ? [...RULE_SET_KEYS, house] : RULE_SET_KEYS;
  return (
    <section class="menu-which">
      <div class="menu-question">
        <h2>{t("menu-which")}</h2>
      </div>
      <PictureRadios
        name="games"
        label={t("menu-which")}
        options={games.map((game) => ({
          label: typeof game === "string" ? say(RULE_SET_NAMES[game]) : game.name,
          picture: <GamePicture game={typeof game === "string" ? game : "house"} />,
          isChosen: game === (houseOf(now) ?? now.ruleSet),
          choose: () => choose({ apply: (from) => withGame(from, game) }),
        }))}
      >
        {!house && (
          <a class="menu-tile" href={moreAddress("rules")}>
            <GamePicture game="house" />
            <bdi>{t("menu-our-rules")}</bdi>
          </a>
        )}
      </PictureRadios>
    </section>
  );
}
