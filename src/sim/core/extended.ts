/**
 * `{ ...fresh, ...more }` for a large object that rules read in every tick. From a spread or `Object.assign`, Node 20
 * makes a hash table, or a hidden class for each object, and all code that reads them stays slow.
 */
export function extended<Whole, Fresh extends object>(
  fresh: Fresh,
  more: NoInfer<Omit<Whole, keyof Fresh> & Partial<Whole>>,
): Whole {
  return Object.defineProperties(fresh, Object.getOwnPropertyDescriptors(more)) as unknown as Whole;
}
