import type { JSX } from "preact";
import { listed } from "../../../core/index.ts";
import { draftOf, hashOf, type LabDraft } from "../draft.ts";
import { savedDrafts } from "../use-draft.ts";

/** What was written here before a link, or another tab, brought a different question. */
export function EarlierQuestions({ draft }: { draft: LabDraft }): JSX.Element | null {
  const others = savedDrafts()
    .map(draftOf)
    .filter((other) => hashOf(other) !== hashOf(draft));
  if (others.length === 0) return null;
  return (
    <details class="lab-more">
      <summary>Your other questions</summary>
      <div class="row">
        {others.map((other, index) => (
          <a key={index} class="button quiet lab-chip" href={`/lab#${hashOf(other)}`}>
            {listed(other.strategies.map(({ name }) => name))}
          </a>
        ))}
      </div>
    </details>
  );
}
