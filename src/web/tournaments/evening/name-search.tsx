// Finding a name in a long list.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { nameKey } from "../../../host/api/index.ts";
import { type EntrantId, teamName, type TournamentState } from "../../../tournament/index.ts";
import { t } from "../../language/words.ts";

/** So many entrants are found by eye. */
const FEW = 12;

interface NameSearch {
  readonly field: JSX.Element | null;
  readonly isSearching: boolean;
  readonly finds: (entrant: EntrantId | null) => boolean;
}

/** Latin letters lose their accents, so that "zoe" finds Zoë. */
function searchKey(text: string): string {
  return nameKey(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
}

export function useNameSearch({ entrants }: TournamentState): NameSearch {
  const [typed, setTyped] = useState("");
  const isOffered = entrants.length > FEW;
  const wanted = isOffered ? searchKey(typed) : "";
  const isSearching = wanted !== "";
  const keys = useMemo(
    () =>
      isSearching
        ? entrants.map(({ names, removed }) => (removed ? "" : searchKey(teamName(names))))
        : [],
    [entrants, isSearching],
  );
  const field = isOffered ? (
    <>
      <input
        class="club-search"
        type="search"
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        aria-label={t("club-find")}
        placeholder={t("club-find")}
        autocomplete="off"
      />
      {isSearching && !keys.some((key) => key.includes(wanted)) && (
        <p class="soft" role="status">
          {t("club-not-found")}
        </p>
      )}
    </>
  ) : null;
  return {
    field,
    isSearching,
    finds: (id) => !isSearching || (id !== null && keys[id]!.includes(wanted)),
  };
}
