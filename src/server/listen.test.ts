import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { listen, widen } from "./listen.ts";

function aServer() {
  const server = createServer();
  onTestFinished(() => void server.close());
  return server;
}

test("it listens on loopback alone until it is widened, and keeps its port", async () => {
  const server = aServer();
  const port = await listen(server, 0, false);
  expect(server.address()).toMatchObject({ address: "127.0.0.1", port });
  await widen(server, port);
  expect(server.address()).toMatchObject({ address: "0.0.0.0", port });
});

// Only Linux has a second loopback address, and lets it stand in the way.
test.runIf(process.platform === "linux")("if it can't be widened it stays as it was", async () => {
  const server = aServer();
  const port = await listen(server, 0, false);
  await once(aServer().listen(port, "127.0.0.2"), "listening");
  await expect(widen(server, port)).rejects.toThrow(`Port ${port} is in use`);
  expect(server.address()).toMatchObject({ address: "127.0.0.1", port });
});
