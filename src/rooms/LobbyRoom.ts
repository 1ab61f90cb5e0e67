import { occasion } from "../db/keeper.ts";
import { choosePet, hatch } from "../progress/pets.ts";
import { LOBBY, type Profile, type RoomPage } from "../schema/lobby.ts";
import { Refusal } from "../schema/refusals.ts";
import type { View } from "./directory.ts";
import { granted } from "./refusing.ts";
import { type Member, SeatedRoom } from "./SeatedRoom.ts";
import type { Services } from "./services.ts";
import { refreshCard, seatOf } from "./visitors.ts";

/** A full lobby makes Colyseus open another. */
const LOBBY_SIZE = 200;

/** Published when the server has taken new content. */
export const CONTENT_TOPIC = "content";

/** The room list, and what a player keeps. */
export class LobbyRoom extends SeatedRoom<typeof LOBBY> {
  override maxClients = LOBBY_SIZE;
  /** For those who look at the list: what they asked for, and what they last got. */
  readonly #browsers = new Map<Member, { view: View; sent: string }>();
  #published = 0;
  #stopPulse = (): void => {};

  override async onCreate({ services }: { services: Services }): Promise<void> {
    this.open(services);
    const { keeper, library, pulse, wires } = services;
    this.#stopPulse = pulse.on("publishLobbies", () => this.#publish());
    await this.presence.subscribe(CONTENT_TOPIC, () => this.#nameContent(this.members.values()));
    this.serve(LOBBY.requests, {
      browse: (member, { mode, page }) => {
        if (mode !== undefined && !wires.has(mode)) throw new Refusal("no_such_mode");
        return this.#browse(member, { test: member.test, mode, page });
      },
      stopBrowsing: (member) => void this.#browsers.delete(member),
      whereabouts: async ({ id }) => ({ pvp: await seatOf("pvp", id), battle: await seatOf("battle", id) }),
      profile: ({ id }) => this.#profile(id),
      saves: async ({ id }) => {
        const [saves] = await keeper.store.read({ table: "saves", where: { playerId: id } });
        return saves.map(({ mode, map, savedAt }) => ({ mode, map, savedAt }));
      },
      choosePet: async ({ id }, { key, pet }) => {
        const chosen = keeper.changePlayer(id, `choosePet:${key}`, (player) =>
          choosePet(player, pet, occasion(library.content(), "choosePet")),
        );
        await granted(chosen);
        await refreshCard(keeper, library.content(), id);
      },
      hatch: ({ id }, { key, item }) =>
        granted(
          keeper.changePlayer(id, `hatch:${key}`, (player) =>
            hatch(player, item, occasion(library.content(), "hatch")),
          ),
        ),
    });
  }

  protected seat(): void {}

  protected changed(member: Member, how: string): void {
    if (how === "return") this.#nameContent([member]);
  }

  protected left(member: Member): void {
    this.#browsers.delete(member);
  }

  protected closed(): void {
    this.#stopPulse();
  }

  #nameContent(members: Iterable<Member>): void {
    this.notify(members, "content", { hash: this.services.library.content().hash });
  }

  async #profile(id: string): Promise<Profile> {
    const [player] = await this.services.keeper.read().players([id]);
    if (!player) throw new Refusal("signed_out");
    const { name, exp, gold, fightingPet } = player;
    const pets = player.pets.map(({ id, species, exp }) => ({ id, species, exp }));
    return { name, exp, gold, fightingPet, pets, items: player.items.map(({ item, count }) => ({ item, count })) };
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
