// Friends and the blacklist. News of a player goes to their friends alone, each on their own topic.
import { listedBy, listing, readPeople, relate, stance } from "../db/relations.ts";
import { befriend, block, type RelationRule, unblock, unfriend } from "../progress/social/relations.ts";
import { nameKey } from "../schema/accounts.ts";
import { Refusal } from "../schema/refusals.ts";
import { FRIENDS, type FriendNews, type Invitation, type Person } from "../schema/social.ts";
import type { Clerk, Desk } from "./desk.ts";
import { granted } from "./refusing.ts";
import { erase, note, roomIn } from "./register.ts";
import type { Member } from "./SeatedRoom.ts";
import type { Services } from "./services.ts";
import { tell, type Visitor } from "./visitors.ts";

/** Who is connected to a lobby. Test accounts have a register of their own, so that neither kind finds the other. */
function register(test: boolean): string {
  return test ? "online:test" : "online";
}

export async function isOnline(playerId: string, test: boolean): Promise<boolean> {
  return (await roomIn(register(test), playerId)) !== null;
}

export function tellFriends(
  ids: readonly string[],
  about: Pick<Visitor, "id" | "card">,
  event: FriendNews["event"],
): void {
  for (const id of ids) tell(id, { type: "friend", news: { playerId: about.id, name: about.card.name, event } });
}

/** Only a friend can be invited, and a block ends a friendship. */
export async function invite(
  { chat, keeper }: Services,
  host: Member,
  guestId: string,
  room: Omit<Invitation, "playerId" | "name">,
): Promise<void> {
  await chat.pace(host);
  if ((await stance(keeper.store, guestId, host.id)) !== "friend") throw new Refusal("not_a_friend");
  if (!(await isOnline(guestId, host.test))) throw new Refusal("unreachable");
  tell(guestId, { type: "invitation", invitation: { playerId: host.id, name: host.card.name, ...room } });
}

export function serveFriends({ services, roomId, serve, notify }: Desk<typeof FRIENDS>): Clerk {
  const { chat, keeper, library, log } = services;
  const { store } = keeper;
  const present = new Set<Member>();

  function announce(member: Member, event: "online" | "offline"): void {
    const { id, test } = member;
    if (present.has(member) === (event === "online")) return;
    if (present.delete(member)) void erase(register(test), id, roomId);
    else {
      present.add(member);
      note(register(test), id, roomId);
    }
    listedBy(store, id, "friend").then(
      (friends) => tellFriends(friends, member, event),
      (err) => log.warn({ err }, "friends could not be told who is online"),
    );
  }

  const change =
    (name: string, rule: RelationRule) =>
    async (member: Member, { key, playerId: otherId }: { key: string; playerId: string }): Promise<void> => {
      const pair = { playerId: member.id, otherId };
      const tiding = await granted(relate(keeper, library.content(), `${name}:${key}`, pair, rule));
      // A request that is sent again gets its first reply, though the other may have blocked this player since.
      if (tiding && (await stance(store, otherId, member.id)) !== "blocked") tellFriends([otherId], member, tiding);
    };

  serve(FRIENDS.requests, {
    async findPlayer({ test }, { name }) {
      const account = await keeper.read().accountNamed(nameKey(name));
      const person =
        account?.test === test && (await readPeople(store, library.content(), [account.id])).get(account.id);
      if (!person) throw new Refusal("no_such_player");
      return person;
    },
    async friends({ id, test }) {
      const [[own], askers] = await Promise.all([
        store.read({ table: "relations", where: { playerId: id } }),
        listing(store, id, "asked"),
      ]);
      const people = await readPeople(store, library.content(), [...own.map(({ otherId }) => otherId), ...askers]);
      const named = (ids: string[]): Person[] => ids.flatMap((other) => people.get(other) ?? []);
      const listed = (kind: string): Person[] =>
        named(own.filter((row) => row.kind === kind).map((row) => row.otherId));
      const friends = await Promise.all(
        listed("friend").map(async (friend) => ({ online: await isOnline(friend.playerId, test), ...friend })),
      );
      return { friends, askers: named(askers), asked: listed("asked"), blocked: listed("blocked") };
    },
    async befriend(member, payload) {
      await chat.pace(member);
      await change("befriend", befriend)(member, payload);
    },
    unfriend: change("unfriend", unfriend),
    block: change("block", block),
    unblock: change("unblock", unblock),
  });

  const depart = (member: Member): void => announce(member, "offline");
  return {
    connected: (member) => announce(member, "online"),
    dropped: depart,
    left: depart,
    close: () => present.forEach(depart),
    heard(member, news) {
      if (news.type === "friend") notify([member], "friend", news.news);
      if (news.type === "invitation") notify([member], "invitation", news.invitation);
    },
  };
}
