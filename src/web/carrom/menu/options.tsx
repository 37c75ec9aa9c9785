// The menu's choices of rules, opponents and options.
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import {
  type CoinColour,
  type Level,
  LEVELS,
  RULE_SET_NAMES,
  type RuleSet,
  TOURNAMENT_CLOCK,
} from "../../../carrom/index.ts";
import { capitalised } from "../../../core/index.ts";
import type { SeatChoice } from "../../../host/api/index.ts";
import { Switch } from "../../shell/switch.tsx";
import { CoinPicture } from "../board/index.ts";
import * as chosen from "./choices.ts";
import { chooseRuleSet, ruleSet } from "./choices.ts";
import "./radios.css";

interface RadiosProps<Value> {
  legend: string;
  class: "menu-cards" | "menu-segments";
  options: readonly (readonly [Value, ComponentChildren])[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

/** Real radio buttons, dressed as cards or as the segments of one control. */
function Radios<Value>(props: RadiosProps<Value>): JSX.Element {
  const { legend, options, value, onChange } = props;
  const name = useId();
  return (
    <fieldset class="menu-group">
      <legend>{legend}</legend>
      <div class={props.class}>
        {options.map(([option, label]) => (
          <label key={String(option)}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

const CARDS: Record<RuleSet, readonly [readonly CoinColour[], string]> = {
  quick: [["white", "queen"], "A few coins each."],
  family: [["white", "queen", "black"], "One board, as it is played at home."],
  tournament: [["queen"], "To 25, following the ICF Laws."],
  freestyle: [["black", "white", "queen"], "Any coin counts. Most points wins."],
  "disc-pool": [["white", "black"], "No queen. Clear your colour first."],
};

export function RuleSetCards(): JSX.Element {
  const options = (Object.keys(CARDS) as RuleSet[]).map((name) => {
    const [coins, blurb] = CARDS[name];
    const card = (
      <>
        <strong>{RULE_SET_NAMES[name]}</strong>
        <span class="menu-coins">
          {coins.map((colour) => (
            <CoinPicture key={colour} colour={colour} />
          ))}
        </span>
        <span class="soft small">{blurb}</span>
      </>
    );
    return [name, card] as const;
  });
  return (
    <Radios
      legend="Rules"
      class="menu-cards"
      options={options}
      value={ruleSet.value}
      onChange={chooseRuleSet}
    />
  );
}

const USUAL_SITTER = { person: chosen.UNNAMED, computer: "beginner", open: chosen.FRIEND };

/** Fills every seat but the first at one go. */
export function OpponentPicker({ seats }: { seats: readonly SeatChoice[] }): JSX.Element {
  const kind = seats[1]?.kind;
  return (
    <Radios<SeatChoice["kind"]>
      legend="Play against"
      class="menu-segments"
      options={[
        ["person", "Someone here"],
        ["computer", "The computer"],
        ["open", "A friend by link"],
      ]}
      value={kind}
      onChange={(picked) => {
        const fill = (sitter: string, seat: number): string =>
          seat === 0 ? sitter : USUAL_SITTER[picked];
        chosen.sitters.value = chosen.sitters.value.map(fill);
      }}
    />
  );
}

/** Sets every computer's level at one go. None is picked while they differ. */
export function LevelPicker({ seats }: { seats: readonly SeatChoice[] }): JSX.Element | null {
  const levels = new Set(seats.flatMap((seat) => (seat.kind === "computer" ? [seat.level] : [])));
  if (levels.size === 0) return null;
  return (
    <Radios<Level>
      legend="The computer's level"
      class="menu-segments"
      options={LEVELS.map((level) => [level, capitalised(level)])}
      value={levels.size === 1 ? [...levels][0] : undefined}
      onChange={chosen.chooseLevel}
    />
  );
}

export function PlayersAndColours(): JSX.Element {
  const hasColours = chosen.ruleSet.value !== "freestyle";
  return (
    <div class="menu-pair">
      <Radios<2 | 4>
        legend="Players"
        class="menu-segments"
        options={[
          [2, "Two"],
          [4, "Four, in teams"],
        ]}
        value={chosen.players.value}
        onChange={(players) => (chosen.players.value = players)}
      />
      <Radios<0 | 1 | "toss">
        legend={hasColours ? "Your colour (white breaks)" : "You play"}
        class="menu-segments"
        options={[
          [0, hasColours ? "White" : "First"],
          [1, hasColours ? "Black" : "Second"],
          ["toss", "Toss"],
        ]}
        value={chosen.breaker.value}
        onChange={(breaker) => (chosen.breaker.value = breaker)}
      />
    </div>
  );
}

export function Options(): JSX.Element {
  const ruleSet = chosen.ruleSet.value;
  return (
    <div class="menu-options" role="group" aria-label="Options">
      <Switch setting={chosen.hints}>Allow hints</Switch>
      {ruleSet === "family" && <Switch setting={chosen.backShots}>Allow back shots</Switch>}
      {ruleSet === "tournament" && (
        <>
          <Switch setting={chosen.bestOfThree}>Best of three</Switch>
          <Switch setting={chosen.clock}>{TOURNAMENT_CLOCK}-second clock</Switch>
        </>
      )}
    </div>
  );
}
