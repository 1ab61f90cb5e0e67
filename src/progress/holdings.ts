// The only way in which a rule changes what a player has, so that no gain or loss can miss the ledger.
import { between } from "../sim/core/random.ts";
import type { Change, Occasion, Player, Rows } from "./records.ts";

export class Holdings {
  readonly player: Player;
  readonly #occasion: Occasion;
  readonly #changes: Change[] = [];

  constructor(player: Player, occasion: Occasion) {
    this.player = {
      ...player,
      pets: player.pets.map((pet) => ({ ...pet })),
      items: player.items.map((stack) => ({ ...stack })),
    };
    this.#occasion = occasion;
  }

  /** The player's own row comes first, since the others refer to it. */
  get changes(): Change[] {
    const { pets: _pets, items: _items, ...row } = this.player;
    return [{ table: "players", put: row }, ...this.#changes];
  }

  count(item: string): number {
    return this.player.items.find((stack) => stack.item === item)?.count ?? 0;
  }

  gain(asset: "exp" | "gold", amount: number): void {
    this.player[asset] += amount;
    this.#enter(asset, amount);
  }

  gainItem(item: string, amount: number): void {
    const stack = { playerId: this.player.id, item, count: this.count(item) + amount };
    if (stack.count < 0) throw new RangeError(`A rule took ${-amount} of "${item}" from a player who has fewer.`);
    this.player.items = this.player.items.filter((other) => other.item !== item).concat(stack.count > 0 ? stack : []);
    this.#changes.push(
      stack.count > 0 ? { table: "items", put: stack } : { table: "items", remove: { playerId: stack.playerId, item } },
    );
    this.#enter(`item:${item}`, amount);
  }

  gainPet(species: string): Rows["pets"] {
    const { random, now } = this.#occasion;
    const id = Array.from({ length: 16 }, () => between(random, 0, 35).toString(36)).join("");
    const pet = { id, playerId: this.player.id, species, exp: 0, hatchedAt: now };
    this.player.pets.push(pet);
    this.#changes.push({ table: "pets", put: pet });
    this.#enter(`pet:${id}`, 1);
    return pet;
  }

  gainPetExp(pet: Rows["pets"], amount: number): void {
    pet.exp += amount;
    this.#changes.push({ table: "pets", put: pet });
    this.#enter(`petExp:${pet.id}`, amount);
  }

  #enter(asset: string, amount: number): void {
    const { cause, now } = this.#occasion;
    if (amount !== 0)
      this.#changes.push({ table: "ledger", put: { playerId: this.player.id, asset, amount, cause, at: now } });
  }
}
