// The only way in which a rule changes what a player has, so that no gain or loss can miss the ledger.
// The ledger counts what a player owns. Escrow and unclaimed mail are still theirs, so moves there have no entry.
import { mains } from "./care-tables.ts";
import { lookUp } from "./content.ts";
import { enclose, OVERFLOW } from "./letters.ts";
import { expAt, levelCapOf } from "./levels.ts";
import {
  type Change,
  type Goods,
  ledgerEntry,
  newId,
  type Occasion,
  type Pet,
  type Player,
  type Rows,
  type Stack,
} from "./records.ts";
import { lasting, roomFor, spareOf } from "./stacks.ts";

export class Holdings {
  readonly player: Player;
  readonly #changes: Change[] = [];
  readonly #overflow: Stack[] = [];

  /** Timed items that have run out are gone before the rule sees them. */
  constructor(
    player: Player,
    readonly occasion: Occasion,
  ) {
    this.player = { ...player, pets: player.pets.map((pet) => ({ ...pet })) };
    for (const stack of player.items) {
      const left = lasting(occasion.content, stack, occasion.now);
      if (left === stack) continue;
      this.#putStack(left);
      this.enter(`item:${stack.item}`, left.count - stack.count);
    }
  }

  /** The player's own row comes first, since the others refer to it. */
  get changes(): Change[] {
    const { pets: _pets, items: _items, tasks: _tasks, ...row } = this.player;
    const items = this.#overflow;
    const letter = items.length > 0 ? enclose(row.id, { ...OVERFLOW, items }, this.occasion) : [];
    return [{ table: "players", put: row }, ...this.#changes, ...letter];
  }

  /** A rule's answer, with any changes that are not to the player. */
  ruling<Reply>(reply: Reply, ...others: Change[]): { changes: Change[]; reply: Reply } {
    return { changes: [...this.changes, ...others], reply };
  }

  /** In the bag: one that is worn does not count. */
  count(item: string): number {
    return spareOf(this.stack(item));
  }

  stack(item: string): Rows["items"] {
    const none = { playerId: this.player.id, item, count: 0, worn: false, expiresAt: null };
    return this.player.items.find((stack) => stack.item === item) ?? none;
  }

  pet(id: string): Pet | undefined {
    return this.player.pets.find((pet) => pet.id === id);
  }

  gain(asset: "exp" | "gold", amount: number): void {
    this.#add(asset, amount);
    this.enter(asset, amount);
  }

  gainItem(item: string, amount: number): void {
    this.moveItem(item, amount);
    this.enter(`item:${item}`, amount);
  }

  gainGoods({ gold, items }: Goods): void {
    this.gain("gold", gold);
    for (const { item, count } of items) this.gainItem(item, count);
  }

  /** Into escrow, or with a positive amount out of it. */
  moveGold(amount: number): void {
    this.#add("gold", amount);
  }

  /** Into escrow, or with a positive amount out of it. What the bag has no room for goes by mail. */
  moveItem(item: string, amount: number): void {
    if (this.count(item) + amount < 0) throw new RangeError(`A rule took more of "${item}" than a player has.`);
    const fitting = Math.min(amount, roomFor(this.player.items, item));
    if (fitting < amount) this.#overflow.push({ item, count: amount - fitting });
    if (fitting === 0) return;
    const stack = this.stack(item);
    const lastsMs = lookUp(this.occasion.content.items, item)?.lastsMs;
    const expiresAt = stack.expiresAt ?? (lastsMs ? this.occasion.now + lastsMs : null);
    this.#putStack({ ...stack, count: stack.count + fitting, expiresAt });
  }

  wear(item: string, worn: boolean): void {
    this.#putStack({ ...this.stack(item), worn });
  }

  gainPet(species: string, quality = 0): Pet {
    const { qualities, happiness } = this.occasion.content.progress.care;
    const pet: Pet = {
      id: newId(this.occasion),
      playerId: this.player.id,
      species,
      quality,
      exp: 0,
      stars: 0,
      iq: qualities[quality]!.iq,
      happy: happiness.start,
      ...mains(() => 0),
      offer: null,
      talents: [],
      assists: false,
      hatchedAt: this.occasion.now,
    };
    this.player.pets.push(pet);
    this.changePet(pet, {});
    this.enter(`pet:${pet.id}`, 1);
    return pet;
  }

  changePet(pet: Pet, fields: Partial<Omit<Pet, "id" | "playerId" | "exp">>): void {
    Object.assign(pet, fields);
    if (!this.#changes.some((change) => "put" in change && change.put === pet))
      this.#changes.push({ table: "pets", put: pet });
  }

  /** Up to the level at which the pet waits for its next star. */
  gainPetExp(pet: Pet, amount: number): void {
    const gained = Math.max(Math.min(amount, expAt(this.occasion.content, levelCapOf(pet)) - pet.exp), 0);
    pet.exp += gained;
    this.changePet(pet, {});
    this.enter(`petExp:${pet.id}`, gained);
  }

  losePet({ id, exp }: Pet): void {
    this.player.pets = this.player.pets.filter((pet) => pet.id !== id);
    this.#changes.push({ table: "pets", remove: { id } });
    this.enter(`pet:${id}`, -1);
    this.enter(`petExp:${id}`, -exp);
  }

  putTask(row: Rows["tasks"]): void {
    this.player.tasks = [...this.player.tasks.filter(({ task }) => task !== row.task), row];
    this.#changes.push({ table: "tasks", put: row });
  }

  /** By itself, for what is used up while it is in escrow. */
  enter(asset: string, amount: number): void {
    this.#changes.push(...ledgerEntry(this.player.id, asset, amount, this.occasion));
  }

  #add(asset: "exp" | "gold", amount: number): void {
    const sum = this.player[asset] + amount;
    if (!Number.isSafeInteger(sum) || sum < 0) throw new RangeError(`A rule left a player with ${sum} ${asset}.`);
    this.player[asset] = sum;
  }

  #putStack(stack: Rows["items"]): void {
    const { playerId, item, count } = stack;
    this.player.items = this.player.items.filter((other) => other.item !== item).concat(count > 0 ? stack : []);
    this.#changes.push(count > 0 ? { table: "items", put: stack } : { table: "items", remove: { playerId, item } });
  }
}
