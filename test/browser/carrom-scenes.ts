// Set positions for carrom's browser tests, and the strokes that go with them.
import type { Page } from "@playwright/test";
import { BOARD, fromEdge, RULE_SETS, setupFor, strikerAt } from "../../src/carrom/index.ts";
import type { CarromSetup, CoinColour, Edge, Rules, RuleSet } from "../../src/carrom/index.ts";
import { aimOf } from "../../src/web/carrom/board/aim.ts";
import { between } from "../../src/web/carrom/board/plane.ts";
import { expect, type Server } from "./support/fixture.ts";

export const LEFT = -1;
export const RIGHT = 1;
export const PERSON = { kind: "person", playerId: null };

const STRIKER = strikerAt(0, 0);
const farPocket = (hand: number) => ({ x: hand * BOARD.pocketOffset, y: BOARD.pocketOffset });

/** A coin that waits in front of one of an edge's far pockets. */
export function sitter(colour: CoinColour, edge: Edge, hand: number) {
  return { colour, ...fromEdge(edge, between(STRIKER, farPocket(hand), 0.9)) };
}

/** Pots a sitter and stops short of the pocket. With no coin in the way, the striker drops. */
export function atPocket(hand: number) {
  const { x, y } = farPocket(hand);
  return aimOf(0, { ...STRIKER, vx: 1.5 * (x - STRIKER.x), vy: 1.5 * (y - STRIKER.y) });
}

/** Rolls a little way and touches nothing. */
export const MISS = { offset: 0, angle: 0, power: 0.25 };

/** Coins that lie out of the way of all those strokes. */
export const SPARE_WHITE = { colour: "white", x: -100, y: 100 } as const;
export const SPARE_BLACK = { colour: "black", x: 100, y: 100 } as const;
export const QUEEN = { colour: "queen", x: 0, y: 0 } as const;

type Scene = Partial<Omit<CarromSetup, "rules">> & {
  ruleSet?: RuleSet;
  rules?: Partial<Rules>;
  seats?: object[];
};

/** Starts a game on the server, and opens it. */
export async function openGame(page: Page, server: Server, scene: Scene): Promise<string> {
  const { ruleSet = "family", rules, seats = [PERSON, PERSON], ...changes } = scene;
  const players = seats.length as CarromSetup["players"];
  const setup = setupFor(ruleSet, {
    ...changes,
    players,
    rules: { ...RULE_SETS[ruleSet], ...rules },
  });
  const { tableId } = await server.call("startCarrom", { setup, seats });
  await page.goto(`/carrom/t/${tableId}`);
  return tableId;
}

export const panelOf = (page: Page) => page.getByRole("region", { name: "The game so far" });
export const resultOn = (page: Page) => page.getByRole("region", { name: "Result" });
export const rulingsOn = (page: Page) => page.getByRole("list", { name: "Rulings" });

export async function expectRuling(page: Page, line: string | RegExp) {
  await expect(rulingsOn(page).getByRole("listitem").first()).toHaveText(line);
}

export async function expectTurn(page: Page, heading: string) {
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
}

export async function press(page: Page, name: string) {
  await page.getByRole("button", { name, exact: true }).click();
}

/** The game at the page's address, as the server has saved it. */
export async function savedState(page: Page, server: Server) {
  const { view } = await server.call("view", { tableId: page.url().split("/").at(-1) });
  return view.state;
}
