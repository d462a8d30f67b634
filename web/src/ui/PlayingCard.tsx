import type { ComponentChildren } from "preact";
import { text } from "../text";
import { classes } from "./classes";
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
