// Wait state: an actor that must wait keeps its commands, and runs them one a tick afterwards.
import { NEVER } from "./time.ts";

export const MAX_QUEUED_COMMANDS = 8;

export interface Wait<Command = unknown> {
  until: number;
  queued: Command[];
}

/** Waits overlap; they never add up. */
export function waitUntil(wait: Wait, tick: number): void {
  wait.until = Math.max(wait.until, tick);
}

/** A new command may not overtake the queued ones. */
export function mustQueue(wait: Wait, tick: number): boolean {
  return tick < wait.until || wait.queued.length > 0;
}

export function enqueue<Command>(wait: Wait<Command>, command: Command): "too_many_commands" | undefined {
  if (wait.queued.length >= MAX_QUEUED_COMMANDS) return "too_many_commands";
  wait.queued.push(command);
}

/** Call once a tick. */
export function dequeue<Command>(wait: Wait<Command>, tick: number): Command | undefined {
  return tick < wait.until ? undefined : wait.queued.shift();
}

export function nextDequeue(wait: Wait): number {
  return wait.queued.length > 0 ? wait.until : NEVER;
}
