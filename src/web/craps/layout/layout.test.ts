import { describe, expect, test } from "vitest";
import { betWords, CATALOGUE, spotsOf, TABLES } from "../../../craps/index.ts";
import { holderOf } from "../felt/piles.ts";
import type { FeltLayout } from "./areas.ts";
import { feltLayout, feltOptionsOf, matLayout, shapeFor } from "./felts.ts";
import type { Box } from "./geometry.ts";

const SLACK = 0.01;

const overlap = (a: Box, b: Box) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > SLACK &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > SLACK;

const cases = (["wide", "tall", "low"] as const).flatMap((shape) =>
  Object.values(TABLES).map((rules) => ({ shape, rules, name: rules.name })),
);

describe.each(cases)("the $shape felt of the $name table", ({ shape, rules }) => {
  const felt = feltLayout(shape, feltOptionsOf(rules));
  const spots = spotsOf(rules);
  const mats = felt.matTabs.map(({ mat }) => matLayout(mat, felt, spots.map(betWords)));
  const layouts: FeltLayout[] = [felt, ...mats];

  test("has an area for every bet but odds on a number, which are added at their stack", () => {
    const printed = layouts.flatMap(({ areas }) => areas.map(({ bet }) => bet));
    const wanted = spots.filter(({ kind, number }) => !(CATALOGUE[kind].backs && number));
    expect(wanted.map(betWords).filter((bet) => !printed.includes(bet))).toEqual([]);
  });

  test("shows the chips of every bet, wherever they travel", () => {
    const travelled = spots
      .filter(({ kind }) => CATALOGUE[kind].travels)
      .flatMap(({ kind }) => feltOptionsOf(rules).numbers.map((number) => ({ kind, number })));
    expect([...spots, ...travelled].filter((spot) => !holderOf(felt, spot))).toEqual([]);
  });

  test("keeps its areas apart, and on the cloth", () => {
    for (const { areas, matTabs, width, height } of layouts) {
      const boxes = [...areas, ...matTabs].map(({ box }) => box);
      expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
      expect(
        boxes.filter((box) => box.x + box.width > width || box.y + box.height > height),
      ).toEqual([]);
    }
  });
});

test("a phone gets a printing of its own, each way up", () => {
  expect([shapeFor(1070, 620), shapeFor(380, 610), shapeFor(660, 334)]).toEqual([
    "wide",
    "tall",
    "low",
  ]);
  expect([shapeFor(310, 245), shapeFor(428, 244)]).toEqual(["tall", "low"]);
});
