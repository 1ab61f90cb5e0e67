// Serves one lobby's requests about what players keep.
import { occasion } from "../db/keeper.ts";
import { choosePet, hatch } from "../progress/pets.ts";
import { KEEPING } from "../schema/keeping.ts";
import type { Handlers, NoticeOf } from "../schema/protocol.ts";
import { Refusal } from "../schema/refusals.ts";
import { granted } from "./refusing.ts";
import type { Member } from "./SeatedRoom.ts";
import type { Services } from "./services.ts";
import { refreshCard } from "./visitors.ts";

/** What a steward may use of its room. */
export interface Desk {
  services: Services;
  serve(requests: typeof KEEPING.requests, handlers: Handlers<typeof KEEPING.requests, Member>): void;
  notify<Name extends keyof typeof KEEPING.notices>(
    members: Iterable<Member>,
    name: Name,
    notice: NoticeOf<typeof KEEPING, Name>,
  ): void;
}

export interface Steward {
  left(member: Member): void;
  close(): void;
}

export async function startSteward({ services: { keeper, library }, serve }: Desk): Promise<Steward> {
  serve(KEEPING.requests, {
    async profile({ id }) {
      const [player] = await keeper.read().players([id]);
      if (!player) throw new Refusal("signed_out");
      const { name, exp, gold, fightingPet } = player;
      const pets = player.pets.map(({ id, species, exp }) => ({ id, species, exp }));
      return { name, exp, gold, fightingPet, pets, items: player.items.map(({ item, count }) => ({ item, count })) };
    },
    async choosePet({ id }, { key, pet }) {
      await granted(
        keeper.changePlayer(id, `choosePet:${key}`, (player) =>
          choosePet(player, pet, occasion(library.content(), "choosePet")),
        ),
      );
      await refreshCard(keeper, library.content(), id);
    },
    hatch: ({ id }, { key, item }) =>
      granted(
        keeper.changePlayer(id, `hatch:${key}`, (player) => hatch(player, item, occasion(library.content(), "hatch"))),
      ),
  });
  return { left() {}, close() {} };
}
