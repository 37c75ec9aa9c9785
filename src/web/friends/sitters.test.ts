import { expect, test } from "vitest";
import { everyoneAt, partnership } from "./sitters.ts";

const person = (name = null) => ({ kind: "person", name, level: null });
const computer = (level) => ({ kind: "computer", name: null, level });
const OPEN = { kind: "open", name: null, level: null };

test("everyone at a table has a name of their own", () => {
  expect(everyoneAt([person(), computer("club"), computer("master"), computer("club")])).toEqual([
    "Player 1",
    "Computer 2 (Club)",
    "Computer (Master)",
    "Computer 4 (Club)",
  ]);
  expect(everyoneAt([OPEN, person("Bo"), person()])).toEqual(["Bo", "Player 3"]);
});

test("a seat in doubles is described by its partner, once there is one", () => {
  const table = { game: "carrom", seats: [person(), OPEN, OPEN, OPEN] };
  expect([1, 2].map((seat) => partnership(table, seat))).toEqual(["", "with Player 1"]);
});
