import { FACES } from "../../../craps/index.ts";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Dice } from "../../../craps/index.ts";
import { DieFace } from "../pieces/dice.tsx";

/** Two taps tell the table what a player's own dice showed. */
export function DiceEntry({ onDice }: { onDice: (dice: Dice) => void }): JSX.Element {
  const [first, setFirst] = useState<number>();
  return (
    <>
      <p class="soft" role="status">
        {first === undefined
          ? "Throw your dice, and tap the first face."
          : `A ${first}. Now tap the second.`}
      </p>
      <div class="sheet-faces">
        {FACES.map((face) => (
          <button
            key={face}
            type="button"
            class="button"
            aria-label={String(face)}
            aria-pressed={face === first}
            onClick={() => (first === undefined ? setFirst(face) : onDice([first, face]))}
          >
            <DieFace face={face} />
          </button>
        ))}
      </div>
    </>
  );
}
