import type { ButtonHTMLAttributes, TargetedKeyboardEvent, TargetedPointerEvent, VNode } from "preact";

interface HoldButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  onPress(): void;
  /** As for a key: `isLost` when the press was broken off. It may also come without a press. */
  onRelease(isLost: boolean): void;
}

/** Stands in for a key that is held, under a finger or the mouse. */
export function HoldButton({ onPress, onRelease, ...button }: HoldButtonProps): VNode {
  function onPointerDown(event: TargetedPointerEvent<HTMLButtonElement>): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    onPress();
  }
  const presses = ({ code, repeat }: TargetedKeyboardEvent<HTMLButtonElement>): boolean =>
    !repeat && (code === "Space" || code === "Enter");
  return (
    <button
      {...button}
      type="button"
      style={{ touchAction: "none" }}
      onPointerDown={onPointerDown}
      onPointerUp={() => onRelease(false)}
      onPointerCancel={() => onRelease(true)}
      onKeyDown={(event) => presses(event) && onPress()}
      onKeyUp={(event) => presses(event) && onRelease(false)}
      onBlur={() => onRelease(true)}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}
