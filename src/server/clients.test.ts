import fc from "fast-check";
import { expect, test } from "vitest";
import { Clients } from "./clients.ts";
import { CLIENT_STORAGE, GUEST_STORAGE } from "./limits.ts";

const request = (remoteAddress, forwarded?) => ({
  socket: { remoteAddress },
  headers: { "x-forwarded-for": forwarded },
});

test.each([
  ["192.168.1.5", undefined, "192.168.1.5"],
  ["192.168.1.5", "203.0.113.1", "192.168.1.5"],
  ["127.0.0.1", undefined, "127.0.0.1"],
  ["127.0.0.1", "198.51.100.7, 203.0.113.1", "203.0.113.1"],
  ["127.0.0.1", "203.0.113.1:4711,10.1.2.3", "203.0.113.1"],
  ["10.1.2.3", "[2001:db8:0:1::7]:4711", "2001:db8:0:1::"],
  ["127.0.0.1", "::ffff:203.0.113.1", "203.0.113.1"],
  ["127.0.0.1", "203.0.113.1, unknown", "127.0.0.1"],
])("a request from %s for %s counts against %s", (peer, forwarded, client) => {
  expect(new Clients(["10.0.0.0/8"]).addressOf(request(peer, forwarded))).toBe(client);
});

test("any header gives some client", () => {
  const hop = fc.oneof(fc.string(), fc.ipV4(), fc.ipV6(), fc.constant("fe80::1%eth0"));
  fc.assert(
    fc.property(fc.array(hop), (hops) => {
      expect(new Clients([]).addressOf(request("127.0.0.1", hops.join()))).toMatch(/[.:]/);
    }),
  );
});

test.each(["nearby", "10.0.0.0/33", "10.0.0.0/", "10.0.0/8"])("%s is no proxy", (range) => {
  expect(() => new Clients([range])).toThrow(/isn't a proxy's address/);
});

test("a client is forgotten only once it has left and rested", () => {
  const clients = new Clients([]);
  const find = () => clients.of(request("192.168.1.5"), 0);
  const client = find();
  client.messages.take(0);
  clients.forgetRested(0);
  client.connections = 1;
  clients.forgetRested(1000);
  expect(find()).toBe(client);
  client.connections = 0;
  clients.forgetRested(1000);
  expect(find()).not.toBe(client);
});

test("new households don't buy a client more storage", () => {
  const clients = new Clients([]);
  const client = clients.of(request("192.168.1.5"), 0);
  const fill = (household) => clients.quotaFor(household, client, () => 0)(GUEST_STORAGE.burst);
  const households = CLIENT_STORAGE.burst / GUEST_STORAGE.burst;
  for (let count = 0; count < households; count++) expect(fill(`h${count}`)).toBeUndefined();
  clients.forgetRested(0);
  expect(fill("h0").error.message).toMatch(/^A guest may save 10 MB/);
  expect(fill("one more").error.message).toMatch(/^Guests on your network/);
});
