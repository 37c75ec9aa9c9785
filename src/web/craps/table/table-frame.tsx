import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../../shell/icon.tsx";
import { useTitle } from "../../shell/title.ts";
import { Cloth, type ClothProps } from "../felt/cloth.tsx";
import type { CrapsController } from "./controller.ts";
import { Racks } from "./racks.tsx";
import "./table-frame.css";

interface TableFrameProps extends Omit<ClothProps, "feltState"> {
  readonly controller: CrapsController;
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

function Call({ controller }: { controller: CrapsController }): JSX.Element {
  const { headline, detail, isRefusal } = controller.presenter.line.value;
  const isTumbling = controller.presenter.roll.value?.phase === "tumbling";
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
  controller,
  title,
  back,
  tools,
  dock,
  side,
  card,
  children,
  ...cloth
}: TableFrameProps): JSX.Element {
  useTitle(title);
  const feltState = controller.feltState.value;
  return (
    <main class="craps-room" data-rolling={feltState.roll !== undefined}>
      <div class="craps-bar">
        <a class="button quiet square" href={back.href} aria-label={back.label} title={back.label}>
          <Icon name="back" />
        </a>
        <h1>{title}</h1>
        {tools}
      </div>
      <Call controller={controller} />
      {dock}
      <div class="craps-rail" onClick={() => feltState.roll && controller.presenter.skip()}>
        <Cloth feltState={feltState} {...cloth} />
        <Racks view={controller.presenter.view.value} own={feltState.seat} />
        {card}
      </div>
      <aside class="craps-side" aria-label="Beside the table">
        {side}
      </aside>
      {children}
    </main>
  );
}
