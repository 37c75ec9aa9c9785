import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { betWords, spotsOf } from "../../../craps/index.ts";
import type { FeltLayout, MatName, FeltShape } from "../layout/areas.ts";
import { feltLayout, feltOptionsOf, MAT_TITLES, matLayout, shapeFor } from "../layout/felts.ts";
import type { FeltState } from "./felt-state.ts";
import { Felt, type FeltHandlers } from "./felt.tsx";

function useShape(cloth: RefObject<HTMLElement | null>): FeltShape | undefined {
  const [shape, setShape] = useState<FeltShape>();
  useLayoutEffect(() => {
    const element = cloth.current;
    if (!element) return undefined;
    const measure = (): void => setShape(shapeFor(element.clientWidth, element.clientHeight));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [cloth]);
  return shape;
}

export interface ClothProps {
  readonly feltState: FeltState;
  readonly handlers?: FeltHandlers | undefined;
  readonly lit?: readonly string[] | undefined;
  /** The mat that lies over the felt. */
  readonly mat?: { readonly name: MatName; readonly onClose: () => void } | undefined;
}

function Mat({
  felt,
  name,
  onClose,
  feltState,
  handlers,
}: ClothProps & { felt: FeltLayout; name: MatName; onClose: () => void }): JSX.Element {
  const { rules } = feltState.state;
  const layout = useMemo(
    () => matLayout(name, felt, spotsOf(rules).map(betWords)),
    [name, felt, rules],
  );
  const done = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const tab = document.querySelector<HTMLElement>(`[data-mat=${name}]`);
    done.current?.focus();
    // The tab can't take the focus until the felt under the mat is no longer inert.
    return () => queueMicrotask(() => document.activeElement === document.body && tab?.focus());
  }, [name]);
  return (
    <div
      role="group"
      aria-label={MAT_TITLES[name]}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <Felt class="mat" layout={layout} feltState={feltState} handlers={handlers}>
        <div class="mat-head">
          <h2>{MAT_TITLES[name]}</h2>
          <button ref={done} type="button" class="button" onClick={onClose}>
            Done
          </button>
        </div>
      </Felt>
    </div>
  );
}

/** The felt, printed to suit the room that it is given. */
export function Cloth({ feltState, handlers, lit, mat }: ClothProps): JSX.Element {
  const cloth = useRef<HTMLDivElement>(null);
  const shape = useShape(cloth);
  const { rules } = feltState.state;
  const felt = useMemo(() => shape && feltLayout(shape, feltOptionsOf(rules)), [shape, rules]);
  return (
    <div ref={cloth} class="cloth" role="group" aria-label="The felt">
      {felt && (
        <Felt
          layout={felt}
          feltState={feltState}
          handlers={handlers}
          lit={lit}
          inert={mat !== undefined}
        />
      )}
      {felt && mat && <Mat felt={felt} {...mat} feltState={feltState} handlers={handlers} />}
    </div>
  );
}
