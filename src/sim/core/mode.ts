// What a game must provide to run on the engine. Rules know seat numbers, never connections, and keep no clock.
import type { Attributes } from "../combat/attributes.ts";
import type { ContentOf, PartialContent, Problem, Tables } from "./tables.ts";

/** Plain data, typed arrays included: no closures, no class instances, and content only by id. */
export interface World {
  tick: number;
}

export const BOT_LEVELS = ["easy", "normal", "hard"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** What a player brings into a mode in which pets count. */
export interface Kit {
  pet: string;
  attributes: Attributes;
  skills: string[];
  items: { item: string; skill: string; count: number }[];
}

export interface Entrant {
  name: string;
  team: number;
  level: number;
  bot?: BotLevel;
  kit?: Kit;
}

/** With the content and the commands, this decides the whole battle. An entrant's index is its seat. */
export interface Setup {
  map: string;
  /** One of the map's formats. */
  format: string;
  seed: string;
  /** The strongest wind of the weather in which the battle began, in px/tick². */
  wind: number;
  entrants: Entrant[];
}

/** What the room tells the rules about a seat's connection. */
export type Presence = { type: "drop" } | { type: "return" } | { type: "leave" };

/** In a format with `dropIn`, a latecomer takes the next unused seat. Seats are never used twice. */
export interface Arrival {
  type: "join";
  entrant: Entrant;
}

/** The most seats that one battle ever has, latecomers included. */
export const MAX_SEATS = 64;

export interface Command {
  type: string;
}

export interface SeatResult {
  outcome: "win" | "loss" | "draw";
  quit: boolean;
  /** By seat: the share of that seat's health, from 0 to 1, that this one is credited with. */
  taken: number[];
  /** What else it achieved, such as robots destroyed, counted in health bars of a bot of its own level. */
  spoils?: number;
  /** How many of each carried item it used. */
  spent: Record<string, number>;
  /** Figures for the results screen. */
  stats: Record<string, number>;
}

export interface Result {
  ticks: number;
  seats: SeatResult[];
}

/** Receives passing effects, such as damage numbers. Nothing in a world depends on them. */
export type Emit<Event> = (event: Event) => void;

export interface Rules<W extends World = World, C extends Command = Command, Event = unknown> {
  create(setup: Setup): W;
  /** Obeys a command at `world.tick`, before that tick's step. A refusal names its cause and changes nothing. */
  apply(world: W, seat: number, command: C | Presence, emit: Emit<Event>): string | undefined;
  /** Plays `world.tick`. */
  step(world: W, emit: Emit<Event>): void;
  /** No step before this tick would change anything, unless a command arrives. */
  nextTick(world: W): number;
  /** Undefined until the battle is over. */
  result(world: W): Result | undefined;
}

/** A way to seat a battle. When all play alone, each team has one seat. */
export interface Format {
  name: string;
  teams: number;
  seatsPerTeam: number;
  /** One team may start alone, against the map. */
  unopposed?: boolean;
  /** Players may join while it runs. They bring no kit. */
  dropIn?: boolean;
  /** Its one player may save it and go on later. */
  saves?: boolean;
}

export interface MapInfo {
  name: string;
  /** The first is the default. */
  formats: Record<string, Format>;
}

export interface Mode<
  T extends Tables = Tables,
  W extends World = World,
  C extends Command = Command,
  Event = unknown,
> {
  /** Also the key under which its tables stand in content files. */
  id: string;
  /** Goes up whenever the same setup and commands would give another battle. */
  version: number;
  /** Whether entrants bring a kit. A game of skill alone pays by score, whoever wins. */
  usesPets: boolean;
  tables: T;
  check?(content: PartialContent<T>): Problem[];
  maps(content: ContentOf<T>): Record<string, MapInfo>;
  /** Called once for each version of the content. */
  rules(content: ContentOf<T>): Rules<W, C, Event>;
}
