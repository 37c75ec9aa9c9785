// Making a change to a tournament, and the questions that it can raise on the way.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Refusal, Result } from "../../../core/index.ts";
import type { Table } from "../../../host/api/index.ts";
import { confirmationOf, type OrganiserMove } from "../../../tournament/index.ts";
import { type Phrase, phrase } from "../../../words/index.ts";
import { say, t } from "../../language/words.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { dismissToast, succeeded } from "../../shell/messages.tsx";

export type TournamentTable = Table<"tournament">;

interface OrganiserQuestion {
  readonly text: Phrase | Refusal;
  readonly action?: Phrase;
  /** Another way on, in place of the change. */
  readonly instead?: { readonly label: Phrase; readonly run: () => unknown };
}

/** The first is on show. Quick typing can raise another before it is answered. */
const questions = signal<readonly (OrganiserQuestion & { answer(isYes: boolean): void })[]>([]);

export function ask(question: OrganiserQuestion): Promise<boolean> {
  return new Promise(
    (answer) => (questions.value = [...questions.peek(), { ...question, answer }]),
  );
}

function answerFirst(isYes: boolean): void {
  const [first, ...rest] = questions.peek();
  questions.value = rest;
  first?.answer(isYes);
}

function dropQuestions(): void {
  while (questions.peek().length > 0) answerFirst(false);
}

export function Questions(): JSX.Element | null {
  useEffect(() => dropQuestions, []);
  const [question] = questions.value;
  if (!question) return null;
  const { text, action = phrase("club-go-ahead"), instead } = question;
  function takeOtherWay(): void {
    answerFirst(false);
    instead?.run();
  }
  return (
    <Dialog title={t("club-sure")} onClose={() => answerFirst(false)}>
      <p>{say(text)}</p>
      {instead && (
        <button type="button" class="button primary" onClick={takeOtherWay}>
          {say(instead.label)}
        </button>
      )}
      <div class="row end">
        <button type="button" class="button" onClick={() => answerFirst(false)} autofocus>
          {t("cancel")}
        </button>
        <button
          type="button"
          class={instead ? "button" : "button primary"}
          onClick={() => answerFirst(true)}
        >
          {say(action)}
        </button>
      </div>
    </Dialog>
  );
}

function questionFor(table: TournamentTable, text: Refusal): OrganiserQuestion {
  if (text.code !== "no-legal-round") return { text };
  const stop = { type: "set-rounds", rounds: table.view.state.rounds.length } as const;
  const instead = { label: phrase("club-stop-here"), run: () => change(table, stop) };
  return { text, action: phrase("club-allow-repeats"), instead };
}

/** The host's last word on a move, or null if the organiser thought better of it. */
export async function sendChange(
  table: TournamentTable,
  move: OrganiserMove,
): Promise<Result<unknown> | null> {
  // What was said of the last change is no longer news.
  dismissToast();
  const played = await table.play(0, move);
  const code = played.ok ? undefined : confirmationOf(played.error);
  if (played.ok || !code) return played;
  if (!(await ask(questionFor(table, played.error)))) return null;
  return sendChange(table, { ...move, confirmed: [...(move.confirmed ?? []), code] });
}

/** Whether the change was made. A refusal is shown. */
export async function change(table: TournamentTable, move: OrganiserMove): Promise<boolean> {
  const sent = await sendChange(table, move);
  return sent !== null && succeeded(sent);
}
