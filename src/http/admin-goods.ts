// An admin's requests about what players keep.
import type { Request } from "express";
import { auditLedger } from "../db/audit.ts";
import { sendGift } from "../db/mail.ts";
import type { Services } from "../rooms/services.ts";
import { tell } from "../rooms/visitors.ts";
import { nameKey } from "../schema/accounts.ts";
import type { GOODS_ADMIN_API } from "../schema/keeping.ts";
import type { Handlers } from "../schema/protocol.ts";
import { Refusal } from "../schema/refusals.ts";

const WHY_NOT_SENT = {
  no_such_item: "Nothing was sent: the content lacks one of those items.",
  no_such_addressee: "Nothing was sent: nobody has one of those names.",
};

export function goodsHandlers({ keeper, library }: Services): Handlers<typeof GOODS_ADMIN_API, Request> {
  return {
    audit: (_request, { test }) => auditLedger(keeper.store, test),
    async sendGift(_request, { key, to, ...draft }) {
      const outcome = await sendGift(keeper, library.content(), key, to.map(nameKey), draft);
      if ("refusal" in outcome) throw new Refusal(outcome.refusal, WHY_NOT_SENT[outcome.refusal]);
      for (const id of outcome.reply) tell(id, { type: "stale", what: "mail" });
    },
  };
}
