import { count } from "./grammar.ts";

export const tanks = {
  name: "Tanks",
  kills: "Kills",
  killCount: (kills: number) => count(kills, "kill"),
  deaths: "Tanks lost",
  hitRate: "Hit rate",
  share: (part: number, whole: number) => `${Math.round((100 * part) / Math.max(whole, 1))}%`,
  timeLeft: "Time left",
  lives: (lives: number) => (lives === 1 ? "1 life" : `${lives} lives`),
  robotsLeft: (robots: number) => `${count(robots, "robot")} left`,
  standings: "Standings",
  away: "away",
  hidden: "Hidden",
  waiting: "Waiting for players…",
  goals: { robots: "Destroy every robot", alone: "Be the last tank", teams: "Destroy the other team" },
  go: "Go!",
  destroyedBy: (name: string) => `Destroyed by ${name}`,
  out: "You have no tank left.",
  alerts: ["", "?", "!"],
  fire: "Fire",
  keyHelp: [
    { keys: ["←", "↑", "↓", "→"], does: "Drive, or W A S D" },
    { keys: ["Space"], does: "Fire" },
    { keys: ["Enter"], does: "Chat" },
  ],
  touchHelp: "Drag anywhere to drive, and hold Fire to shoot. Bushes hide you until you do.",
};
