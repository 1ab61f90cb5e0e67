import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../text/index.ts";
import { GlyphButton } from "./Glyph.tsx";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog ref={dialog} class="panel stack" aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
      <GlyphButton name="cross" label={text.close} onClick={() => dialog.current!.close()} />
    </dialog>
  );
}

interface ConfirmProps extends Omit<DialogProps, "children"> {
  warning: string;
  action: string;
  onConfirm(): void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, warning, action, onConfirm, onClose }: ConfirmProps): VNode {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{warning}</p>
      <div class="row">
        <button type="button" class="button" onClick={onClose}>
          {text.cancel}
        </button>
        <button type="button" class="button danger" onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
