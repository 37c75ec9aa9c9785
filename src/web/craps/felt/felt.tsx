import type { ComponentChildren, JSX } from "preact";
import {
  betOn,
  betTitle,
  betWords,
  checkSpot,
  dollars,
  isWorking,
  positionOf,
  spotAt,
  spotsOf,
  TABLES,
  type BetPosition,
  type Spot,
} from "../../../craps/index.ts";
import type { BetArea, MatTab, FeltLayout, MatName } from "../layout/areas.ts";
import { MAT_TITLES } from "../layout/felts.ts";
import { atBox, atPoint } from "../layout/geometry.ts";
import { SETTLE_MS, TUMBLE_MS, type FeltState } from "./felt-state.ts";
import { Pieces } from "./pieces.tsx";
import { pilesOn, type Pile, type PileHolder } from "./piles.ts";
import { Lines, MatTabPrint, Print } from "./print.tsx";
import "./cloth.css";
import "./felt.css";

const DIRECTIONS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** Straying sideways counts for this much more than going further. */
const STRAY = 3;

/** Lets the arrow keys move the focus across the felt, to the nearest button that way. */
function moveFocus(event: KeyboardEvent, felt: HTMLElement): void {
  const [dx, dy] = DIRECTIONS.get(event.key) ?? [];
  if (dx === undefined || dy === undefined || !(event.target instanceof Element)) return;
  const from = event.target.getBoundingClientRect();
  const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
  const ahead = [...felt.querySelectorAll("button")].flatMap((button) => {
    const to = button.getBoundingClientRect();
    const along = dx * (to.x + to.width / 2 - x) + dy * (to.y + to.height / 2 - y);
    const gapX = Math.max(to.left - x, x - to.right, 0);
    const gapY = Math.max(to.top - y, y - to.bottom, 0);
    const [near, aside] = dx === 0 ? [gapY, gapX] : [gapX, gapY];
    return along > 1 ? { button, cost: near + STRAY * aside } : [];
  });
  event.preventDefault();
  ahead.toSorted((a, b) => a.cost - b.cost)[0]?.button.focus();
}

/** What the player does on the felt. The felt doesn't check whether it is allowed. */
export interface FeltHandlers {
  onArea(spot: Spot): void;
  /** `area` is the bet that a tap there would make if it were empty. */
  onStack(area: Spot, held: readonly Spot[], button: HTMLElement): void;
  onOpenMat(mat: MatName): void;
  /** The pointer or the focus has come to an area, or to the player's chips. */
  onHover(spots: readonly Spot[]): void;
}

/** Every bet that any table prints, by its words. */
const SPOTS = new Map(
  Object.values(TABLES).flatMap((rules) => spotsOf(rules).map((spot) => [betWords(spot), spot])),
);

interface FeltProps {
  readonly layout: FeltLayout;
  readonly feltState: FeltState;
  /** Without handlers the felt is only a picture. */
  readonly handlers?: FeltHandlers | undefined;
  /** Bets whose areas are lit. */
  readonly lit?: readonly string[] | undefined;
  readonly class?: string;
  readonly inert?: boolean;
  readonly children?: ComponentChildren;
}

interface FeltPartProps extends FeltProps {
  readonly position: BetPosition;
  /** The player's own chips here. */
  readonly held: readonly Pile[];
}

function heldText(position: BetPosition, held: readonly Pile[]): string {
  return held
    .map(
      ({ bet }) =>
        `${betTitle(bet)}, ${dollars(bet.amount)}${isWorking(position, bet) ? "" : ", off"}`,
    )
    .join("; ");
}

