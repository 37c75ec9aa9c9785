import type { ComponentChildren, JSX } from "preact";
import type { CoinColour } from "../../../carrom/index.ts";
import { CoinPicture } from "../board/index.ts";
import { useFit } from "./fit.ts";

interface FrameHeadingProps {
  /** The player's coins, if they have a colour. */
  readonly colour: CoinColour | undefined;
  readonly title: string;
  readonly children?: ComponentChildren;
}

/** The strip of a screen with no score: a coin, a title, and a few words beside it. */
export function FrameHeading({ colour, title, children }: FrameHeadingProps): JSX.Element {
  const heading = useFit<HTMLDivElement>();
  return (
    <div ref={heading} class="frame-heading">
      {colour && <CoinPicture colour={colour} />}
      <h1>{title}</h1>
      <p class="soft whole">{children}</p>
    </div>
  );
}
