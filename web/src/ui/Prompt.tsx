import type { IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import type { Tone } from "./classes";
import { Icon } from "./Icon";
import "./Prompt.css";

/** The one line that says what to do now. Screen readers hear it change. */
export function Prompt({
  tone = "marigold",
  icon,
  children,
}: {
  tone?: Tone;
  icon?: IconNode;
  children: ComponentChildren;
}) {
  return (
    <p class={`prompt row tone-${tone}`} role="status">
      {icon && <Icon icon={icon} />}
      <span>{children}</span>
    </p>
  );
}
