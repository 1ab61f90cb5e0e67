// The states in which there is nothing to play with: waiting, empty and failed.
import type { ComponentChildren, VNode } from "preact";
import { Logo } from "./Logo.tsx";

export function Waiting({ label }: { label: string }): VNode {
  return (
    <p class="waiting" role="status">
      <i />
      {label}
    </p>
  );
}

export function Empty({ title, hint, children }: { title: string; hint: string; children: ComponentChildren }): VNode {
  return (
    <div class="empty">
      {children}
      <h3>{title}</h3>
      <p>{hint}</p>
    </div>
  );
}

export function Curtain({ children }: { children: ComponentChildren }): VNode {
  return (
    <main class="curtain">
      <Logo />
      <div class="panel stack">{children}</div>
    </main>
  );
}

interface SetbackProps {
  title: string;
  sentence: string | undefined;
  action: string;
  onAct(): void;
}

export function Setback({ title, sentence, action, onAct }: SetbackProps): VNode {
  return (
    <Curtain>
      <h2>{title}</h2>
      <p role="alert">{sentence}</p>
      <button type="button" class="button primary" onClick={onAct}>
        {action}
      </button>
    </Curtain>
  );
}
