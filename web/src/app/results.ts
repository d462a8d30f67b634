import type { View } from "../net/connection";
import { TILES } from "../protocol";
import { text } from "../text";
import type { TileColor } from "../ui";

export const headline = ({ winners }: View) =>
  winners?.length ? text.app.wins(winners) : text.app.gameOver;

export function tileOf(view: View, tile: string) {
  const colors = Object.keys(TILES) as TileColor[];
  const color = colors.find((one) => (TILES[one] as readonly string[]).includes(tile)) ?? "white";
  return { color, label: view.tile_labels[tile] ?? tile };
}
