import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DealerLine } from "./commentary.ts";
import type { CrapsController } from "./controller.ts";

/** What is tried, in turn, until a line fits its room. The last lies over the rail, on a card. */
const FITS = ["whole", "small", "brief", "card"] as const;

/** The dealer's line. It gives way to the table: smaller type first, and then fewer words. */
export function Call({ controller }: { controller: CrapsController }): JSX.Element {
  const line = controller.presenter.line.value;
  const isTumbling = controller.presenter.roll.value?.phase === "tumbling";
  const room = useRef<HTMLDivElement>(null);
  const [tried, setTried] = useState<{ line: DealerLine; step: number }>();
  const step = tried?.line === line ? tried.step : 0;
  useLayoutEffect(() => {
    const { scrollHeight = 0, clientHeight = 0 } = room.current ?? {};
    if (scrollHeight > clientHeight + 1 && step < FITS.length - 1)
      setTried({ line, step: step + 1 });
  }, [line, step, isTumbling]);
  const { headline, detail, brief = detail, isRefusal } = line;
  return (
    <div ref={room} class={`call ${isRefusal ? "call-refusal" : ""}`} data-fit={FITS[step]}>
      <p hidden={isTumbling}>
        {headline && <strong>{headline}</strong>}{" "}
        <span>{step < FITS.indexOf("brief") ? detail : brief}</span>
      </p>
    </div>
  );
}
