import { colorOf, labelOf } from "../kindOf/tiles";
import type { View } from "../net/connection";
import { text } from "../text";

export const headline = ({ winners }: View) =>
  winners?.length ? text.app.wins(winners) : text.app.gameOver;

export const tileOf = (view: View, tile: string) => ({
  color: colorOf(tile),
  label: labelOf(view.tile_labels, tile),
});
