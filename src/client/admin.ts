import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { ADMIN_API } from "../schema/accounts.ts";
import { type Caller, createCaller, httpAddress } from "./http.ts";

export type Admin = Caller<typeof ADMIN_API>;

export function createAdmin(endpoint: string, password: string): Admin {
  const login = btoa(String.fromCharCode(...utf8ToBytes(`admin:${password}`)));
  return createCaller(`${httpAddress(endpoint)}/admin`, () => `Basic ${login}`);
}
