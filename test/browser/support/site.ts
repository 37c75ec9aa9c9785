// The static site at a sub-path of a plain file server. No Parlour server runs.
import { FileServer } from "../../support/file-server.ts";
import { test as base } from "./fixture.ts";

export const test = base.extend<{ site: FileServer }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  site: async ({}, use) => {
    const site = new FileServer();
    await site.start();
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
});
