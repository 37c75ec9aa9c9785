import { expect, test } from "vitest";
import { homeAddress, OriginPolicy } from "./origin-policy.ts";

const v4 = (address, internal = false) => [{ family: "IPv4", address, internal }];

test("the home address is a real interface's, in preference to a bridge's or a VPN's", () => {
  const useless = { lo: v4("127.0.0.1", true), eth0: v4("169.254.3.4") };
  const virtual = { docker0: v4("172.17.0.1"), "vEthernet (WSL)": v4("192.168.80.1") };
  expect(homeAddress({ ...useless, ...virtual, wlan0: v4("10.0.0.7") })).toBe("10.0.0.7");
  expect(homeAddress({ en1: v4("10.8.0.2"), en0: v4("192.168.1.9") })).toBe("192.168.1.9");
  expect(homeAddress(useless)).toBeUndefined();
});

test("a guest invites others to the address that worked for them", () => {
  const origins = new OriginPolicy(true, undefined);
  expect(origins.inviteOrigin({ host: "192.168.1.9:8080" })).toBe("http://192.168.1.9:8080");
});
