import type { ComponentChildren, VNode } from "preact";

interface MeterProps {
  kind: "exp" | "health" | "strength" | "anger";
  label: string;
  value: number;
  most: number;
  children?: ComponentChildren;
}

export function Meter({ kind, label, value, most, children }: MeterProps): VNode {
  const style = { "--share": most > 0 ? value / most : 1 };
  return (
    <div
      class={`meter ${kind}`}
      style={style}
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={most}
    >
      <span>{children}</span>
    </div>
  );
}
