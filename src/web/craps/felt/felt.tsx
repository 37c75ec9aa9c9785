import type { ComponentChildren, JSX } from "preact";
import {
  betOn,
  betTitle,
  betWords,
  checkSpot,
  dollars,
  isWorking,
  positionOf,
  spotsOf,
  TABLES,
  type Position,
  type Spot,
} from "../../../craps/index.ts";
import type { Area, Door, Layout, MatName } from "../layout/areas.ts";
import { MAT_TITLES } from "../layout/mats.ts";
import { moveFocus } from "./arrows.ts";
import { Lines } from "./lines.tsx";
import { Pieces } from "./pieces.tsx";
import { pilesOn, type Home, type Pile } from "./piles.ts";
import { atBox, atPoint } from "./placing.ts";
import { DoorPrint, Print } from "./print.tsx";
import { SETTLE_MS, TUMBLE_MS, type Scene } from "./scene.ts";
import "./cloth.css";
import "./felt.css";

/** What the felt tells of the player's hands. It knows nothing of what they are allowed. */
export interface Hands {
  onArea(spot: Spot): void;
  /** `area` is the bet that a tap there would make if it were empty. */
  onStack(area: Spot, held: readonly Spot[], button: HTMLElement): void;
  onDoor(mat: MatName): void;
  /** The pointer or the focus has come to an area. */
  onLook(spot: Spot): void;
}

/** Every bet that any table prints, by its words. */
const SPOTS = new Map(
  Object.values(TABLES).flatMap((rules) => spotsOf(rules).map((spot) => [betWords(spot), spot])),
);

interface FeltProps {
  readonly layout: Layout;
  readonly scene: Scene;
  /** Without hands the felt is a picture. */
  readonly hands?: Hands | undefined;
  /** Bets whose areas are lit. */
  readonly lit?: readonly string[] | undefined;
  readonly class?: string;
  readonly inert?: boolean;
  readonly children?: ComponentChildren;
}

interface PartProps extends FeltProps {
  readonly position: Position;
  /** The player's own chips here. */
  readonly held: readonly Pile[];
}

function heldText(position: Position, held: readonly Pile[]): string {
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
  hands,
  lit,
  position,
  held,
}: PartProps & { area: Area }): JSX.Element | null {
  const spot = SPOTS.get(area.bet);
  if (!spot) return null;
  const { box, bend, style } = area;
  const Tag = hands ? "button" : "div";
  const spots = held.map(({ bet }) => bet);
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
  const stack = hands && {
    "aria-label": `Your chips: ${heldText(position, held)}`,
    "aria-haspopup": "dialog" as const,
    onClick: ({ currentTarget }: { currentTarget: HTMLElement }) =>
      hands.onStack(spot, spots, currentTarget),
  };
  const control = hands && {
    "aria-label": betTitle(spot),
    onClick: () => hands.onArea(spot),
    onPointerEnter: () => hands.onLook(spot),
    onFocus: () => hands.onLook(spot),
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

function DoorButton({ door, hands, position, held }: PartProps & { door: Door }): JSX.Element {
  const Tag = hands ? "button" : "div";
  const control = hands && {
    "aria-label": [MAT_TITLES[door.mat], heldText(position, held)].filter(Boolean).join(": "),
    onClick: () => hands.onDoor(door.mat),
  };
  const closed = position.rules.layout === "classic" ? "area-closed" : "";
  return (
    <Tag
      class={`area area-door ${closed}`}
      style={atBox(door.box)}
      data-mat={door.mat}
      {...control}
    >
      <DoorPrint mat={door.mat} />
    </Tag>
  );
}

/** A layout printed on the cloth, with whatever is on it. It fills the nearest `.cloth`. */
export function Felt(props: FeltProps): JSX.Element {
  const { layout, scene, children, inert } = props;
  const piles = pilesOn(layout, scene.state, scene.seat);
  const position = positionOf(scene.state, scene.seat ?? -1);
  const partAt = (home: Home): PartProps => ({
    ...props,
    position,
    held: piles.filter((pile) => pile.home === home && pile.seat === scene.seat),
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
      {layout.doors.map((door) => (
        <DoorButton key={door.mat} door={door} {...partAt(door)} />
      ))}
      <Lines layout={layout} rules={position.rules} />
      <Pieces layout={layout} scene={scene} piles={piles} />
    </div>
  );
}
