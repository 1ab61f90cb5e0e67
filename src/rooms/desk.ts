// The lobby serves many subjects. Each has a clerk of its own, who gets a desk and nothing else of the room.
import type { Handlers, NoticeOf, Protocol } from "../schema/protocol.ts";
import type { Member } from "./SeatedRoom.ts";
import type { Services } from "./services.ts";
import type { News } from "./visitors.ts";

export interface Desk<P extends Protocol> {
  services: Services;
  roomId: string;
  serve(requests: P["requests"], handlers: Handlers<P["requests"], Member>): void;
  notify<Name extends keyof P["notices"] & string>(
    members: Iterable<Member>,
    name: Name,
    notice: NoticeOf<P, Name>,
  ): void;
}

/** What the room tells a clerk. */
export interface Clerk {
  connected?(member: Member): void;
  dropped?(member: Member): void;
  /** Their seat is gone, with or without a drop before. */
  left?(member: Member): void;
  heard?(member: Member, news: News): void;
  /** Each pulse. */
  publish?(): void;
  close?(): void;
}
