// "A miss" is read as a loss, which it is only for some bets.
import { betsIn, type DraftSteps, isAmong, betsNamedIn, type Lowering, spotsIn } from "./draft.ts";
import { ParseError } from "./tokens.ts";
import { eventsIn, governed, isLosing } from "./tree.ts";

/** A number can be missed without losing, and a don't bet wins when the shooter misses. */
const DOUBTFUL = /^(place|buy|put|hard|lay|dont)/;

export function checkMisses(steps: DraftSteps, { lines }: Lowering): void {
  const spots = spotsIn(betsIn(steps));
  for (const { action, path } of governed(steps)) {
    const text = lines[action.at.line - 1] ?? "";
    if (!/^[^#]*\b(it miss(es|ed)|(after|on) (an? |every |each )?miss)\b/i.test(text)) continue;
    const named = betsNamedIn(path) ?? [];
    const isDoubtful = spots.some((spot) => isAmong(named, spot) && DOUBTFUL.test(spot.kind));
    if (!isDoubtful || !eventsIn(path).some(isLosing)) continue;
    throw new ParseError(
      action.at,
      "A miss could be a loss, or a roll that isn't the number.",
      'Write "when it loses", or count rolls, as in "after 3 rolls without a 6".',
    );
  }
}
