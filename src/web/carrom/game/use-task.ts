// Connects the board to the table: what the user may do now, and what each gesture sends.
import { useEffect, useRef, useState } from "preact/hooks";
import {
  type CarromState,
  type Coin,
  colourOf,
  edgeOf,
  handicapOf,
  sideOf,
  foulWarning,
  isDuePlace,
  type Point,
  replayOffer,
  seatToMove,
  strikerAt,
  suggestedDuePlace,
  toEdge,
  turnCoins,
} from "../../../carrom/index.ts";
import type { Result, Seat } from "../../../core/index.ts";
import type { Table } from "../../../host/api/index.ts";
import { host } from "../../shell/host.ts";
import { succeeded } from "../../shell/messages.tsx";
import type { Aim, Guide, Task } from "../board/index.ts";
import { type ShownHint, useHint } from "../thinking/index.ts";
import type { CarromPresenter } from "./presenter.ts";
import { hasColours } from "./wording.ts";

/** The turn is saved, and shown to friends, once it has paused for this long. */
const REST_MS = 300;
/** A second press this soon is half of a double click, and places no second due. */
const DOUBLE_CLICK_MS = 500;

interface Flower {
  readonly pieces: readonly Coin[];
  readonly turn: (step: number) => void;
  /** Sends any turn that is still only on this screen. Gives the answer to come, if one is due. */
  readonly save: () => Promise<Result<unknown>> | undefined;
}

/** The turns that the table doesn't have yet. */
interface UnsavedTurns {
  /** The pieces as they will stand once the turns already sent are saved. */
  sent?: { readonly pieces: readonly Coin[]; readonly answer: Promise<Result<unknown>> };
  angle: number;
}

/** Lets the breaker turn the flower smoothly, without a move for every step. */
function useFlower(table: Table<"carrom">, { board }: CarromState): Flower {
  const unsaved = useRef<UnsavedTurns>({ angle: 0 }).current;
  const [steps, setSteps] = useState(0);
  const redraw = (): void => setSteps((count) => count + 1);
  if (!board.flowerTurns) Object.assign(unsaved, { sent: undefined, angle: 0 });
  // Worked out just as the host will, so that a break can be simulated before it has answered.
  const turned = (): readonly Coin[] => {
    const from = unsaved.sent?.pieces ?? board.pieces;
    return unsaved.angle === 0 ? from : turnCoins(from, unsaved.angle);
  };

  function save(): Promise<Result<unknown>> | undefined {
    const { angle } = unsaved;
    if (angle === 0) return unsaved.sent?.answer;
    const sent = {
      pieces: turned(),
      answer: table.play(board.seat, { type: "turn-flower", angle }),
    };
    Object.assign(unsaved, { sent, angle: 0 });
    void sent.answer.then((answer) => {
      succeeded(answer);
      if (unsaved.sent === sent) unsaved.sent = undefined;
      redraw();
    });
    return sent.answer;
  }

  function turn(step: number): void {
    unsaved.angle = (unsaved.angle + step) % (2 * Math.PI);
    redraw();
  }

  useEffect(() => {
    const timer = setTimeout(save, REST_MS);
    return () => clearTimeout(timer);
  }, [steps, board]);

  return { pieces: turned(), turn, save };
}

function sendAim(table: Table<"carrom">, seat: Seat, { offset, angle, power }: Aim): void {
  const striker = strikerAt(edgeOf(table.view.setup, seat), offset);
  table.signal(seat, { type: "aim", ...striker, angle, power });
}

function useLiveAim(table: Table<"carrom">, { setup, board }: CarromState): Aim | undefined {
  const [aim, setAim] = useState<Aim>();
  useEffect(() => {
    setAim(undefined);
    return table.onSignal((seat, signal) => {
      if (signal.type !== "aim" || seat !== board.seat) return;
      const offset = toEdge(edgeOf(setup, seat), signal).x;
      setAim({ offset, angle: signal.angle ?? 0, power: signal.power });
    });
  }, [table, board]);
  return aim;
}

export function guideOf({ setup, guides }: CarromState, seat: Seat): Guide {
  if (!guides[seat]) return false;
  return handicapOf(setup, seat).longGuide ? "long" : true;
}

interface BoardTask {
  readonly pieces: readonly Coin[];
  readonly task: Task | undefined;
  readonly hint: ShownHint | undefined;
  readonly askForHint: () => Promise<void>;
}

/** What the board shows, and what it lets the person at this screen do. */
export function useTask(
  table: Table<"carrom">,
  presenter: CarromPresenter,
  hurryComputer: () => void,
): BoardTask {
  const state = presenter.state.value;
  const { setup, board, phase } = state;
  const flower = useFlower(table, state);
  const liveAim = useLiveAim(table, state);
  const nextPlacingAt = useRef(0);
  const { pieces } = flower;
  const [hint, askForHint, dropHint] = useHint(state, positionForHint);

  /** A hint is for the flower as it has been turned, and the host counts it before it is shown. */
  async function positionForHint(): Promise<CarromState | undefined> {
    if ((await flower.save())?.ok === false) return undefined;
    const { id: tableId, state: position } = table.view;
    const counted = await host.call("hint", { tableId, seat: board.seat });
    return succeeded(counted) ? position : undefined;
  }

  async function place(seat: Seat, { x, y }: Point): Promise<void> {
    const now = performance.now();
    if (now < nextPlacingAt.current) return;
    nextPlacingAt.current = Infinity;
    if (succeeded(await table.play(seat, { type: "place", x, y }))) presenter.ownMoves.value += 1;
    nextPlacingAt.current = now + DOUBLE_CLICK_MS;
  }

  function dueTask(seat: Seat): Task | undefined {
    const [due] = board.toPlace;
    const suggestion = suggestedDuePlace(state);
    if (!due || !suggestion) return undefined;
    return {
      kind: "due",
      colour: due.colour,
      suggestion,
      isLegal: (at) => isDuePlace(pieces, at),
      onPlace: (at) => void place(seat, at),
    };
  }

  function taskFor(seat: Seat): Task | undefined {
    const isMine = table.view.seats[seat]?.mine;
    if (phase === "due" && isMine) return dueTask(seat);
    if (phase !== "stroke" || replayOffer(state) === "blocked") return undefined;
    const edge = edgeOf(setup, seat);
    const guide = guideOf(state, seat);
    if (!isMine) {
      const onHurry = table.view.seats[seat]?.level ? hurryComputer : undefined;
      return { kind: "watch", edge, guide, aim: liveAim, onHurry };
    }
    return {
      kind: "strike",
      edge,
      guide,
      colour: hasColours(state) ? colourOf(board, sideOf(setup, seat)) : undefined,
      hint: hint?.strike,
      onHintLeft: dropHint,
      foul: (strike) => foulWarning(state, strike),
      onStrike: (strike) => void presenter.strike(seat, strike, pieces, flower.save()),
      onAim: (aim) => sendAim(table, seat, aim),
      onTurnFlower: board.flowerTurns ? flower.turn : undefined,
    };
  }

  const seat = seatToMove(state);
  const task = seat === null ? undefined : taskFor(seat);
  const moving = presenter.again.value ?? presenter.stroke.value;
  return { pieces: moving?.pieces ?? pieces, task, hint, askForHint };
}
