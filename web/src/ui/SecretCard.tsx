import { Eye } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { text } from "../text";
import { classes } from "./classes";
import { Icon } from "./Icon";
import { PlayingCard } from "./PlayingCard";

/** A thumb that is starting a scroll has moved further than this, well within this time. */
const STILL_PX = 8;
const HOLD_MS = 350;

type Props = {
  /** Whose secret it is, for a device that several people share. */
  owner?: string;
  holdOnly?: boolean;
  children: ComponentChildren;
  class?: string;
};

/** Shows its face while held still. A tap turns it over, unless `holdOnly`. */
export const SecretCard = (props: Props) => <OwnedCard key={props.owner} {...props} />;

function OwnedCard({ owner, holdOnly, children, class: extra }: Props) {
  const [turned, setTurned] = useState(false);
  const [grip, setGrip] = useState<"pressed" | "held" | null>(null);
  const press = useRef({ x: 0, y: 0, peeked: false });
  useEffect(() => {
    if (grip !== "pressed") return;
    const timer = setTimeout(() => {
      press.current.peeked = true;
      setGrip("held");
    }, HOLD_MS);
    return () => clearTimeout(timer);
  }, [grip]);

  const letGo = () => setGrip(null);
  function onPointerDown({ clientX: x, clientY: y }: PointerEvent) {
    press.current = { x, y, peeked: false };
    setGrip("pressed");
  }
  function onPointerMove({ clientX, clientY }: PointerEvent) {
    const { x, y } = press.current;
    if (grip === "pressed" && Math.hypot(clientX - x, clientY - y) > STILL_PX) letGo();
  }
  function onClick({ detail }: MouseEvent) {
    // A screen reader clicks without pressing, and cannot hold.
    if (detail === 0 || !(holdOnly || press.current.peeked)) setTurned(!turned);
  }
  function onKey(event: KeyboardEvent) {
    if (!holdOnly || (event.key !== " " && event.key !== "Enter")) return;
    event.preventDefault();
    setGrip(event.type === "keydown" ? (grip ?? "pressed") : null);
  }
  function onBlur() {
    letGo();
    if (holdOnly) setTurned(false);
  }

  const shown = turned || grip === "held";
  const hint = holdOnly ? text.ui.holdToPeek(owner) : text.ui.peek(owner);
  return (
    <div class={classes("secret", grip === "pressed" && "secret-pressed", extra)}>
      <button
        type="button"
        class="secret-handle"
        data-taps={holdOnly ? "held" : undefined}
        aria-label={hint}
        aria-pressed={shown}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={letGo}
        onPointerLeave={letGo}
        onPointerCancel={letGo}
        onKeyDown={onKey}
        onKeyUp={onKey}
        onBlur={onBlur}
        onContextMenu={(event) => event.preventDefault()}
        onClick={onClick}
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
