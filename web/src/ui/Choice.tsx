import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { play } from "./sound";
import "./Choice.css";

type Props<T> = {
  label: string;
  value: T;
  options: readonly { value: T; label: ComponentChildren }[];
  onChange: (value: T) => void;
  disabled?: boolean;
};

export function Choice<T>({ label, value, options, onChange, disabled }: Props<T>) {
  return (
    <fieldset class="choice" disabled={disabled}>
      <legend>{label}</legend>
      <div class="choice-track">
        {options.map((option) => (
          <button
            key={`${option.value}`}
            type="button"
            aria-pressed={option.value === value}
            class={classes("choice-option", option.value === value && "piece tone-marigold")}
            onClick={() => {
              play("tap");
              onChange(option.value);
            }}
          >
            {option.label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