function AreaButton({
  area,
  layout,
  handlers,
  lit,
  position,
  held,
}: FeltPartProps & { area: BetArea }): JSX.Element | null {
  const spot = SPOTS.get(area.bet);
  if (!spot) return null;
  const { box, bend, style } = area;
  const Tag = handlers ? "button" : "div";
  const spots = held.map(({ bet }) => spotAt(bet.kind, bet.number));
  const isCovered = held.length > 0 && !area.spot;
  const classes = [
    "area",
    style && `area-${style}`,
    bend && "area-bent",
    area.spot && held.length > 0 && "area-beside",
    isCovered && "area-covered",
    style === "numeral" && spot.number === position.puck.point && "area-point",
    lit?.includes(area.bet) && "area-lit",
    checkSpot(position.rules, spot) && "area-closed",
  ];
  const stack = handlers && {
    "aria-label": `Your chips: ${heldText(position, held)}`,
    "aria-haspopup": "dialog" as const,
    onClick: ({ currentTarget }: { currentTarget: HTMLElement }) =>
      handlers.onStack(spot, spots, currentTarget),
    onPointerEnter: () => handlers.onHover(spots),
    onFocus: () => handlers.onHover(spots),
  };
  const control = handlers && {
    "aria-label": betTitle(spot),
    onClick: () => handlers.onArea(spot),
    onPointerEnter: () => handlers.onHover([spot]),
    onFocus: () => handlers.onHover([spot]),
    ...(isCovered && stack),
  };
  const print = (
    <Print
      area={area}
      spot={spot}
      rules={position.rules}
      marks={betOn(position.bets, spot)?.marks}
    />
  );
  return (
    <>
      <Tag
        class={classes.filter(Boolean).join(" ")}
        style={atBox(box)}
        data-bet={area.bet}
        {...control}
      >
        {bend && (
          <>
            <svg
              class="area-bend"
              style={atPoint({ x: 0, y: 0 }, box)}
              viewBox={`0 0 ${layout.width} ${layout.height}`}
              preserveAspectRatio="none"
              aria-hidden="true"
            >
              <path d={bend.outline} />
            </svg>
            <span class="area-arm" style={atBox(bend.arm, box)} aria-hidden="true">
              {print}
            </span>
          </>
        )}
        {print}
      </Tag>
      {stack && area.spot && held.length > 0 && (
        <button type="button" class="stack-handle" style={atPoint(area.spot)} {...stack} />
      )}
    </>
  );
}

function MatTabButton({
  tab,
  handlers,
  position,
  held,
}: FeltPartProps & { tab: MatTab }): JSX.Element {
  const Tag = handlers ? "button" : "div";
  const control = handlers && {
    "aria-label": [MAT_TITLES[tab.mat], heldText(position, held)].filter(Boolean).join(": "),
    onClick: () => handlers.onOpenMat(tab.mat),
  };
  const closed = position.rules.layout === "classic" ? "area-closed" : "";
  return (
    <Tag
      class={`area area-mat-tab ${closed}`}
      style={atBox(tab.box)}
      data-mat={tab.mat}
      {...control}
    >
      <MatTabPrint mat={tab.mat} />
    </Tag>
  );
}

/** A layout printed on the cloth, with whatever is on it. It fills the nearest `.cloth`. */
export function Felt(props: FeltProps): JSX.Element {
  const { layout, feltState, children, inert } = props;
  const piles = pilesOn(layout, feltState.state, feltState.seat);
  const position = positionOf(feltState.state, feltState.seat ?? -1);
  const partAt = (holder: PileHolder): FeltPartProps => ({
    ...props,
    position,
    held: piles.filter((pile) => pile.holder === holder && pile.seat === feltState.seat),
  });
  const measures = {
    "--width": layout.width,
    "--height": layout.height,
    "--tumble": `${TUMBLE_MS}ms`,
    "--settle": `${SETTLE_MS}ms`,
  };
  return (
    <div
      class={`felt felt-${layout.shape} ${props.class ?? ""}`}
      style={measures}
      inert={inert}
      onKeyDown={(event) => moveFocus(event, event.currentTarget)}
    >
      {children}
      {layout.areas.map((area, at) => (
        <AreaButton key={at} area={area} {...partAt(area)} />
      ))}
      {layout.matTabs.map((tab) => (
        <MatTabButton key={tab.mat} tab={tab} {...partAt(tab)} />
      ))}
      <Lines layout={layout} rules={position.rules} />
      <Pieces layout={layout} feltState={feltState} piles={piles} />
    </div>
  );
}
