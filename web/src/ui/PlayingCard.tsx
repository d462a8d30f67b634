import { Eye } from "lucide";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { text } from "../text";
import { classes } from "./classes";
import { Icon } from "./Icon";
import "./PlayingCard.css";

type Props = {
  faceUp?: boolean;
  back?: ComponentChildren;
  children?: ComponentChildren;
  class?: string;
};

/** The face is in the page only while it is up. */
export function PlayingCard({ faceUp = true, back, children, class: extra }: Props) {
  return (
    <div key={`${faceUp}`} class={classes("card", faceUp ? "card-face" : "card-back", extra)}>
      {faceUp ? (
        children
      ) : (
        <span class="card-seal piece tone-marigold">{back ?? text.ui.brand}</span>
      )}
    </div>
  );
}

const TAP_MS = 300;

/** Shows its face while held. A tap turns it over, unless `holdOnly`. */
export function SecretCard({
  holdOnly,
  children,
  class: extra,
}: {
  holdOnly?: boolean;
  children: ComponentChildren;
  class?: string;
}) {
  const [shown, setShown] = useState(false);
  const press = useRef<{ at: number; wasShown: boolean } | null>(null);
  const hint = holdOnly ? text.ui.holdToPeek : text.ui.peek;
  function hold() {
    press.current ??= { at: performance.now(), wasShown: shown };
    setShown(true);
  }
  function release() {
    if (!press.current) return;
    setShown(!holdOnly && !press.current.wasShown && performance.now() - press.current.at < TAP_MS);
    press.current = null;
  }
  function hide() {
    press.current = null;
    setShown(false);
  }
  const onKey = (action: () => void) => (event: KeyboardEvent) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    action();
  };
  return (
    <div class={classes("secret", extra)}>
      <button
        type="button"
        class="secret-handle"
        aria-label={hint}
        aria-pressed={shown}
        onPointerDown={hold}
        onPointerUp={release}
        onPointerLeave={release}
        onPointerCancel={hide}
        onKeyDown={onKey(hold)}
        onKeyUp={onKey(release)}
        onBlur={holdOnly ? hide : release}
        onContextMenu={(event) => event.preventDefault()}
        // A screen reader clicks without pressing, and cannot hold.
        onClick={(event) => event.detail === 0 && setShown(!shown)}
      />
      <div aria-live="polite">
        <PlayingCard
          faceUp={shown}
          back={
            <>
              <Icon icon={Eye} /> {hint}
            </>
          }
        >
          {children}
        </PlayingCard>
      </div>
    </div>
  );
}
