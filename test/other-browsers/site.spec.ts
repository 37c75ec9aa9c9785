// The static site at a sub-path: one visit, and then both games with its file server stopped.
// The proxy of the other specs can't watch it, since the site refuses files that were changed.
import { expect } from "@playwright/test";
import { PLAY_LABEL } from "../support/carrom-menu.ts";
import { FileServer } from "../support/file-server.ts";
import { Tab, test } from "./tab.ts";

const saying = (words: RegExp) => ({ text: expect.stringMatching(words) });

const WATCH = `globalThis.faults = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) => faults.push(String(event.message ?? event.reason ?? event.blockedURI)));
  }`;

test("the static site, with no network", async ({ driver }) => {
  const site = new FileServer();
  const tab = new Tab(driver, site.url);
  const go = (address: string) => tab.evaluate(`void location.assign("${site.urlOf(address)}")`);
  async function load() {
    await driver.goto("about:blank");
    await driver.goto(site.url);
    await tab.evaluate(`void (() => { ${WATCH} })()`);
    await tab.see("main", "", saying(/Ready to play offline/));
  }
  await site.start();
  try {
    await load();
  } finally {
    await site.stop();
  }
  await load();

  await go("/carrom");
  await tab.click("radio", "Computer");
  await tab.click("button", PLAY_LABEL);
  await tab.see("application", "Carrom board", { task: "strike", isPainted: true });
  await tab.click("button", "Hint");
  await tab.see("button", "Line it up");
  await tab.click("application", "Carrom board", 700);
  await tab.see("list", "Rulings", saying(/went in/));

  await go("/craps");
  await tab.click("button", "Roll with $5 on pass");
  await tab.see("main", "", saying(/The point is \d+\.|a natural\.|craps\./));

  await go("/lab#sessions=2000");
  await tab.see("article", "iron-cross", saying(/Exact.*\$29\.45/));
  expect(await tab.evaluate("faults")).toEqual([]);

  await load();
  await tab.see("region", "Continue", saying(/Craps.*Carrom/));
  await driver.goto("about:blank");
});
