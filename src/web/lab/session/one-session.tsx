import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { Icon } from "../../shell/icon.tsx";
import type { FilledRequest } from "../draft.ts";
import { type Tracer, Traces } from "./traces.tsx";

export function OneSession({ request }: { request: FilledRequest }): JSX.Element {
  const [rerolls, setRerolls] = useState(0);
  const tracer = useCallback<Tracer>(
    (lab, strategy) => lab.traceStrategy(strategy, { ...request, seed: request.seed + rerolls }),
    [request, rerolls],
  );
  return (
    <>
      <p class="lab-notice lab-plain">
        Check that it does what you meant. The result is mostly luck.
        <button type="button" class="button" onClick={() => setRerolls(rerolls + 1)}>
          <Icon name="repeat" /> Other dice
        </button>
      </p>
      <Traces strategies={request.strategies} tracer={tracer} />
    </>
  );
}
