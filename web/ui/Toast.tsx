import type { VNode } from "preact";
import { toast } from "../state/toasts.ts";

export function Toast(): VNode {
  const shown = toast.value;
  return (
    <div class="toasts" role="status">
      {shown && <p class={shown.isBad ? "bad" : "good"}>{shown.message}</p>}
    </div>
  );
}
