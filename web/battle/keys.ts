// Keys are known by their place (`code`), so that they work on any layout. Typing and dialogs never steer.

export interface KeyListener<Action> {
  press?(action: Action): void;
  /** `isLost` when the key may still be down, but the page no longer hears it. */
  release?(action: Action, isLost: boolean): void;
}

function isBusy({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  // A button that was reached by Tab keeps the keys that press it.
  const pressesButton = (code === "Space" || code === "Enter") && target.matches("button:focus-visible");
  return pressesButton || target.matches("input, textarea, select") || document.querySelector("dialog[open]") !== null;
}

/** Listens until `signal` aborts. Answers with a test of whether an action's key is down. */
export function watchKeys<Action extends string>(
  bindings: Readonly<Record<string, Action>>,
  listener: KeyListener<Action>,
  signal: AbortSignal,
): (action: Action) => boolean {
  const down = new Set<string>();
  const isHeld = (action: Action): boolean => [...down].some((code) => bindings[code] === action);

  function press(event: KeyboardEvent): void {
    const action = bindings[event.code];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || event.isComposing || isBusy(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    const isNew = !isHeld(action);
    down.add(event.code);
    if (isNew) listener.press?.(action);
  }

  function release(code: string, isLost: boolean): void {
    if (down.delete(code) && !isHeld(bindings[code]!)) listener.release?.(bindings[code]!, isLost);
  }

  function releaseAll(): void {
    for (const code of [...down]) release(code, true);
  }

  function onFocus({ target }: FocusEvent): void {
    if (target instanceof Element && target.closest("input, textarea, select, dialog")) releaseAll();
  }

  // A button that a click focused would take the next Space for itself.
  function keepFocus(event: MouseEvent): void {
    const { target } = event;
    if (target instanceof Element && target.closest("button") && !target.closest("dialog")) event.preventDefault();
  }

  addEventListener("keydown", press, { signal });
  addEventListener("keyup", ({ code }) => release(code, false), { signal });
  addEventListener("blur", releaseAll, { signal });
  addEventListener("focusin", onFocus, { signal });
  addEventListener("mousedown", keepFocus, { signal });
  document.addEventListener("visibilitychange", releaseAll, { signal });
  return isHeld;
}
