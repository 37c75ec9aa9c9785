// The buttons at the foot of the panel, and the score sheet that one of them opens.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type CarromState,
  type GameSheet,
  type NameOf,
  replayOffer,
  sidesOf,
} from "../../../carrom/index.ts";
import type { Table } from "../../../host/api/index.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { host } from "../../shell/host.ts";
import { Icon } from "../../shell/icon.tsx";
import { succeeded } from "../../shell/messages.tsx";
import { useView } from "../../shell/use-table.ts";
import { CoinPicture } from "../board/index.ts";
import { namesThroughout, teamName } from "./wording.ts";

interface SheetProps {
  state: CarromState;
  nameOf: NameOf;
}

function GameTable({
  state,
  nameOf,
  game,
  number,
}: SheetProps & { game: GameSheet; number: number }): JSX.Element {
  return (
    <table class="game-sheet">
      {state.setup.rules.games > 1 && <caption>Game {number}</caption>}
      <thead>
        <tr>
          <th scope="col">Board</th>
          <th scope="col">Break</th>
          {sidesOf(state.setup).map((side) => (
            <th key={side} scope="col">
              {teamName(state, side, nameOf)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {game.boards.map(({ breaker, winner, points, queen }, index) => (
          <tr key={index}>
            <th scope="row">{index + 1}</th>
            <td>{nameOf(breaker)}</td>
            {sidesOf(state.setup).map((side) => (
              <td key={side}>
                {queen === side && (
                  <span role="img" aria-label="Covered the queen">
                    <CoinPicture colour="queen" />
                  </span>
                )}{" "}
                {winner === side ? points[side] : "–"}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            Total
          </th>
          {sidesOf(state.setup).map((side) => (
            <td key={side}>{game.scores[side]}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

function ScoreSheet(props: SheetProps): JSX.Element {
  const { earlierGames, game } = props.state.match;
  return (
    <>
      {[...earlierGames, game].map((sheet, index) => (
        <GameTable key={index} {...props} game={sheet} number={index + 1} />
      ))}
    </>
  );
}

interface ActionsProps {
  table: Table<"carrom">;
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
          <ScoreSheet state={state} nameOf={namesThroughout(table.view)} />
        </Dialog>
      )}
    </div>
  );
}
