import type { IconNode } from "lucide";
import type { ComponentProps } from "preact";
import { classes } from "./classes";
import { Icon } from "./Icon";
import { play } from "./sound";
import "./Button.css";

const LOOKS = {
  primary: "piece tone-coral",
  accent: "piece tone-marigold",
  good: "piece tone-teal",
  plain: "piece tone-plain",
  danger: "piece tone-plain button-danger",
  ghost: "button-ghost",
};

type Props = Omit<ComponentProps<"button">, "size" | "icon" | "class"> & {
  kind?: keyof typeof LOOKS;
  size?: "small" | "large";
  icon?: IconNode;
  wide?: boolean;
  class?: string;
  /** The accessible name of a button that shows only an icon. */
  label?: string;
};

export function Button({
  kind = "plain",
  size,
  icon,
  wide,
  label,
  class: extra,
  children,
  onClick,
  ...rest
}: Props) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...rest}
      class={classes(
        "button",
        LOOKS[kind],
        size && `button-${size}`,
        wide && "button-wide",
        !children && "button-round",
        extra,
      )}
      onClick={(event) => {
        play("tap");
        onClick?.(event);
      }}
    >
      {icon && <Icon icon={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}
