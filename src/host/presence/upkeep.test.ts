import { expect, test, vi } from "vitest";
import { ask, HERE, testHost, OPEN, settled, startBoard } from "../host.fixture.ts";
import { PROCESS_TIMEOUT_MS, TICK_MS } from "../index.ts";

test("taking attendance again doesn't hold up the next poll", async () => {
  const { store, host, home, skip } = testHost();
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
  const polls = vi.spyOn(store, "revisions");
  await host.tick();
  expect(polls).toHaveBeenCalledOnce();
});

test("a friend who left while the database was down is seen to be away once it is back", async () => {
  const { store, home, guest, pass } = testHost();
  const { tableId, table } = await startBoard(home, [HERE, OPEN]);
  await ask(guest, "takeSeat", { tableId, playerId: null });
  await ask(guest, "watch", { tableId });
  await pass(TICK_MS);
  vi.spyOn(store, "transaction").mockRejectedValueOnce(new Error("Down"));
  await expect(guest.close()).rejects.toThrow("Down");
  expect(table.view.seats[1].present).toBe(true);
  await pass(TICK_MS);
  expect(table.view.seats[1].present).toBe(false);
});
