import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { carrom } from "../../../carrom/index.ts";
import { ok, type Result, type Seat } from "../../../core/index.ts";
import { openTable, mySeats } from "../../../host/api/index.ts";
import type { RecordFile } from "../../../protocol/carrom-record.ts";
import { DeadEnd } from "../../shell/masthead.tsx";
import { route } from "../../shell/router.ts";
import { host } from "../../shell/host.ts";
import { recordNames } from "../game/names.ts";
import { FILE_ADDRESS, openedFile, OpenFile } from "./open-file.tsx";
import { Review } from "./review.tsx";

type FetchedGame = Result<{ file: RecordFile; mayAdvise: boolean; viewer: Seat | undefined }>;

async function fetchGame(tableId: string): Promise<FetchedGame> {
  const table = await openTable(host, "carrom", carrom, tableId);
  if (!table.ok) return table;
  const { view } = table.value;
  const { setup, finished, formerSitters } = view;
  const history = await table.value.history();
  await table.value.close();
  if (!history.ok) return history;
  const file = { record: { setup, entries: history.value }, ...recordNames(view) };
  const viewer = mySeats(view)[0] ?? formerSitters.find(({ mine }) => mine)?.seat;
  return ok({ file, mayAdvise: finished || setup.hints, viewer });
}

function TableReview({ tableId }: { tableId: string }): JSX.Element | null {
  const [game, setGame] = useState<FetchedGame>();
  useEffect(() => void fetchGame(tableId).then(setGame), [tableId]);
  if (!game) return null;
  if (!game.ok) return <DeadEnd title="This game can't be opened">{game.error.message}</DeadEnd>;
  return <Review {...game.value} back={`/carrom/t/${tableId}`} />;
}

export default function ReviewPage(): JSX.Element {
  const [, , id] = route.value.path;
  if (id && id !== FILE_ADDRESS) return <TableReview key={id} tableId={id} />;
  if (id && openedFile.value)
    return <Review file={openedFile.value} back="/carrom/review" mayAdvise />;
  return <OpenFile />;
}
