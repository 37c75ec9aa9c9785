import { expect, test, vi } from "vitest";
import { ask, HERE, house, settled, startBoard } from "./host.fixture.ts";
import { PROCESS_TIMEOUT_MS } from "./index.ts";

test("taking attendance again doesn't hold up the next poll", async () => {
  const { store, host, home, skip } = house();
  const { tableId } = await startBoard(home, [HERE, HERE]);
  await ask(home, "watch", { tableId });
  skip(2 * PROCESS_TIMEOUT_MS);
  const transaction = store.transaction.bind(store);
  // The heartbeat gets through, and the attendance that follows it hangs.
  vi.spyOn(store, "transaction")
    .mockImplementationOnce(transaction)
    .mockImplementationOnce(() => new Promise(() => {}));
  void host.tick();
  await settled();
  const polls = vi.spyOn(store, "pulses");
  await host.tick();
  expect(polls).toHaveBeenCalledOnce();
});
