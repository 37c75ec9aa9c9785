import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../../shell/icon.tsx";
import { useTitle } from "../../shell/title.ts";
import { Cloth, type ClothProps } from "../felt/cloth.tsx";
import type { Play } from "./play.ts";
import { Racks } from "./racks.tsx";
import "./table-frame.css";

interface FrameProps extends Omit<ClothProps, "scene"> {
  readonly play: Play;
  readonly title: string;
  readonly back: { readonly href: string; readonly label: string };
  /** The buttons along the top. */
  readonly tools: ComponentChildren;
  readonly dock: ComponentChildren;
  /** Beside the table, on a screen with room for it. */
  readonly side: ComponentChildren;
  /** Laid over the centre bets. */
  readonly card?: ComponentChildren;
  readonly children?: ComponentChildren;
}

function Call({ play }: { play: Play }): JSX.Element {
  const { headline, detail, isRefusal } = play.stage.line.value;
  const isTumbling = play.stage.roll.value?.phase === "tumbling";
  return (
    <div class={`call ${isRefusal ? "call-refusal" : ""}`}>
      <p hidden={isTumbling}>
        {headline && <strong>{headline}</strong>} <span>{detail}</span>
      </p>
    </div>
  );
}

/** The table filling the screen, with what goes round it. Play, the lesson and watching share it. */
export function TableFrame({
  play,
  title,
  back,
  tools,
  dock,
  side,
  card,
  children,
  ...cloth
}: FrameProps): JSX.Element {
  useTitle(title);
  const scene = play.scene.value;
  return (
    <main class="craps-room" data-rolling={scene.roll !== undefined}>
      <div class="craps-bar">
        <a class="button quiet square" href={back.href} aria-label={back.label} title={back.label}>
          <Icon name="back" />
        </a>
        <h1>{title}</h1>
        {tools}
      </div>
      <Call play={play} />
      {dock}
      <div class="craps-rail" onClick={() => scene.roll && play.stage.skip()}>
        <Cloth scene={scene} {...cloth} />
        <Racks view={play.stage.view.value} own={scene.seat} />
        {card}
      </div>
      <aside class="craps-side" aria-label="Beside the table">
        {side}
      </aside>
      {children}
    </main>
  );
}
