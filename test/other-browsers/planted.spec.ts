// Each kind of error is planted in a first script, to show that the pages' tests would hear it.
import { once } from "node:events";
import { createServer } from "node:http";
import { expect } from "../browser/support/fixture.ts";
import { Tab, test } from "./tab.ts";
import { watchSite } from "./watched-site.ts";

const PLANTS = [
  ["a console error", 'console.error("planted")', /^Console error: planted/],
  ["an exception", 'throw new Error("planted")', /^Uncaught exception: .*planted/],
  ["a rejection", 'Promise.reject(new Error("planted"))', /^Unhandled rejection: .*planted/],
  ["a blocked eval", 'try { new Function("") } catch {}', /^Content policy violation: .*eval/],
  ["a missing file", 'fetch("/planted")', /^Failed request: 404 for \/planted/],
] as const;

const PLACES = {
  page: (script: string) => ({ "/page.js": script }),
  worker: (script: string) => ({
    "/page.js": 'window.worker = new Worker("/worker.js", { type: "module" })',
    "/worker.js": script,
  }),
};

async function serve(scripts: Record<string, string>) {
  const files = {
    "/": '<!doctype html><script type="module" src="/page.js"></script>',
    ...scripts,
  };
  const server = createServer(({ url = "" }, response) => {
    response.writeHead(url in files ? 200 : 404, {
      "content-security-policy": "default-src 'self'",
      "content-type": url.endsWith(".js") ? "text/javascript" : "text/html",
    });
    response.end(files[url]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

for (const [kind, script, words] of PLANTS) {
  for (const [place, scriptsWith] of Object.entries(PLACES)) {
    test(`${kind} is heard as a ${place} loads`, async ({ driver }, { project }) => {
      const isUnheard =
        project.name === "webkit" && place === "worker" && kind === "a blocked eval";
      test.skip(isUnheard, "WebKit tells a worker of no policy violation. Firefox does.");
      const server = await serve(scriptsWith(script));
      const site = await watchSite(server.address().port);
      await new Tab(driver, site.origin).goto("/");
      await expect.poll(() => site.errors).toContainEqual(expect.stringMatching(words));
      site.close();
      server.close();
    });
  }
}

test("WebKit has a bare machine's language", async ({ driver }, { project }) => {
  test.skip(project.name !== "webkit", "Firefox brings its own.");
  expect(await driver.evaluate("navigator.language")).toBe("C");
});
