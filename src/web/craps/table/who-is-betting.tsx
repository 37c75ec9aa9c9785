import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { accountOf, dollars } from "../../../craps/index.ts";
import { mySeats } from "../../../host/api/index.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { lastHolder } from "./chips-in-hand.ts";
import type { CrapsController } from "./controller.ts";

const QUESTION = "Who is betting?";

/** Stands for the player's name in the bar while the chips are nobody's. */
export function WhoIsBetting({ controller }: { controller: CrapsController }): JSX.Element {
  const [isAsking, setAsking] = useState(true);
  const view = controller.presenter.view.value;
  const gone = lastHolder(view);
  return (
    <>
      <button type="button" class="button quiet bar-lead" onClick={() => setAsking(true)}>
        <span>{QUESTION}</span>
      </button>
      {isAsking && (
        <Dialog title={QUESTION} onClose={() => setAsking(false)}>
          {gone && <p>{gone} is no longer at this table.</p>}
          {mySeats(view).map((seat) => (
            <button
              key={seat}
              type="button"
              class="button sheet-choice"
              onClick={() => controller.chooseSeat(seat)}
            >
              {view.seats[seat]?.name}{" "}
              <small>{dollars(accountOf(view.state, seat)?.total ?? 0)}</small>
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}
