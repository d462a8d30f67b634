import type { IconNode } from "lucide";
import { h } from "preact";

/** A decorative icon: `import { Star } from "lucide"`, then `<Icon icon={Star} />`. */
export function Icon({ icon }: { icon: IconNode }) {
  return (
    <svg
      class="icon"
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="2.5"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {icon.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
