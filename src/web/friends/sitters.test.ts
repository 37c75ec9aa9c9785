import { afterEach, expect, test } from "vitest";
import { createTranslator } from "../../words/translator.ts";
import { translator } from "../language/words.ts";
import { everyoneAt, partnerName, recordedNamesOf, shownName } from "./sitters.ts";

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
  expect([1, 2].map((seat) => partnerName(table, seat))).toEqual([undefined, "Player 1"]);
});

const HINDI = `
level-club = क्लब
level-master = मास्टर
seat-player = खिलाड़ी { $number }
seat-computer = कंप्यूटर ({ $level })
seat-computer-numbered = कंप्यूटर { $number } ({ $level })
`;
const readHindi = () => (translator.value = createTranslator("hi", HINDI, "none"));
afterEach(() => void (translator.value = undefined));

test("a record's names are the same in every language, and are shown in the reader's", () => {
  readHindi();
  const seats = [person(), computer("club"), computer("master"), computer("club")];
  const recorded = seats.map((_, seat) => recordedNamesOf(seats)(seat));
  const shown = ["खिलाड़ी 1", "कंप्यूटर 2 (क्लब)", "कंप्यूटर (मास्टर)", "कंप्यूटर 4 (क्लब)"];
  expect(recorded).toEqual([
    "Player 1",
    "Computer 2 (Club)",
    "Computer (Master)",
    "Computer 4 (Club)",
  ]);
  expect(everyoneAt(seats)).toEqual(shown);
  expect(recorded.map(shownName)).toEqual(shown);
});

test.each(["Player 2", "player 1", "Player 1 (2)", "Computer", "Computer 2 (Club)"])(
  "“%s” in a record's first seat is a person's own name",
  (name) => {
    readHindi();
    expect(shownName(name, 0)).toBe(name);
  },
);
