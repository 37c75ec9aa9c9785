// Finds the game to review: at a table, or in a file that the user opens.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { carrom } from "../../../carrom/index.ts";
import { ok, type Refusal, type Result } from "../../../core/index.ts";
import { mySeats, openTable, seatsAt } from "../../../host/api/index.ts";
import {
  readRecordFile,
  RECORD_FILE_LIMIT,
  type RecordFile,
  writeRecordFile,
} from "../../../protocol/carrom-record.ts";
import { refuseWith } from "../../../words/index.ts";
import { PastGames } from "../../home/past-games.tsx";
import { say, t } from "../../language/words.ts";
import { BackLink } from "../../shell/back-link.tsx";
import { host } from "../../shell/host.ts";
import { DeadEnd, Masthead } from "../../shell/masthead.tsx";
import { rememberedPerTab } from "../../shell/remembered.ts";
import { navigate, route } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import BoardPicture from "../board/picture.tsx";
import { namesAtEntry, recordNames } from "../game/wording.ts";
import { Review, type ReviewProps } from "./review.tsx";
import "./review.css";

const FILE_ADDRESS = "file";

/** In characters. A longer record would fill the browser's storage, so it isn't kept for a reload. */
const LONGEST_KEPT = 1_500_000;

const keptText = rememberedPerTab("carrom.opened-record", "");

function recallFile(): RecordFile | undefined {
  const read = readRecordFile(new TextEncoder().encode(keptText.peek()));
  return read.ok ? read.value : undefined;
}

const openedFile = signal(recallFile());

async function read(file: File): Promise<Result<RecordFile>> {
  // One byte over the limit is enough for the reader to refuse it.
  const bytes = await file
    .slice(0, RECORD_FILE_LIMIT + 1)
    .arrayBuffer()
    .catch(() => undefined);
  return bytes
    ? readRecordFile(new Uint8Array(bytes))
    : refuseWith("unreadable", "file-unreadable");
}

function OpenFile(): JSX.Element {
  const [problem, setProblem] = useState<{ file: string; refusal: Refusal }>();
  useTitle(t("review-open-tab"));

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const result = await read(file);
    if (!result.ok) return setProblem({ file: file.name, refusal: result.error });
    const text = writeRecordFile(result.value);
    // Emptied first, so that if this file can't be stored, a reload doesn't show the previous one.
    keptText.value = "";
    if (text.length <= LONGEST_KEPT) keptText.value = text;
    openedFile.value = result.value;
    navigate(`/carrom/review/${FILE_ADDRESS}`);
  }

  return (
    <>
      <Masthead />
      <main
        class="page review-open"
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          void open(event.dataTransfer?.files[0]);
        }}
      >
        <div class="stack">
          <BackLink fallback="/carrom" class="button quiet page-back" />
          <h1>{t("review-open-title")}</h1>
          <PastGames />
          <p class="soft">{t("review-open-about")}</p>
          <label class="button primary file-button">
            {t("review-choose")}
            <input
              type="file"
              class="visually-hidden"
              accept=".json,application/json"
              onChange={async ({ currentTarget: input }) => {
                await open(input.files?.[0]);
                input.value = "";
              }}
            />
          </label>
          <p class="bad" role="alert">
            {problem && t("review-bad-file", { file: problem.file, problem: say(problem.refusal) })}
          </p>
        </div>
        <BoardPicture />
      </main>
    </>
  );
}

type FetchedGame = Result<Omit<ReviewProps, "back">>;

async function fetchGame(tableId: string): Promise<FetchedGame> {
  const table = await openTable(host, "carrom", carrom, tableId);
  if (!table.ok) return table;
  const { view } = table.value;
  const { setup, formerSitters } = view;
  const history = await table.value.history();
  await table.value.close();
  if (!history.ok) return history;
  const file = { record: { setup, entries: history.value }, ...recordNames(view) };
  const viewer = mySeats(view)[0] ?? formerSitters.find(({ mine }) => mine)?.seat;
  return ok({
    file,
    names: (entryNumber) => namesAtEntry(view, entryNumber),
    seats: (entryNumber) => seatsAt(view, entryNumber),
    viewer,
  });
}

function TableReview({ tableId }: { tableId: string }): JSX.Element | null {
  const [game, setGame] = useState<FetchedGame>();
  useEffect(() => void fetchGame(tableId).then(setGame), [tableId]);
  if (!game) return null;
  if (!game.ok) return <DeadEnd title={t("review-no-game")}>{say(game.error)}</DeadEnd>;
  return <Review {...game.value} back={`/carrom/t/${tableId}`} />;
}

export default function ReviewPage(): JSX.Element {
  const [, , id] = route.value.path;
  if (id && id !== FILE_ADDRESS) return <TableReview key={id} tableId={id} />;
  if (id && openedFile.value) return <Review file={openedFile.value} back="/carrom/review" />;
  return <OpenFile />;
}
