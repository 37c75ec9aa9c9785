// The store never looks inside a setup, a state or a move, so these hold any JSON.
export const AWKWARD = `'; drop table players; -- "Zoë" \\ 🎲 $1 ?`;

export const aPlayer = (changes = {}) => ({
  id: "ann",
  household: "home",
  name: "Ann",
  nameKey: "ann",
  total: 100,
  granted: 100,
  tableId: null,
  createdAt: 1_900_000_000_000,
  ...changes,
});

export const aTable = (changes = {}) => ({
  id: "t1",
  game: "craps",
  owner: "home",
  setup: { z: 1, a: [0.1 + 0.2, 1e-320, null] },
  snapshot: { version: 1, state: { note: `${AWKWARD}\u0000\ud800` } },
  lastEntry: 0,
  revision: 1,
  seats: [{ kind: "open" }],
  formerSitters: [],
  attendance: [],
  absences: [],
  clock: null,
  dueAt: null,
  finished: false,
  played: true,
  facts: {},
  nextTable: null,
  createdAt: 1_900_000_000_000,
  updatedAt: 1_900_000_000_000,
  ...changes,
});

export const anEntry = (number: number, changes = {}) => ({
  number,
  moveId: `move${number}`,
  seat: number % 2,
  move: { type: "roll" },
  outcome: number % 2 ? null : { dice: [3, 4] },
  ...changes,
});
