import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { betWords, spotsOf } from "../../../craps/index.ts";
import type { Layout, MatName, Shape } from "../layout/areas.ts";
import { feltLayout, shapeFor } from "../layout/felts.ts";
import { MAT_TITLES, matLayout } from "../layout/mats.ts";
import { planOf } from "../layout/plan.ts";
import { Felt, type Hands } from "./felt.tsx";
import type { Scene } from "./scene.ts";

function useShape(cloth: RefObject<HTMLElement | null>): Shape | undefined {
  const [shape, setShape] = useState<Shape>();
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
  readonly scene: Scene;
  readonly hands?: Hands | undefined;
  readonly lit?: readonly string[] | undefined;
  /** The mat that lies over the felt. */
  readonly mat?: { readonly name: MatName; readonly onClose: () => void } | undefined;
}

function Mat({
  felt,
  name,
  onClose,
  scene,
  hands,
}: ClothProps & { felt: Layout; name: MatName; onClose: () => void }): JSX.Element {
  const { rules } = scene.state;
  const layout = useMemo(
    () => matLayout(name, felt, spotsOf(rules).map(betWords)),
    [name, felt, rules],
  );
  const done = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const door = document.querySelector<HTMLElement>(`[data-mat=${name}]`);
    done.current?.focus();
    // The door takes no focus until the felt under the mat has come back to life.
    return () => queueMicrotask(() => document.activeElement === document.body && door?.focus());
  }, [name]);
  return (
    <div
      role="group"
      aria-label={MAT_TITLES[name]}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <Felt class="mat" layout={layout} scene={scene} hands={hands}>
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
export function Cloth({ scene, hands, lit, mat }: ClothProps): JSX.Element {
  const cloth = useRef<HTMLDivElement>(null);
  const shape = useShape(cloth);
  const { rules } = scene.state;
  const felt = useMemo(() => shape && feltLayout(shape, planOf(rules)), [shape, rules]);
  return (
    <div ref={cloth} class="cloth" role="group" aria-label="The felt">
      {felt && (
        <Felt layout={felt} scene={scene} hands={hands} lit={lit} inert={mat !== undefined} />
      )}
      {felt && mat && <Mat felt={felt} {...mat} scene={scene} hands={hands} />}
    </div>
  );
}
