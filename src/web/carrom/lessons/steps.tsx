import type { JSX } from "preact";
import { LESSON_STEPS } from "../../../carrom/index.ts";
import { t } from "../../language/words.ts";
import { Icon } from "../../shell/icon.tsx";
import "./steps.css";

interface StepStarsProps {
  readonly passed: readonly number[];
  /** The step that is on the board. */
  readonly current?: number;
}

/** A star for each of a lesson's positions, filled once it is passed. */
export function StepStars({ passed, current }: StepStarsProps): JSX.Element {
  const count = LESSON_STEPS;
  const steps = Array.from({ length: count }, (_, step) => step);
  const words = [
    ...(current === undefined ? [] : [t("lesson-step-of", { step: current + 1, count })]),
    t("lesson-steps-passed", { passed: steps.filter((it) => passed.includes(it)).length, count }),
  ];
  return (
    <span class="step-stars" role="img" aria-label={words.join(" ")}>
      {steps.map((step) => (
        <span key={step} data-passed={passed.includes(step)} data-current={step === current}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
