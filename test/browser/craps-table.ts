import type { Locator, Page } from "@playwright/test";
import { expect } from "./support/fixture.ts";

export type Input = "mouse" | "touch" | "keyboard";

const MATS = {
  numbers: /^(buy|lay|place-to-lose|put|big)/,
  side: /^(fire|small|tall|all)/,
  hops: /./,
};

/** The craps table on a page, worked with one kind of input. */
export class CrapsTable {
  readonly page: Page;
  readonly input: Input;

  constructor(page: Page, input: Input = "mouse") {
    this.page = page;
    this.input = input;
  }

  get call() {
    return this.page.locator(".call");
  }

  get rack() {
    return this.page.locator(".rack-money");
  }

  /** Rack and bets together, of the player whose chips are in hand. */
  get total() {
    return this.page.locator(".bar-lead b");
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The amount on top of a bet's chips. */
  chips(bet: string, seat = 0) {
    return this.page.locator(`.felt:not([inert]) [data-chips="${bet}"][data-seat="${seat}"] text`);
  }

  async use(target: Locator | string | RegExp) {
    const control =
      typeof target === "string" || target instanceof RegExp ? this.button(target) : target;
    if (this.input === "keyboard") await control.press("Enter");
    else if (this.input === "touch") await control.tap();
    else await control.click();
  }

  async practise({ table = "$5 casino table", ownDice = false } = {}) {
    await this.page.goto("/craps/practice");
    await this.page.getByLabel("Bankroll").fill("$1,000");
    await this.page.getByRole("combobox").selectOption(table);
    await this.page.getByLabel("Roll my own dice").setChecked(ownDice);
    await this.use("Start practising");
    await expect(this.rack).toHaveText("$1,000");
  }

  /** Taps a bet's area: on the felt if it is printed there, or else on its mat. */
  async bet(...bets: string[]) {
    for (const bet of bets) {
      const area = this.page.locator(`.felt:not([inert]) [data-bet="${bet}"]`).last();
      const mat =
        (await area.count()) > 0
          ? undefined
          : Object.entries(MATS).find(([, kinds]) => kinds.test(bet));
      if (mat) await this.use(this.page.locator(`[data-mat=${mat[0]}]`));
      await this.use(area);
      if (mat) await this.use("Done");
    }
  }

  async openStack(title: string) {
    await this.use(new RegExp(`^Your chips: .*${title}, `));
  }

  /** Presses Roll at a table that was opened with `ownDice`, and enters the faces. */
  async rollOwnDice(...faces: number[]) {
    await this.use("Roll");
    for (const face of faces)
      await this.use(this.page.getByRole("dialog").getByLabel(String(face)));
  }

  roll(...rolls: string[]) {
    return this.type(...rolls.map((faces) => `roll ${faces}`));
  }

  async type(...commands: string[]) {
    const line = this.page.getByLabel("Command", { exact: true });
    await line.clear();
    for (const command of commands) {
      await this.page.keyboard.insertText(command);
      await this.page.keyboard.press("Enter");
    }
    await this.page.keyboard.press("Escape");
  }
}
