import { type LOBBY, LOBBY_REQUESTS, type RoomPage } from "../schema/lobby.ts";
import { Refusal } from "../schema/refusals.ts";
import type { View } from "./directory.ts";
import { type Member, SeatedRoom } from "./SeatedRoom.ts";
import type { Services } from "./services.ts";
import { type Desk, type Steward, startSteward } from "./steward.ts";
import { type News, seatOf } from "./visitors.ts";

/** A full lobby makes Colyseus open another. */
const LOBBY_SIZE = 200;

/** Published when the server has taken new content. */
export const CONTENT_TOPIC = "content";

/** The room list, and what a player keeps. */
export class LobbyRoom extends SeatedRoom<typeof LOBBY> {
  override maxClients = LOBBY_SIZE;
  /** For those who look at the list: what they asked for, and what they last got. */
  readonly #browsers = new Map<Member, { view: View; sent: string }>();
  #steward!: Steward;
  #published = 0;
  #stopPulse = (): void => {};

  override async onCreate({ services }: { services: Services }): Promise<void> {
    this.open(services);
    const { keeper, pulse, wires } = services;
    this.#stopPulse = pulse.on("publishLobbies", () => this.#publish());
    await this.presence.subscribe(CONTENT_TOPIC, () => this.#nameContent(this.members.values()));
    const notify = this.notify.bind(this) as Desk["notify"];
    this.#steward = await startSteward({ services, serve: this.serve.bind(this), notify });
    this.serve(LOBBY_REQUESTS, {
      browse: (member, { mode, page }) => {
        if (mode !== undefined && !wires.has(mode)) throw new Refusal("no_such_mode");
        return this.#browse(member, { test: member.test, mode, page });
      },
      stopBrowsing: (member) => void this.#browsers.delete(member),
      whereabouts: async ({ id }) => ({ pvp: await seatOf("pvp", id), battle: await seatOf("battle", id) }),
      saves: async ({ id }) => {
        const [saves] = await keeper.store.read({ table: "saves", where: { playerId: id } });
        return saves.map(({ mode, map, savedAt }) => ({ mode, map, savedAt }));
      },
    });
  }

  protected seat(): void {}

  protected changed(member: Member, how: string): void {
    if (how === "return") this.#nameContent([member]);
  }

  protected left(member: Member): void {
    this.#browsers.delete(member);
    this.#steward.left(member);
  }

  protected closed(): void {
    this.#stopPulse();
    this.#steward.close();
  }

  protected override heard(member: Member, news: News): void {
    if (news.type === "stale") this.notify([member], "stale", { what: news.what });
  }

  #nameContent(members: Iterable<Member>): void {
    this.notify(members, "content", { hash: this.services.library.content().hash });
  }

  #browse(member: Member, view: View): RoomPage {
    const page = this.services.directory.page(view);
    this.#browsers.set(member, { view, sent: JSON.stringify(page) });
    return page;
  }

  #publish(): void {
    const { version } = this.services.directory;
    if (version === this.#published) return;
    this.#published = version;
    for (const [member, { view, sent }] of this.#browsers) {
      const page = this.#browse(member, view);
      if (this.#browsers.get(member)!.sent !== sent) this.notify([member], "rooms", page);
    }
  }
}
