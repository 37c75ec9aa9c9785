import type { ComponentChildren, JSX } from "preact";

interface ChoiceProps {
  group: string;
  isChosen: boolean;
  choose: () => void;
  children: ComponentChildren;
}

/** A radio button that fills its tile. */
export function Choice({ group, isChosen, choose, children }: ChoiceProps): JSX.Element {
  return (
    <label class="club-choice">
      <input type="radio" name={group} checked={isChosen} onChange={choose} />
      {children}
    </label>
  );
}
