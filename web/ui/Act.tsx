import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { complain } from "../state/toasts.ts";

interface ActProps {
  look?: string;
  disabled?: boolean;
  run(): Promise<unknown>;
  children: ComponentChildren;
}

/** A button that asks the server for something. A double click does not pay twice, and a refusal becomes a toast. */
export function Act({ look = "", disabled, run, children }: ActProps): VNode {
  const [isBusy, setBusy] = useState(false);
  async function act({ detail: clicks }: MouseEvent): Promise<void> {
    if (isBusy || clicks === 2) return;
    setBusy(true);
    await run().catch(complain);
    setBusy(false);
  }
  return (
    <button type="button" class={`button ${look}`} disabled={disabled} aria-busy={isBusy} onClick={act}>
      {children}
    </button>
  );
}
