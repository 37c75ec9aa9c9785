import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Edge } from "../../../../carrom/index.ts";
import { t } from "../../../language/words.ts";
import { Icon } from "../../../shell/icon.tsx";
import { focusBoard } from "../focus.ts";
import type { Aim } from "../types.ts";
import { Controls, Nudges, PlacingRow, PowerMeter } from "./controls.tsx";

interface StrikeControlsProps {
  readonly edge: Edge;
  readonly aim: Aim;
  readonly rightward: number;
  readonly lastPower: number | undefined;
  /** Adds the nudges, the power strip and Strike. */
  readonly isFine: boolean;
  readonly mayStrike: boolean;
  readonly onSet: (change: Partial<Aim>) => void;
  readonly onStrike: () => void;
  readonly onLineUp: (() => void) | undefined;
  readonly onTurnFlower: ((step: number) => void) | undefined;
}

/** One narrow row has no room for the slider beside the fine controls, so a button swaps them. */
export function StrikeControls(props: StrikeControlsProps): JSX.Element {
  const { edge, aim, rightward, isFine, onSet, onLineUp } = props;
  const [isPlacing, setIsPlacing] = useState(false);
  const page = (isShown: boolean): string => (isFine && !isShown ? "other-page" : "");
  return (
    <Controls data-aim={JSON.stringify({ edge, ...aim })}>
      {isFine && (
        <button
          type="button"
          class="button square turn-page"
          aria-label={t("board-place")}
          title={t("board-place")}
          aria-pressed={isPlacing}
          onClick={() => setIsPlacing(!isPlacing)}
        >
          <Icon name="slide" />
        </button>
      )}
      <PlacingRow
        class={page(isPlacing)}
        offset={aim.offset}
        rightward={rightward}
        onSlide={(offset) => onSet({ offset })}
        onTurnFlower={props.onTurnFlower}
      />
      <div class={`control-row power-row ${isFine ? "fine" : ""} ${page(!isPlacing)}`}>
        {isFine && <Nudges onNudge={(turn) => onSet({ angle: aim.angle + turn * rightward })} />}
        <PowerMeter
          power={aim.power}
          last={props.lastPower}
          onSet={isFine ? (power) => onSet({ power }) : undefined}
        />
        {onLineUp && (
          <button
            type="button"
            class="button primary line-up"
            onClick={() => {
              onLineUp();
              focusBoard();
            }}
          >
            <Icon name="target" />
            <bdi>{t("board-line-up")}</bdi>
          </button>
        )}
      </div>
      {isFine && (
        <button
          type="button"
          class="button primary strike"
          aria-disabled={!props.mayStrike}
          onClick={props.onStrike}
        >
          <Icon name="strike" />
          <bdi>{t("board-strike")}</bdi>
        </button>
      )}
    </Controls>
  );
}
