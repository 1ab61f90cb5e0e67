import { expect, it } from "vitest";
import { addressOf } from "./address.ts";

it.each([
  ["192.0.2.7", "192.0.2.7"],
  ["::ffff:192.0.2.7", "192.0.2.7"],
  ["2001:db8:0:1:aaaa::1", "2001:db8:0:1::/64"],
  ["2001:DB8::1:ffff:0:0:2", "2001:db8:0:1::/64"],
  [undefined, ""],
])("counts %s as %s", (ip, counted) => expect(addressOf({ ip })).toBe(counted));
