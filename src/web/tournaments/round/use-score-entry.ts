// Typing a match's score, and saving it.
import { useRef, useState } from "preact/hooks";
import { z } from "../../../protocol/zod.ts";
import {
  describeVerdict,
  MAX_MATCH_SCORE,
  namesIn,
  type TournamentMatch,
} from "../../../tournament/index.ts";
import { phrase } from "../../../words/index.ts";
import { numeral } from "../../language/words.ts";
import { succeeded, toast } from "../../shell/messages.tsx";
import { recall, remember } from "../../shell/remembered.ts";
import { ask, sendChange, type TournamentTable } from "../evening/changes.tsx";
import { isPlausible, readScores, type TypedScores } from "./typed-scores.ts";

const KEY = "tournaments.typing";
const MOST_KEPT = 20;
const keptSchema = z.array(z.tuple([z.string(), z.tuple([z.string(), z.string()])]));

/** What is typed and not yet saved. It outlasts a search, another tab of the page, and a reload. */
const unsaved = new Map<string, TypedScores>(keptSchema.safeParse(recall(KEY)).data);

function keep(key: string, typed: TypedScores | undefined): void {
  unsaved.delete(key);
  if (typed) unsaved.set(key, typed);
  remember(KEY, [...unsaved].slice(-MOST_KEPT));
}

export interface ScoreEntry {
  readonly typed: TypedScores;
  readonly isUnsaved: boolean;
  readonly isSaving: boolean;
  readonly type: (side: 0 | 1, text: string) => void;
  /** What is in the boxes at this moment, which may be ahead of `typed`. */
  readonly isComplete: () => boolean;
  readonly discard: () => void;
  /** Whether it was saved. Asking twice saves once. */
  readonly save: () => Promise<boolean>;
}

export function useScoreEntry(table: TournamentTable, match: TournamentMatch): ScoreEntry {
  const { id, verdict } = match;
  // A result that comes from elsewhere is never hidden by what was typed before it.
  const key = JSON.stringify([table.view.id, id, verdict]);
  const saved: TypedScores =
    verdict && "scores" in verdict
      ? [numeral(verdict.scores[0]), numeral(verdict.scores[1])]
      : ["", ""];
  const [, setEdits] = useState(0);
  const redraw = (): void => setEdits((edits) => edits + 1);
  const saving = useRef<Promise<boolean> | null>(null);
  const current = (): TypedScores => unsaved.get(key) ?? saved;

  function set(typed: TypedScores | undefined): void {
    keep(key, typed?.every((text, side) => text === saved[side]) ? undefined : typed);
    redraw();
  }

  async function send(typed: TypedScores): Promise<boolean> {
    const scores = readScores(typed);
    if (!scores) {
      const isHalf = typed.some((text) => text.trim() === "");
      toast(
        isHalf
          ? phrase("club-both-scores")
          : phrase("tourney-bad-score", { most: MAX_MATCH_SCORE }),
      );
      return false;
    }
    const { state, setup } = table.view;
    const result = describeVerdict(namesIn(state, match), { scores });
    const doubt = { text: phrase("club-odd-score", { result }), action: phrase("save") };
    if (!isPlausible(scores, setup.game.rules) && !(await ask(doubt))) return false;
    const sent = await sendChange(table, { type: "score", match: id, scores });
    // After a refusal the figures stay, to be put right or sent again, unless that can't help.
    const isFixed = sent?.ok === false && sent.error.code === "already-advanced";
    if (sent === null || succeeded(sent) || isFixed) set(undefined);
    return sent?.ok ?? false;
  }

  async function save(): Promise<boolean> {
    if (!unsaved.has(key)) return true;
    saving.current ??= send(current()).finally(() => {
      saving.current = null;
      redraw();
    });
    redraw();
    return saving.current;
  }

  return {
    typed: current(),
    isUnsaved: unsaved.has(key),
    isSaving: saving.current !== null,
    type: (side, text) => set(side === 0 ? [text, current()[1]] : [current()[0], text]),
    isComplete: () => readScores(current()) !== null,
    discard: () => set(undefined),
    save,
  };
}
