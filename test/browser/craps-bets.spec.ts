import { CrapsTable, type Input } from "./craps-table.ts";
import { DESKTOP, expect, PHONE, test } from "./support/fixture.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Each family is bet with $5 chips, from where the last left off. The sums are worked by hand. */
const FAMILIES: Record<string, (table: CrapsTable) => Promise<void>> = {
  async "side bets"(table) {
    await table.bet("small", "fire");
    await table.roll("1-1", "1-2", "2-2", "2-3", "3-3");
    await expect(table.total).toHaveText("$1,150");
    await table.roll("3-4");
    await expect(table.call).toContainText("Seven out. You lost $5 on the fire bet.");
  },

  async "line bets and odds"(table) {
    await table.bet("pass", "dont-pass");
    await table.roll("2-2");
    await table.bet("pass-odds", "dont-pass-odds", "come", "dont-come", "put 6");
    await table.roll("4-5");
    await expect(table.chips("come 9")).toHaveText("5");
    await table.openStack("Come 9");
    await table.use(/^Full odds/);
    await expect(table.chips("come-odds 9")).toHaveText("20");
    await table.roll("4-5");
    await expect(table.total).toHaveText("$1,175"); // come 5, its odds 30, don't come -5
    await table.roll("1-3");
    await expect(table.total).toHaveText("$1,179"); // pass 5, its odds 10, don't -5, its odds -6
  },

  async "number bets"(table) {
    await table.roll("4-6");
    await table.bet("place 6", "buy 4", "lay 5", "place-to-lose 8", "big-8", "hard 4");
    await expect(table.chips("place 6")).toHaveText("6");
    await table.roll("2-2", "3-3");
    await expect(table.total).toHaveText("$1,235"); // buy 9, hard 35, place 7, put 5
    await table.roll("3-4");
    await expect(table.call).toContainText("You won $7 and lost $21 on 6 bets.");
  },

  async "one-roll bets"(table) {
    await table.bet("field", "any-seven", "eleven", "horn", "hop 5-6", "horn-high 11");
    await table.rollOwnDice(5, 6);
    await expect(table.total).toHaveText("$1,422"); // 5, -5, 75, 24 on $8, 75, 27
  },
};

const WAYS: [string, object, Input][] = [
  ["a desktop", DESKTOP, "mouse"],
  ["a desktop", DESKTOP, "keyboard"],
  ["a phone", PHONE, "touch"],
  ["a phone", PHONE, "keyboard"],
];

for (const [device, options, input] of WAYS) {
  test.describe(() => {
    test.use(options);
    test(`every family of bets is made and settled on ${device}, by ${input}`, async ({ page }) => {
      const table = new CrapsTable(page, input);
      await table.practise({ ownDice: true });
      for (const [family, play] of Object.entries(FAMILIES))
        await test.step(family, () => play(table));
    });
  });
}

test("a stack offers Press, Same, Down, Off and Odds, and the dock's buttons take one tap", async ({
  page,
}) => {
  const table = new CrapsTable(page);
  await table.practise();
  await table.type("pass 10", "field 5", "roll 2-3");
  await table.use("Repeat");
  await expect(table.chips("field")).toHaveText("5");
  await table.use(/Inside/);
  await table.use(/Across/);
  await expect(table.chips("place 8")).toHaveText("12");
  await table.use("Undo");
  await expect(table.chips("place 4")).toBeHidden();

  for (const choice of [/^Press/, /^Same/, /^Off/]) {
    await table.openStack("Place 8");
    await table.use(choice);
  }
  await expect(table.button("Your chips: Place 8, $12, off")).toBeVisible();
  await table.openStack("Place 8");
  await table.use(/^Down/);
  await expect(table.call).toHaveText("You took back $12 from place 8.");

  await table.openStack("Pass line");
  await table.use(/^Odds/);
  await expect(table.chips("pass-odds")).toHaveText("6");
  await expect(table.button("Same has to stay")).toBeVisible();
  await page.keyboard.press("Escape");
  await table.use("Clear");
  await expect(table.rack).toHaveText("$985");
});

test("an area that takes no bet says why, and an idle roll gets a notice", async ({ page }) => {
  const table = new CrapsTable(page);
  await table.practise();
  await table.bet("come");
  await expect(table.call).toContainText("You can bet on come only");
  await table.type("place 6 6", "roll 4-4");
  await expect(table.call).toHaveText(
    "Eight, the hard way. The point is 8. You had no bet working on that roll.",
  );
  await table.practise({ table: "$1 classic table" });
  await table.bet("field");
  await expect(table.call).toContainText("This table takes only pass and don't pass.");
});

test("the line bet can be set to repeat", async ({ page }) => {
  const table = new CrapsTable(page);
  await table.practise();
  await table.type("pass 15");
  await table.openStack("Pass line");
  await page.getByLabel("Repeat my line bet").check();
  await page.keyboard.press("Escape");
  await table.type("roll 1-2");
  await expect(table.call).toHaveText(
    "Three, craps. You lost $15 on the pass line. You bet $15 on the pass line.",
  );
  await expect(table.rack).toHaveText("$970");
});

test("the command words work from anywhere at the table, with Tab and suggestions", async ({
  page,
}) => {
  const table = new CrapsTable(page);
  await table.practise({ table: "$5 crapless table" });
  await page.keyboard.type("fie");
  await page.keyboard.press("Tab");
  await page.keyboard.type("5\nplace 2 12 6\n");
  await expect(table.chips("field")).toHaveText("5");
  await expect(table.chips("place 12")).toHaveText("6");
  await page.keyboard.type("help horn\n");
  await expect(page.getByRole("dialog")).toContainText("4 equal bets");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Enter");
  await expect(table.chips("field")).toBeHidden();
  await page.keyboard.type("feild 5\n");
  await expect(table.call).toContainText('Did you mean "field"?');
});

test("a practice table loses nothing on a reload, and can copy a casino's rules", async ({
  page,
}) => {
  const table = new CrapsTable(page);
  await table.practise();
  await table.use("Change table");
  await table.use(/^Your own table/);
  await page.getByLabel("Minimum", { exact: true }).fill("ten");
  await table.use("Sit at this table");
  await expect(page.getByRole("alert")).toContainText('"minimum" takes whole dollars');
  await page.getByLabel("Minimum", { exact: true }).fill("$15");
  await page.getByLabel("Field pays on 12").fill("5 to 1");
  await table.use("Sit at this table");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("$15 own table, for practice");
  await table.bet("field");
  await expect(table.chips("field")).toHaveText("15");
  await page.reload();
  await table.type("roll 6-6");
  await expect(table.rack).toHaveText("$1,075");
});
