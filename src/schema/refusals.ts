// Every way in which the server says no: a code for programs, and a sentence for players.

const TO_PLAYERS = {
  // Any request
  bad_message: "The server could not understand that message.",
  unknown_message: "The server does not know that kind of message.",
  too_large: "That message is too large.",
  too_fast: "You are doing that too often. Wait a moment and try again.",
  wrong_version: "This game has been updated. Reload the page, or update your client.",
  not_allowed: "That is not allowed.",
  not_found: "There is nothing at that address.",
  cross_site: "Requests from that site are not allowed.",
  store_unavailable: "The server cannot save right now. Try again shortly.",
  server_error: "Something went wrong on the server. Nothing of yours was lost.",
  shutting_down: "The server is shutting down.",
  draining: "The server is about to restart, and starts no more battles.",
  unanswered: "That room does not answer. Try again shortly.",
  overloaded: "The server is too busy for another battle. Try again in a moment.",
  too_many_connections: "Too many players are connected from your network.",
  disconnected: "The connection to the server was lost.",
  // Accounts
  bad_name: "A name has 1 to 16 letters or digits in any script, and may hold spaces, dots, hyphens and underscores.",
  bad_password: "A password has 8 to 200 characters.",
  rude_name: "That name holds a word that is not allowed here.",
  not_registered: "A guest has no password. Register first.",
  wrong_current_password: "That is not your password.",
  name_taken: "Somebody already has that name.",
  wrong_login: "The name or the password is wrong.",
  already_registered: "This account is already registered.",
  signed_out: "You are signed out. Sign in again.",
  signed_in_elsewhere: "Your account was opened somewhere else, so this connection was closed.",
  banned: "This account is banned.",
  muted: "You are muted, and cannot chat or write letters.",
  not_a_starter: "A new player cannot start with that pet.",
  // Pets and items
  no_such_pet: "You do not have that pet.",
  no_such_item: "You do not have that item.",
  not_an_egg: "That item does not hatch.",
  too_many_pets: "You have no room for another pet.",
  bad_quantity: "A quantity is a whole number from 1 to 9,999.",
  bad_price: "A price is a whole number from 1 to 1,000,000,000.",
  not_enough_items: "You do not have that many.",
  not_enough_gold: "You do not have enough gold.",
  wrong_item: "That item is no use for this.",
  not_gear: "That item cannot be worn.",
  level_too_low: "Your level is too low for that.",
  bag_full: "Your bag is full.",
  pet_in_use: "That pet is fighting or assisting.",
  too_many_assistants: "Only two pets can assist.",
  not_food: "Pets do not eat that.",
  not_hungry: "That pet would gain nothing from this food.",
  iq_at_most: "That pet is as clever as a pet can be.",
  fully_trained: "That pet needs a higher IQ before it can learn more.",
  no_training: "That pet has no training to accept or discard.",
  not_ready_to_merge: "A pet can be merged once it stops growing, at level 30, 60 or 90.",
  stars_at_most: "That pet has all its stars.",
  pet_given_twice: "The same pet cannot be given twice.",
  pet_given_to_itself: "A pet cannot be given to its own merge.",
  no_such_talent: "There is no such talent.",
  talent_known: "That pet has this talent already.",
  no_talent_slot: "That pet needs another star for another talent.",
  // Shop, auction, mail and tasks
  no_such_ware: "The shop does not sell that.",
  out_of_stock: "The shop does not have that many until it restocks.",
  not_tradable: "That item cannot be sold.",
  no_such_sale: "That can no longer be bought back.",
  guests_only_watch: "Register your account to sell and bid. Guests can only watch.",
  one_lot: "You already have a lot in the auction.",
  no_such_lot: "That lot is not up for auction now.",
  lot_has_bid: "A lot cannot be withdrawn once it has a bid.",
  own_lot: "You cannot bid on your own lot.",
  already_leading: "Yours is the highest bid already.",
  bid_too_low: "That bid is too low.",
  no_such_addressee: "Nobody has that name.",
  mail_refused: "You cannot write to that player.",
  mailbox_full: "That player's mailbox has no room for your letter.",
  no_such_letter: "You do not have that letter.",
  nothing_to_claim: "There is nothing left to claim.",
  unclaimed: "Take what is attached before you discard that letter.",
  no_such_task: "You do not have that task.",
  task_not_done: "That task is not done yet.",
  // Rooms
  no_such_room: "That room has closed.",
  no_such_mode: "There is no such mode.",
  no_such_map: "There is no such map.",
  no_such_format: "That map cannot be played in that way.",
  room_full: "That room is full.",
  room_playing: "That room is in a battle.",
  wrong_password: "That room needs the right password.",
  in_battle: "You are still in a battle.",
  not_seated: "You have no seat there.",
  not_owner: "Only the room's owner can do that.",
  no_such_seat: "There is no such seat.",
  seat_taken: "That seat is not free.",
  seat_empty: "Nobody else sits there.",
  too_few_seats: "That map has too few seats for everyone in the room.",
  no_opponents: "A battle needs someone on each side.",
  not_ready: "Not everyone is ready.",
  kicked: "The room's owner removed you.",
  idle: "You were idle for too long, so your seat was freed.",
  moved_on: "You joined another room.",
  room_closed: "The room was closed.",
  // Other players
  no_such_player: "There is no such player.",
  unreachable: "That player cannot be reached.",
  not_a_friend: "Only a friend can be invited.",
  too_many_friends: "Your list of friends is full.",
  too_many_askers: "Too many requests are waiting for that player.",
  blacklist_full: "Your blacklist is full.",
  blacklisted: "That player is on your blacklist.",
  no_such_line: "That line is too old to report, or is your own.",
  unwelcome: "That room is not open to you.",
  no_quick_match: "That mode has no quick match for teams of that size.",
  no_bots_yet: "Bots are offered after a longer wait.",
  matched: "A battle has been found.",
  match_failed: "The battle could not be started. Search again.",
  // Battles
  battle_over: "The battle is over.",
  battle_failed: "The battle broke down and was called off. Your items were returned.",
  battle_abandoned:
    "The server restarted and too few players came back, so the battle was called off. You lost nothing.",
  battle_called_off: "The battle could not go on, and was called off. You lost nothing.",
  battle_moving: "The battle is on its way back after a restart.",
  battle_paused: "The battle is waiting for its players to come back.",
  battle_private: "That battle is private.",
  only_watching: "You are only watching this battle.",
  no_such_replay: "There is no replay of that battle. It may still be running, or be too old.",
  bad_replay: "That is not a whole replay file.",
  battle_saved: "The battle was saved.",
  cannot_save: "Only a solo battle can be saved.",
  no_such_save: "You have no saved battle on that map.",
  save_outdated: "That battle was saved under other rules, and cannot go on.",
  save_damaged: "That saved battle is damaged, and cannot go on.",
  too_many_commands: "Too many of your commands are waiting.",
  not_enough_strength: "You do not have enough strength.",
  not_enough_anger: "You do not have enough anger.",
  unknown_skill: "You do not have that skill.",
  cooling_down: "That skill is not ready yet.",
  fallen: "You are out of this battle.",
  not_your_turn: "It is not your turn.",
} as const;

