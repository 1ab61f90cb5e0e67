import { dateAt, hourAt, weatherAt } from "../progress/weather.ts";
import { type LOBBY, LOBBY_REQUESTS, type RoomPage } from "../schema/lobby.ts";
import { Refusal } from "../schema/refusals.ts";
import type { Clerk } from "./desk.ts";
import type { View } from "./directory.ts";
import { serveFriends } from "./friends.ts";
import { serveAnnouncements } from "./herald.ts";
import { type Member, SeatedRoom } from "./SeatedRoom.ts";
import type { Services } from "./services.ts";
import { serveStandings } from "./standings.ts";
import { startSteward } from "./steward.ts";
import { serveTalk } from "./talk.ts";
import { type News, seatOf } from "./visitors.ts";

/** A full lobby makes Colyseus open another. */
const LOBBY_SIZE = 200;

/** The room list and the sky. Its clerks serve what a player keeps, and all between players. */
export class LobbyRoom extends SeatedRoom<typeof LOBBY> {
  override maxClients = LOBBY_SIZE;
  /** For those who look at the list: what they asked for, and what they last got. */
  readonly #browsers = new Map<Member, { view: View; sent: string }>();
  #clerks: Clerk[] = [];
  #hour = 0;
  #published = 0;
  #stopContent = (): void => {};
  #stopPulse = (): void => {};

  override async onCreate({ services, test }: { services: Services; test: boolean }): Promise<void> {
    this.open(services);
    const { keeper, library, pulse, wires } = services;
    this.#hour = hourAt(library.content(), Date.now());
    this.#stopPulse = pulse.onSpread("publishLobbies", () => this.#publish());
    this.#stopContent = library.onChange(() => this.#nameContent([...this.members.values()]));
    const desk = {
      services,
      roomId: this.roomId,
      serve: this.serve.bind(this),
      notify: this.notify.bind(this) as never,
    };
    this.#clerks = [
      await startSteward(desk),
      serveTalk(desk, test),
      serveFriends(desk),
      serveAnnouncements(desk, this.members),
    ];
    serveStandings(desk);
    this.serve(LOBBY_REQUESTS, {
      browse: (member, { mode, page }) => {
        if (mode !== undefined && !wires.has(mode)) throw new Refusal("no_such_mode");
        return this.#browse(member, { test: member.test, mode, page });
      },
      stopBrowsing: (member) => void this.#browsers.delete(member),
      liveBattles: ({ test }, { mode }) => services.liveBattles.list(test, mode),
      whereabouts: async ({ id }) => ({
        pvp: await seatOf(keeper, "pvp", id),
        queue: await seatOf(keeper, "queue", id),
        battle: await seatOf(keeper, "battle", id),
      }),
      saves: async ({ id }) => {
        const [saves] = await keeper.store.read({ table: "saves", where: { playerId: id } });
        return saves.map(({ mode, map, savedAt }) => ({ mode, map, savedAt }));
      },
    });
  }

  protected seat(): void {}

  protected changed(member: Member, how: string): void {
    if (how === "drop") for (const clerk of this.#clerks) clerk.dropped?.(member);
    if (how !== "return") return;
    this.#nameContent([member]);
    for (const clerk of this.#clerks) clerk.connected?.(member);
  }

  protected left(member: Member): void {
    this.#browsers.delete(member);
    for (const clerk of this.#clerks) clerk.left?.(member);
  }

  protected closed(): void {
    this.#stopPulse();
    this.#stopContent();
    for (const clerk of this.#clerks) clerk.close?.();
  }

  protected override heard(member: Member, news: News): void {
    for (const clerk of this.#clerks) clerk.heard?.(member, news);
  }

  #showSky(members: Iterable<Member>): void {
    const content = this.services.library.content();
    const now = Date.now();
    const forecast = weatherAt(content, now + content.world.hourMs).id;
    this.notify(members, "sky", { ...dateAt(content, now), weather: weatherAt(content, now).id, forecast });
  }

  #nameContent(members: Member[]): void {
    this.#showSky(members);
    this.notify(members, "content", { hash: this.services.library.content().hash });
  }

  #browse(member: Member, view: View): RoomPage {
    const page = this.services.directory.page(view);
    this.#browsers.set(member, { view, sent: JSON.stringify(page) });
    return page;
  }

  #publish(): void {
    const hour = hourAt(this.services.library.content(), Date.now());
    if (hour !== this.#hour) this.#showSky(this.members.values());
    this.#hour = hour;
    this.#publishRooms();
    for (const clerk of this.#clerks) clerk.publish?.();
  }

  #publishRooms(): void {
    const { version } = this.services.directory.board;
    if (version === this.#published) return;
    this.#published = version;
    // Most look at the same page, which is made and encoded once.
    const pages = new Map<string, { page: RoomPage; text: string; readers: Member[] }>();
    for (const [member, browser] of this.#browsers) {
      const key = JSON.stringify(browser.view);
      if (!pages.has(key)) {
        const page = this.services.directory.page(browser.view);
        pages.set(key, { page, text: JSON.stringify(page), readers: [] });
      }
      const { text, readers } = pages.get(key)!;
      if (browser.sent !== text) readers.push(member);
      browser.sent = text;
    }
    for (const { page, readers } of pages.values()) this.notify(readers, "rooms", page);
  }
}
