// The admins' announcement. It lies in the Store, so that it outlasts a restart; presence only says when to look.
import { randomUUID } from "node:crypto";
import type { Store, StoredRows } from "../db/store.ts";
import type { LOBBY } from "../schema/lobby.ts";
import type { Commons } from "./commons.ts";
import type { Clerk, Desk } from "./desk.ts";
import type { Member } from "./SeatedRoom.ts";

const TOPIC = "announcement";

type Announcement = StoredRows["announcements"];

export class Herald {
  #last: Announcement | undefined;

  constructor(
    private readonly store: Store,
    private readonly commons: Commons,
  ) {}

  get current(): Announcement | undefined {
    return this.#last && this.#last.until > Date.now() ? this.#last : undefined;
  }

  async watch(failed: (error: unknown) => void): Promise<void> {
    const look = (): Promise<void> => this.#look().catch(failed);
    await this.commons.presence.subscribe(TOPIC, look);
    this.commons.onReconnect(look);
    await this.#look();
  }

  /** With nothing, withdraws the last one. */
  async announce(words?: Omit<Announcement, "id">): Promise<void> {
    const puts = words ? [{ table: "announcements", put: { id: randomUUID(), ...words } } as const] : [];
    const all = { id: { from: "" } as never };
    await this.store.commit({ expect: [], changes: [{ table: "announcements", remove: all }, ...puts] });
    await this.#look();
    this.commons.presence.publish(TOPIC, null);
  }

  async #look(): Promise<void> {
    [[this.#last]] = await this.store.read({ table: "announcements" });
  }
}

export function serveAnnouncements(
  { services: { herald }, notify }: Pick<Desk<typeof LOBBY>, "services" | "notify">,
  members: ReadonlyMap<string, Member>,
): Clerk {
  let shown = herald.current;
  const show = (audience: Iterable<Member>): void =>
    notify(audience, "announcement", { id: shown?.id ?? "", text: shown?.text ?? "" });
  return {
    // Also when there is none: one who rejoins may have missed its end.
    connected: (member) => show([member]),
    publish() {
      if (herald.current?.id === shown?.id) return;
      shown = herald.current;
      show(members.values());
    },
  };
}
