import type { ComponentChildren } from "preact";

/** The frame of a game's picture. */
export function Art({ children }: { children: ComponentChildren }) {
  return (
    <svg
      viewBox="0 0 160 110"
      width="100%"
      aria-hidden="true"
      fill="none"
      stroke="#2a1b3d"
      stroke-width="3"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {children}
    </svg>
  );
}
