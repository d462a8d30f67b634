import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import "./Screen.css";

// Safari lays the keyboard over the page, so screens follow the visible part instead.
const viewport = window.visualViewport;
function fitViewport() {
  if (!viewport || viewport.scale > 1.01) return;
  document.documentElement.style.setProperty("--visible-height", `${viewport.height}px`);
  document.documentElement.style.setProperty("--visible-top", `${viewport.offsetTop}px`);
}
viewport?.addEventListener("resize", fitViewport);
viewport?.addEventListener("scroll", fitViewport);

type Props = {
  header?: ComponentChildren;
  dock?: ComponentChildren;
  children?: ComponentChildren;
  wide?: boolean;
  class?: string;
};

export function Screen({ header, dock, children, wide, class: extra }: Props) {
  return (
    <div class={classes("screen", wide && "screen-wide", extra)}>
      {header && (
        <header class="screen-header">
          <div class="screen-column row">{header}</div>
        </header>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <main class="screen-body" tabIndex={0}>
        <div class="screen-column stack">{children}</div>
      </main>
      {dock && (
        <footer class="screen-dock">
          <div class="screen-column stack">{dock}</div>
        </footer>
      )}
    </div>
  );
}
