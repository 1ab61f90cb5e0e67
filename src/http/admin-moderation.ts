// What an admin may do about one player. Their rooms hear of it in whichever process they are.
import { randomBytes } from "node:crypto";
import type { Request } from "express";
import { rename, resetPassword } from "../db/accounts.ts";
import { reverseEntry } from "../db/ledger.ts";
import { closeReports } from "../db/relations.ts";
import { impose, lift, type Sanction } from "../db/sanctions.ts";
import { granted } from "../rooms/refusing.ts";
import type { Services } from "../rooms/services.ts";
import { refreshCard, tell } from "../rooms/visitors.ts";
import { nameKey } from "../schema/accounts.ts";
import type { MODERATION } from "../schema/admin.ts";
import type { Handlers, PayloadOf } from "../schema/protocol.ts";
import { Refusal } from "../schema/refusals.ts";
import { hashPassword } from "./passwords.ts";

export function moderationHandlers({ keeper, library }: Services): Handlers<typeof MODERATION, Request> {
  function sanction(kind: Sanction["kind"], { minutes, ...rest }: PayloadOf<typeof MODERATION.ban>): Promise<null> {
    return granted(impose(keeper, { ...rest, kind, until: minutes ? Date.now() + minutes * 60_000 : null }));
  }

  async function showChange(playerId: string): Promise<void> {
    tell(playerId, { type: "stale", what: "profile" });
    await refreshCard(keeper, library.content(), playerId);
  }

  return {
    async ban(_request, ban) {
      await sanction("ban", ban);
      tell(ban.playerId, { type: "banned" });
    },
    unban: (_request, { playerId }) => granted(lift(keeper, playerId, "ban")),
    mute: (_request, mute) => sanction("mute", mute),
    unmute: (_request, { playerId }) => granted(lift(keeper, playerId, "mute")),

    async rename(_request, { playerId, name }) {
      await granted(rename(keeper, playerId, { name, nameKey: nameKey(name) })).catch(inAdminsWords);
      await showChange(playerId);
    },

    async resetPassword(_request, { playerId }) {
      const password = randomBytes(8).toString("hex");
      const { login } = await granted(resetPassword(keeper, playerId, await hashPassword(password))).catch(
        inAdminsWords,
      );
      tell(playerId, { type: "login", login, reason: "signed_out" });
      return { password };
    },

    async reverseEntry(_request, reversal) {
      await granted(reverseEntry(keeper, library.content(), reversal));
      tell(reversal.playerId, { type: "stale", what: "mail" });
      await showChange(reversal.playerId);
    },

    closeReport: (_request, { playerId, lineId }) => granted(closeReports(keeper, playerId, lineId)),
  };
}

/** The rules of accounts speak to the account's owner. */
function inAdminsWords(error: Refusal): never {
  if (error.code === "not_registered") throw new Refusal(error.code, "A guest has no password to reset.");
  throw error.code === "signed_out" ? new Refusal("no_such_player") : error;
}
