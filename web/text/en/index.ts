// The English catalogue, which gives the others their shape.
import { account } from "./account.ts";
import { artillery } from "./artillery.ts";
import { barrage } from "./barrage.ts";
import { battle } from "./battle.ts";
import { chat } from "./chat.ts";
import { common } from "./common.ts";
import { auction, goods, mail, shop, tasks } from "./keeping.ts";
import { lobby } from "./lobby.ts";
import { pets } from "./pets.ts";
import { results } from "./results.ts";
import { room } from "./room.ts";
import { social } from "./social.ts";
import { tanks } from "./tanks.ts";
import { watching } from "./watching.ts";

export const en = {
  ...common,
  account,
  artillery,
  auction,
  barrage,
  battle,
  chat,
  goods,
  lobby,
  mail,
  pets,
  results,
  room,
  shop,
  tanks,
  social,
  watching,
  tasks,
  /** What the server says in English, with `{1}` for a part that varies. */
  phrases: {} as Record<string, string>,
};

export type Catalogue = typeof en;
