import { text } from "../text";
import { reducedMotion } from "./preferences";
import { play } from "./sound";
import "./Chip.css";

export const Chip = () => <span class="chip" aria-hidden="true" />;

export function ChipPile({ count }: { count: number }) {
  const height = Math.min(8, Math.ceil(Math.sqrt(count)));
  return (
    <span class="chip-pile" role="img" aria-label={text.ui.chips(count)}>
      <span class="chip-stack">
        {Array.from({ length: height }, (_, level) => (
          <Chip key={level} />
        ))}
      </span>
      <b key={count} class="pop">
        {count}
      </b>
    </span>
  );
}

function over(element: Element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { transform: `translate(${left + width / 2}px, ${top + height / 2}px)` };
}

export function flyChips(from: Element | null, to: Element | null, count: number) {
  if (!from || !to || count < 1) return;
  play("chips");
  if (reducedMotion()) return;
  const path = [over(from), over(to)];
  for (let index = 0; index < Math.min(count, 12); index++) {
    const chip = document.body.appendChild(document.createElement("span"));
    chip.className = "chip chip-flying";
    chip.animate(path, {
      duration: 700,
      delay: index * 110,
      easing: "cubic-bezier(.5,-.3,.3,1)",
      fill: "both",
    }).onfinish = () => chip.remove();
  }
}
