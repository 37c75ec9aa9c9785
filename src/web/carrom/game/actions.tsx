import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { replayOffer, type CarromState } from "../../../carrom/index.ts";
import { namesOf } from "../../friends/sitters.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icon.tsx";
import { succeeded } from "../../shell/messages.tsx";
import { host } from "../../shell/host.ts";
import { useView } from "../../shell/use-table.ts";
import { ScoreSheet } from "./score-sheet.tsx";
import type { CarromTable } from "./types.ts";

interface ActionsProps {
  table: CarromTable;
  state: CarromState;
  yourTurn: boolean;
  /** The player's stroke is on its way to the host. */
  isSending: boolean;
  onHint: () => void;
}

export function Actions({ table, state, yourTurn, isSending, onHint }: ActionsProps): JSX.Element {
  const [isSheetOpen, setSheetOpen] = useState(false);
  const { seats, shared, id: tableId, nextTable } = useView(table);
  const { setup, phase, board, match } = state;
  const isUnplayed =
    board.flowerTurns && match.game.boards.length + match.earlierGames.length === 0;
  const isSeated = seats.some(({ mine }) => mine);
  const mayUndo =
    isSeated && !shared && !nextTable && seats.some(({ kind }) => kind === "computer");
  const undo = async (): Promise<void> =>
    void succeeded(await host.call("undoStroke", { tableId }));
  const replay = async (): Promise<void> =>
    void succeeded(await table.play(board.seat, { type: "replay" }));
  return (
    <div class="game-actions">
      {yourTurn && replayOffer(state) && (
        <button type="button" class="button primary" onClick={replay}>
          Replay the board
        </button>
      )}
      {setup.hints && isSeated && phase !== "over" && (
        <button
          type="button"
          class="button"
          disabled={!yourTurn || phase !== "stroke"}
          onClick={onHint}
        >
          <Icon name="hint" /> Hint
        </button>
      )}
      {mayUndo && (
        <button type="button" class="button" disabled={isUnplayed || isSending} onClick={undo}>
          <Icon name="undo" /> Undo
        </button>
      )}
      {setup.rules.gameBoards > 1 && (
        <button type="button" class="button" onClick={() => setSheetOpen(true)}>
          Score sheet
        </button>
      )}
      {isSheetOpen && (
        <Dialog title="Score sheet" onClose={() => setSheetOpen(false)}>
          <ScoreSheet state={state} nameOf={namesOf(seats)} />
        </Dialog>
      )}
    </div>
  );
}
