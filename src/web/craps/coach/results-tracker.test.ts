import { expect, it, vi } from "vitest";
import { refuse, unwrap } from "../../../core/index.ts";
import { bankrollCourse, craps, eventsOf } from "../../../craps/index.ts";
import {
  ask,
  bet,
  join,
  openCraps,
  ROLL,
  settled,
  sitAtCasino,
  testHost,
} from "../../../host/host.fixture.ts";
import { chartPoints, ResultsTracker } from "./results-tracker.ts";

async function loaded(table, seat) {
  const results = new ResultsTracker(table, seat);
  await settled();
  return results;
}

it(
  "fetches and replays nothing more for a roll, and charts a bounded number of points",
  { tags: "slow" },
  async () => {
    const { home } = testHost();
    const { table } = await sitAtCasino(home, "Ann");
    unwrap(await table.play(0, { type: "top-up", amount: 50_000 }));
    for (let roll = 0; roll < 1500; roll++) {
      await table.play(0, bet("field", 5));
      await table.play(0, ROLL);
    }
    const results = await loaded(table, 0);
    await table.play(0, bet("field", 5));
    const [calls, applied] = [vi.spyOn(home, "call"), vi.spyOn(craps, "apply")];
    unwrap(await table.play(0, ROLL));
    await settled();
    expect(calls.mock.calls.map(([name]) => name)).toEqual(["move"]);
    // By the host, the table and the tracker.
    expect(applied).toHaveBeenCalledTimes(3);

    const { setup } = table.view;
    const events = eventsOf({ setup, entries: unwrap(await table.history()) });
    const course = bankrollCourse(setup.rules, events, 0);
    expect(results.course).toEqual(course);
    const points = chartPoints(course);
    expect(points.length).toBeLessThanOrEqual(501);
    expect(points[0]).toEqual({ roll: 0, ...course.points[0] });
    expect(points.at(-1)).toEqual({ roll: 1501, ...course.points.at(-1) });
  },
);

it("charts a $0 however long the game is", () => {
  const points = Array.from({ length: 5000 }, (_, roll) => ({ roll, total: roll === 777 ? 0 : 9 }));
  expect(chartPoints({ points })).toContain(points[777]);
});

it("keeps the name of a shooter whose seat has changed hands", async () => {
  const { home, guest, setDice } = testHost();
  const { table, tableId } = await sitAtCasino(home, "Ann");
  await join(guest, tableId, "Bo");
  await table.refresh();
  setDice([2, 2], [3, 4], [5, 6]);
  for (const _ of [1, 2]) unwrap(await table.play(0, ROLL));
  await ask(home, "leaveTable", { tableId });
  await join(guest, tableId, "Cy");
  const seen = await openCraps(guest, tableId);
  const results = await loaded(seen, 1);
  unwrap(await seen.play(1, ROLL));
  expect(seen.view.seats[0].name).toBe("Cy");
  const shooters = results.hands.map((hand) => results.seatsDuring(hand)[hand.shooter].name);
  expect(shooters).toEqual(["Ann", "Bo"]);
});

it("says why the history can't be fetched, and misses no roll when it then can", async () => {
  const { home } = testHost();
  const { table } = await sitAtCasino(home, "Ann");
  vi.spyOn(home, "call").mockResolvedValueOnce(refuse("offline", "No line."));
  const results = await loaded(table, 0);
  expect(results.status.value).toMatchObject({ message: "No line." });
  await table.play(0, ROLL);
  await Promise.all([results.load(), table.play(0, ROLL)]);
  expect(results.status.value).toBe("ready");
  expect(results.hands.flatMap(({ rolls }) => rolls)).toHaveLength(2);
});
