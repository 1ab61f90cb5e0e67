/** A browser that blocks storage throws. What would be kept then lasts as long as the page. */
export function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
