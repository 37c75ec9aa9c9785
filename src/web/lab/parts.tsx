import type { JSX } from "preact";
import { signedDollars } from "../../craps/index.ts";
import type { Series } from "../shell/chart.tsx";
import type { FilledRequest, LabDraft } from "./draft.ts";

/** What each view of the answers is given. */
export interface LabViewProps {
  /** The question as it was last asked. */
  readonly request: FilledRequest;
  /** The question as it stands in the form. */
  readonly draft: LabDraft;
  readonly edit: (draft: LabDraft) => void;
  /** Changes the question, and asks it. */
  readonly ask: (draft: LabDraft) => void;
}

/** Each strategy has a colour and, since colour alone won't do, a pattern of dashes. */
const LINE_STYLES = [
  { colour: "#f0c36b", dash: [] },
  { colour: "#7cc7ee", dash: [7, 4] },
  { colour: "#f09ab8", dash: [2, 3] },
  { colour: "#9fdc9a", dash: [10, 3, 2, 3] },
  { colour: "#c4adf5", dash: [4, 4] },
  { colour: "#f6ecd9", dash: [14, 4] },
] as const;

export function lineStyleOf(index: number): { colour: string; dash: readonly number[] } {
  return LINE_STYLES[index] ?? LINE_STYLES[0];
}

/** A strategy's line on a chart. */
export function lineOf(index: number): Series {
  const { colour, dash } = lineStyleOf(index);
  return { stroke: colour, width: 2, dash: [...dash] };
}

/** A strategy's name after a sample of its line. */
export function StrategyLabel({ index, name }: { index: number; name: string }): JSX.Element {
  const { colour, dash } = lineStyleOf(index);
  return (
    <span class="lab-named">
      <svg viewBox="0 0 18 4" aria-hidden="true">
        <path d="M0 2h18" stroke={colour} stroke-width="3" stroke-dasharray={dash.join(" ")} />
      </svg>
      <span>{name}</span>
    </span>
  );
}

/** A refusal, less any row of carets: those line up only in a terminal. */
export function Problem({ children }: { children: string }): JSX.Element {
  return (
    <p class="lab-notice lab-problem" role="alert">
      {children.replace(/\n *\^+(?=\n)/g, "")}
    </p>
  );
}

export function Net({ amount }: { amount: number }): JSX.Element {
  return (
    <span class={amount > 0 ? "good" : amount < 0 ? "bad" : "soft"}>{signedDollars(amount)}</span>
  );
}
