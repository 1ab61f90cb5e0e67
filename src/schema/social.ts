// What the lobby says about other players: talk, friends and standings.
import { z } from "zod";
import { chatLineShape, chatText, reportLine } from "./chat.ts";
import { exchange, id, key } from "./protocol.ts";

const personShape = z.object({ playerId: z.string(), name: z.string(), level: z.int() });
export type Person = z.output<typeof personShape>;

const whisperShape = chatLineShape.extend({ to: z.string().describe("The id of the player addressed") });
export type Whisper = z.output<typeof whisperShape>;

export const TALK = {
  requests: {
    listen: exchange("The world's last lines. From then on `world` brings the new ones.", {}, z.array(chatLineShape)),
    stopListening: exchange("Ends the `world` notices.", {}),
    sayToWorld: exchange("Says something to everyone who listens.", { text: chatText }),
    whisper: exchange("Says something to one player who is online.", { playerId: id, text: chatText }),
    reportLine,
  },
  notices: {
    world: z.array(chatLineShape).describe("At most twice a second"),
    whisper: whisperShape.describe("To both the speaker and the player addressed"),
  },
};

const circleShape = z.object({
  friends: z.array(personShape.extend({ online: z.boolean() })),
  askers: z.array(personShape).describe("They wait for this player's answer"),
  asked: z.array(personShape).describe("This player waits for theirs"),
  blocked: z.array(personShape),
});
export type Circle = z.output<typeof circleShape>;

const friendNewsShape = z.object({
  playerId: z.string(),
  name: z.string(),
  event: z.enum(["asked", "accepted", "parted", "online", "offline"]),
});
export type FriendNews = z.output<typeof friendNewsShape>;

const invitationShape = z.object({
  playerId: z.string(),
  name: z.string(),
  roomId: z.string().describe("It lets this player in once without its password"),
  roomName: z.string(),
  mode: z.string(),
});
export type Invitation = z.output<typeof invitationShape>;

const other = { key, playerId: id };

export const FRIENDS = {
  requests: {
    findPlayer: exchange("The player of this name.", { name: z.string().max(100) }, personShape),
    friends: exchange("Friends, open requests and the blacklist.", {}, circleShape),
    befriend: exchange("Asks a player for friendship, or accepts their request.", other),
    unfriend: exchange("Ends a friendship, or withdraws or declines a request.", other),
    block: exchange("Puts a player on the blacklist, which also ends a friendship.", other),
    unblock: exchange("Takes a player off the blacklist.", other),
  },
  notices: { friend: friendNewsShape.describe("What another player has done"), invitation: invitationShape },
};

const tallyShape = z.object({ rating: z.int(), battles: z.int(), wins: z.int() });

const leaderboardShape = z.object({
  leaders: z.array(personShape.extend(tallyShape.shape)).describe("The best 100, in order"),
  own: tallyShape,
});
export type Leaderboard = z.output<typeof leaderboardShape>;

const fightShape = z.object({
  battleId: z.string(),
  mode: z.string(),
  map: z.string(),
  endedAt: z.int(),
  outcome: z.enum(["win", "loss", "draw"]),
  quit: z.boolean(),
  exp: z.int(),
  ratingChange: z.int().nullable().describe("Null if it was not rated"),
  others: z.array(personShape.extend({ isAlly: z.boolean() })),
  bots: z.int(),
});
export type Fight = z.output<typeof fightShape>;

export const STANDINGS = {
  requests: {
    leaderboard: exchange("The best players of a mode, and this player's own rating.", { mode: id }, leaderboardShape),
    history: exchange(
      "This player's last 20 battles, newest first.",
      { before: z.int().min(0).optional().describe("For older ones: the `endedAt` of the last one known") },
      z.object({ fights: z.array(fightShape), more: z.boolean() }),
    ),
  },
  notices: {},
};
