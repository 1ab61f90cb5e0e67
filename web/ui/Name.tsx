import type { VNode } from "preact";
import { login } from "../state/account.ts";
import { type Heard, inspected, type Somebody } from "../state/social.ts";

/** A player's name. Another's opens the menu of what can be done about them, and about their `line`. */
export function Name({ of: { playerId, name }, line }: { of: Somebody; line?: Heard }): VNode {
  if (playerId === login.value.playerId) return <bdi class="name">{name}</bdi>;
  const inspect = (): void => {
    inspected.value = { playerId, name, line };
  };
  return (
    <button type="button" class="name" onClick={inspect}>
      <bdi>{name}</bdi>
    </button>
  );
}
