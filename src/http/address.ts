import type { Request } from "express";
import ipaddr from "ipaddr.js";

/** What limits count by. One IPv6 customer has a whole /64 to choose from, so that counts as one address. */
export function addressOf({ ip = "" }: Pick<Request, "ip">): string {
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6
    ? `${address.parts
        .slice(0, 4)
        .map((part) => part.toString(16))
        .join(":")}::/64`
    : String(address);
}
