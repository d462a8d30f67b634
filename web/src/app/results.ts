import { colorOf, labelOf } from "../kindOf/tiles";
import type { View } from "../net/connection";
import { text } from "../text";

export const headline = ({ winners, unplayed }: View) =>
  winners?.length && !unplayed ? text.app.wins(winners) : text.app.gameOver;

export const tileOf = (view: View, tile: string) => ({
  color: colorOf(tile),
  label: labelOf(view.tile_labels, tile),
});
