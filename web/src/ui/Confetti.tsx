import { useMemo } from "preact/hooks";
import "./Confetti.css";

const TONES = ["coral", "marigold", "teal", "lilac"];

/** One shower on mounting. Change its `key` for another. */
export function Confetti({ count = 60 }: { count?: number }) {
  const pieces = useMemo(
    () =>
      Array.from({ length: count }, (_, index) => (
        <i
          key={index}
          class={`tone-${TONES[index % TONES.length]}`}
          style={{
            left: `${Math.random() * 100}%`,
            animationDelay: `${Math.random()}s`,
            animationDuration: `${1.8 + Math.random() * 1.8}s`,
          }}
        />
      )),
    [count],
  );
  return (
    <div class="confetti" aria-hidden="true">
      {pieces}
    </div>
  );
}
