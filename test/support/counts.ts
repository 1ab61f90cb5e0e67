/** `npm run test:long` runs the same tests at their full counts. */
export const LONG = process.env.SALVO_LONG === "1";

export function count(quick: number, long: number) {
  return LONG ? long : quick;
}