const TO_ADMINS = {
  no_such_process: "No such process is running.",
  no_such_report: "There is no such report.",
  no_such_entry: "The ledger has no such entry.",
  already_reversed: "That entry has been reversed already.",
  cannot_reverse: "Only gold, exp and items of the present content can be reversed, and a reversal cannot.",
  already_spent: "The player no longer has that much to spare: it is spent, worn, or held in a battle or the auction.",
  bad_content: "The content has mistakes, so the server keeps what it had.",
} as const;

export const REFUSALS = { ...TO_PLAYERS, ...TO_ADMINS };

export type RefusalCode = keyof typeof REFUSALS;
export type PlayerRefusalCode = keyof typeof TO_PLAYERS;

/** Modes add codes of their own. */
export type AnyRefusalCode = RefusalCode | (string & {});

export interface RefusalData {
  code: AnyRefusalCode;
  message: string;
}

export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(code: RefusalCode, message?: string);
  constructor(code: string, message: string);
  constructor(
    readonly code: AnyRefusalCode,
    message: string = REFUSALS[code as RefusalCode],
  ) {
    super(message);
  }

  toJSON(): RefusalData {
    return { code: this.code, message: this.message };
  }
}

export function isRefusalCode(code: unknown): code is RefusalCode {
  return typeof code === "string" && Object.hasOwn(REFUSALS, code);
}

/** The WebSocket close code with which the server ends a connection for good. The reason is a refusal's code. */
export const CLOSED_BY_SERVER = 4100;
