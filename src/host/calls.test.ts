import fc from "fast-check";
import { expect, test } from "vitest";
import { REACTIONS } from "./index.ts";
import { parseCall } from "./calls.ts";

const AT_SEAT = { tableId: "t", seat: 0 };
const move = (move) => parseCall("move", { ...AT_SEAT, moveId: "m", after: 0, move });

test("every reaction that the host knows can be sent", () => {
  for (const reaction of REACTIONS) {
    expect(parseCall("signal", { ...AT_SEAT, signal: { type: "reaction", reaction } }).ok).toBe(
      true,
    );
  }
});

test("a player's moves pass, and the host's don't", () => {
  expect([move({ type: "roll" }).ok, move({ type: "rack" }).ok]).toEqual([true, true]);
  expect(move({ type: "sit", rack: 5 }).ok).toBe(false);
  expect(move({ type: "timeout" }).ok).toBe(false);
});

test("a refusal names the field", () => {
  expect(parseCall("entries", { tableId: "t", after: -1 }).error.message).toContain(
    "entries.after",
  );
  expect(parseCall("constructor", {}).error.code).toBe("bad-message");
});

test("any JSON gets an answer with no control codes in it", () => {
  const names = fc.oneof(fc.constantFrom("move", "startCarrom", "sitAtCraps"), fc.jsonValue());
  fc.assert(
    fc.property(names, fc.jsonValue({ stringUnit: "binary" }), (name, argument) => {
      expect(parseCall(name, argument).error.message).toMatch(/^\P{Cc}{1,300}$/u);
    }),
  );
});
