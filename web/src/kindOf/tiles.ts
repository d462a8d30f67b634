import { tiles } from "catalogue";
import { type Placed, TILES } from "../protocol";
import type { TileColor } from "../ui";

export type Section = Placed["section"];
export type Labels = Record<string, string>;

export const SECTIONS: Section[] = ["definitely", "kind_of", "not"];
/** In the order in which people tend to need them. */
export const COLORS: TileColor[] = [
  "green",
  "yellow",
  "black",
  "gray",
  "teal",
  "blue",
  "purple",
  "white",
  "orange",
];

/** A banana. */
export const LESSON: Placed[] = [
  { tile: "yellow", section: "definitely" },
  { tile: "sweet", section: "kind_of" },
  { tile: "round", section: "not" },
];

const COLOR_OF = new Map<string, TileColor>();
for (const color of COLORS) for (const tile of TILES[color]) COLOR_OF.set(tile, color);

export const ALL_TILES = Array.from(COLOR_OF.keys());
export const colorOf = (tile: string) => COLOR_OF.get(tile) ?? "white";
/** The tiles that name colours are all black, so each also wears a dab of what it names. */
export const paintOf = (tile: string) => (colorOf(tile) === "black" ? `ko-paint ko-${tile}` : "");
export const labelOf = (labels: Labels, tile: string) => labels[tile] ?? tiles[tile] ?? tile;
export const tilesIn = (board: Placed[], section: Section) =>
  board.filter((placed) => placed.section === section).map(({ tile }) => tile);
export const sectionOf = (board: Placed[], tile: string) =>
  board.find((placed) => placed.tile === tile)?.section;

/** The board with a tile played or moved, or with no section taken back. */
export function moved(board: Placed[], tile: string, section?: Section): Placed[] {
  const others = board.filter((placed) => placed.tile !== tile);
  return section ? [...others, { tile, section }] : others;
}
