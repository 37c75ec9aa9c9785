import { mySeats, type TableView } from "../../../host/api/index.ts";
import { lookAround, type DealerLine } from "../table/commentary.ts";
import { hasHeardOfPlayMoney } from "../table/settings.ts";

/** What the dealer says to somebody who has just walked up. */
export function openingLine(view: TableView<"craps">): DealerLine {
  const [seat] = mySeats(view);
  if (view.finished) return { detail: "Everyone has left this table." };
  if (hasHeardOfPlayMoney.peek()) return { detail: lookAround({ state: view.state, seat }) };
  hasHeardOfPlayMoney.value = true;
  return {
    detail: "This is play money, and nothing can be bought. Choose a chip, tap a bet, and roll.",
  };
}
