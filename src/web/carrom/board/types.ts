import type { JSX } from "preact";
import type { Coin, CoinColour, Edge, Point, Rest, Strike } from "../../../carrom/index.ts";
import type { Words } from "../../../words/index.ts";

/** A stroke being lined up, as its player sees it. Plain data, so it can be sent to a friend. */
export interface Aim {
  /** Millimetres to the right of the middle of the base line. */
  readonly offset: number;
  /** Radians anticlockwise from straight ahead. */
  readonly angle: number;
  /** From 0 to 1. */
  readonly power: number;
}

/**
 * What is added to the three aim lines: nothing; the ghost striker, its rebound and the struck
 * coin's first slide; or, as a handicap, two more slides of each as well.
 */
export type Guide = boolean | "long";

/** The user lines up a stroke and plays it. */
export interface StrikeTask {
  readonly kind: "strike";
  readonly edge: Edge;
  readonly guide: Guide;
  /** The player's coins, if they have a colour. The teaching hand goes for one. */
  readonly colour?: CoinColour;
  /** Marked coins, which the hand goes for before those. */
  readonly targets?: readonly Point[];
  /** A stroke to point out. The user may take it up. */
  readonly hint?: Strike;
  /** The hint was taken up and the aim has since moved, so its chance no longer holds. */
  readonly onHintLeft?: () => void;
  /** A stroke to start from, ready to be nudged and played. */
  readonly preset?: Strike;
  /** A stroke that is being taught. The striker starts at its place, and the teaching hand shows it. */
  readonly example?: Strike;
  /** Says why a stroke would be a foul, if it would. */
  readonly foul?: (strike: Strike) => Words | undefined;
  readonly onStrike: (strike: Strike) => void;
  /** Called at most ten times a second. */
  readonly onAim?: (aim: Aim) => void;
  /** Given while the flower may be turned. Called with each step, in radians anticlockwise. */
  readonly onTurnFlower?: (step: number) => void;
}

/** Someone else has the striker. It glides to each new aim. */
export interface WatchTask {
  readonly kind: "watch";
  readonly edge: Edge;
  readonly guide: Guide;
  readonly aim?: Aim;
  readonly hint?: Strike;
  /** Given while a computer thinks. A tap calls it, and hurries the stroke that follows. */
  readonly onHurry?: () => void;
}

/** The user puts a due back on the board. */
export interface DueTask {
  readonly kind: "due";
  readonly colour: CoinColour;
  readonly suggestion: Point;
  readonly isLegal: (place: Point) => boolean;
  readonly onPlace: (place: Point) => void;
}

/** The user moves pieces about, or takes them off. */
export interface ArrangeTask {
  readonly kind: "arrange";
  readonly onArrange: (pieces: Coin[]) => void;
}

export type Task = StrikeTask | WatchTask | DueTask | ArrangeTask;

/** A stroke to show, from the board's `pieces`. It plays once for each `strike` object. */
export interface Playback {
  readonly strike: Strike;
  /** Where everything comes to rest, with the coins in the order of `pieces`. */
  readonly rested: { readonly coins: readonly Rest[]; readonly striker: Rest };
  /** First slides the striker into place and takes aim, as a computer or a replay should. */
  readonly windUp?: { readonly edge: Edge; readonly guide: Guide };
  /** 1 is real time, and less is slow motion. It may change while the stroke plays. */
  readonly pace?: number;
  /** A coin has sunk out of sight, so its tray may show it. */
  readonly onPocket?: (colour: CoinColour) => void;
  /** The user tapped the board, which runs the stroke faster by itself. */
  readonly onHurry?: () => void;
  /** Everything has stopped, or the user skipped. The last frame stays until `playback` changes. */
  readonly onEnd: () => void;
}

/** A name on the frame. */
export interface NamePlate {
  readonly edge: Edge;
  readonly name: string;
  /** Highlighted, as for the player on turn. */
  readonly isLit: boolean;
  /** Its player sits at that edge of the screen, so at the far edge it stays upside down. */
  readonly facesEdge?: boolean;
}

export interface BoardProps {
  /** The pieces at rest. A change is animated: moved pieces glide and new ones drop in. */
  readonly pieces: readonly Coin[];
  /** The edge drawn nearest to the user. The board turns when it changes. */
  readonly bottom?: Edge;
  /** What the user may do. It waits while there is a `playback`. */
  readonly task?: Task;
  readonly playback?: Playback;
  readonly plates?: readonly NamePlate[];
  /** The centres of the pockets to mark as those where the queen may be covered. */
  readonly coverPockets?: readonly Point[];
  /** Something drawn under the pieces, which turns with the board, and the same in words. */
  readonly marks?: { readonly picture: JSX.Element; readonly words: string };
}
