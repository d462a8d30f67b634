import { text } from "../text";
import "./Logo.css";

const TONES = ["coral", "marigold", "teal", "lilac"];

/** The name spelt in tiles; `size` is the letters' size in rem. */
export function Logo({ size = 1.9 }: { size?: number }) {
  return (
    <span class="logo" role="img" aria-label={text.ui.brand} style={{ fontSize: `${size}rem` }}>
      {Array.from(text.ui.brand, (letter, index) => (
        <span
          key={index}
          class={`pop tone-${TONES[index % TONES.length]}`}
          style={{ animationDelay: `${index * 60}ms` }}
        >
          {letter}
        </span>
      ))}
    </span>
  );
}
