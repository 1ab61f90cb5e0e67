/** Rounds a time to the largest unit of which it has at least two. */
export function durationIn([second, minute, hour, day]: [string, string, string, string]): (ms: number) => string {
  return (ms) => {
    const seconds = Math.max(Math.ceil(ms / 1000), 0);
    if (seconds < 120) return `${seconds} ${second}`;
    if (seconds < 7200) return `${Math.round(seconds / 60)} ${minute}`;
    return seconds < 172_800 ? `${Math.round(seconds / 3600)} ${hour}` : `${Math.round(seconds / 86_400)} ${day}`;
  };
}

/** Such as 2:05, in every language. */
export function clockOf(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
