import { launch } from "puppeteer-core";
import { WINDOW, type Driver } from "./driver.ts";

const NO_BACKGROUND_NETWORKING = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

export async function launchFirefox(): Promise<Driver> {
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env["PARLOUR_FIREFOX"] ?? "/usr/bin/firefox-esr",
    defaultViewport: WINDOW,
    extraPrefsFirefox: NO_BACKGROUND_NETWORKING,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: ({ x, y }, hold) => page.mouse.click(x, y, { delay: hold }),
    close: () => browser.close(),
  };
}
