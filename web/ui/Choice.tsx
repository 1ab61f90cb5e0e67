import type { VNode } from "preact";

interface ChoiceProps<Value extends string> {
  /** Labels by value. */
  options: Record<Value, string>;
  value: NoInfer<Value>;
  disabled?: boolean;
  onChoose(value: NoInfer<Value>): void;
}

/** A row of buttons of which one is down. */
export function Choice<Value extends string>({ options, value, disabled, onChoose }: ChoiceProps<Value>): VNode {
  return (
    <div class="choice">
      {(Object.keys(options) as Value[]).map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          disabled={disabled}
          onClick={() => onChoose(option)}
        >
          {options[option]}
        </button>
      ))}
    </div>
  );
}
