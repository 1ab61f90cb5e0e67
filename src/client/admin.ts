import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { ADMIN_API } from "../schema/admin.ts";
import { type Caller, createCaller, httpAddress } from "./http.ts";

export type Admin = Caller<typeof ADMIN_API>;

/** The value of the `Authorization` header. */
export function adminLogin(password: string): string {
  return `Basic ${btoa(String.fromCharCode(...utf8ToBytes(`admin:${password}`)))}`;
}

export function createAdmin(endpoint: string, password: string): Admin {
  return createCaller(`${httpAddress(endpoint)}/admin`, () => adminLogin(password));
}
