import type { Exchanges, PayloadArgs, ReplyOf } from "../schema/protocol.ts";
import { REFUSALS, Refusal, type RefusalData } from "../schema/refusals.ts";

export type Caller<Api extends Exchanges> = <Name extends keyof Api & string>(
  name: Name,
  ...payload: PayloadArgs<Api[Name]>
) => Promise<ReplyOf<Api[Name]>>;

/** Like `fetch`, but every failure is a Refusal. */
export async function fetchOrRefuse(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => {
    throw new Refusal("disconnected", `The server at ${new URL(url).origin} does not answer.`);
  });
  if (response.ok) return response;
  // A proxy in front of a stopped server answers with a page of its own.
  const unreadable = { code: "disconnected", message: `${REFUSALS.disconnected} (HTTP ${response.status})` };
  const { code, message } = (await response.json().catch(() => unreadable)) as RefusalData;
  throw new Refusal(code, message);
}

export function createCaller<Api extends Exchanges>(
  base: string,
  authorization: () => string | undefined,
): Caller<Api> {
  return async (name, ...[payload]) => {
    const credentials = authorization();
    const response = await fetchOrRefuse(`${base}/${name}`, {
      method: "POST",
      headers: { "content-type": "application/json", ...(credentials && { authorization: credentials }) },
      body: JSON.stringify(payload ?? {}),
    });
    return (await response.json()) as never;
  };
}

/** Takes `http://`, `https://`, `ws://` or `wss://`. */
export function httpAddress(endpoint: string): string {
  return endpoint.replace(/^ws/i, "http").replace(/\/+$/, "");
}
