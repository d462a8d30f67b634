import {
  ArrowLeftRight,
  Box,
  Droplet,
  Globe,
  Puzzle,
  Shapes,
  Sparkles,
  Star,
  TriangleAlert,
} from "lucide";
import type { ComponentProps } from "preact";
import { classes } from "./classes";
import { Icon } from "./Icon";
import "./Tile.css";

export const TILE_ICONS = {
  white: Star,
  orange: TriangleAlert,
  gray: Box,
  teal: ArrowLeftRight,
  black: Droplet,
  yellow: Shapes,
  blue: Sparkles,
  purple: Globe,
  green: Puzzle,
};
export type TileColor = keyof typeof TILE_ICONS;

type Props = Omit<ComponentProps<"button">, "size" | "class" | "color"> & {
  color: TileColor;
  size?: "small" | "large";
  selected?: boolean;
  used?: boolean;
  class?: string;
};

/** A button when it has `onClick`, else just a piece to look at. */
export function Tile({ color, size, selected, used, class: extra, children, ...button }: Props) {
  const look = classes(
    "tile piece",
    `tile-${color}`,
    size && `tile-${size}`,
    selected && "tile-selected",
    used && "tile-used",
    extra,
  );
  // Beside a word, its category's icon would read as one more clue.
  const face = children ? <bdi>{children}</bdi> : <Icon icon={TILE_ICONS[color]} />;
  return button.onClick ? (
    <button type="button" class={look} aria-pressed={selected} {...button}>
      {face}
    </button>
  ) : (
    <span class={look}>{face}</span>
  );
}
