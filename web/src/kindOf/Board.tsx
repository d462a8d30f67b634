import { Check, ChevronDown, ChevronUp, EqualApproximately, X } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Placed } from "../protocol";
import { text } from "../text";
import { classes, Icon, Tile } from "../ui";
import { colorOf, type Labels, labelOf, paintOf, SECTIONS, type Section, tilesIn } from "./tiles";
import "./Board.css";
import "./paint.css";

export const SECTION_ICONS = { definitely: Check, kind_of: EqualApproximately, not: X };
export const SECTION_TONES = {
  definitely: "tone-teal",
  kind_of: "tone-marigold",
  not: "tone-coral",
};

const DRAGGED = "application/x-tile";
export const draggable = (tile: string) => ({
  draggable: true,
  onDragStart: (event: DragEvent) => event.dataTransfer?.setData(DRAGGED, tile),
});
export const dropZone = (onTile: (tile: string) => void) => ({
  onDragOver: (event: DragEvent) => event.preventDefault(),
  onDrop(event: DragEvent) {
    event.preventDefault();
    const tile = event.dataTransfer?.getData(DRAGGED);
    if (tile) onTile(tile);
  },
});

/** A giver's hold on the board. Tapped tiles land in the section aimed at. */
export type Grip = {
  aim: Section;
  picked?: string;
  onAim: (section: Section) => void;
  onPick: (tile: string) => void;
  onMove: (tile: string, section: Section) => void;
};
type Props = {
  board: Placed[];
  labels: Labels;
  grip?: Grip;
  /** For somebody who cannot move tiles, but may point one out. */
  onTap?: (tile: string) => void;
  marked?: string | null;
};

/** How many items of a list are scrolled mostly out of view. */
const outOfSight = ({ children, scrollTop, clientHeight }: HTMLElement) =>
  (Array.from(children) as HTMLElement[])
    .map((item) => item.offsetTop + item.offsetHeight / 2 - scrollTop)
    .filter((middle) => middle < 0 || middle > clientHeight).length;

/** A giver's shelf has a fixed height, so that the tray stays put, and counts what is hidden. */
function Shelf({
  board,
  labels,
  grip,
  section,
  onTap = grip?.onPick,
  marked,
}: Props & { section: Section }) {
  const tiles = tilesIn(board, section);
  const name = text.kindOf.sections[section];
  const aimed = grip?.aim === section;
  const [hovered, setHovered] = useState(false);
  const list = useRef<HTMLUListElement>(null);
  const [unfolded, setUnfolded] = useState(false);
  const [unseen, setUnseen] = useState(0);
  const countUnseen = () => setUnseen(grip && list.current ? outOfSight(list.current) : 0);
  useLayoutEffect(
    () => list.current?.scrollTo(0, list.current.scrollHeight),
    [tiles.length, unfolded],
  );
  useLayoutEffect(countUnseen);
  const look = `ko-label ${SECTION_TONES[section]}`;
  const label = (
    <>
      <Icon icon={SECTION_ICONS[section]} />
      {name}
    </>
  );
  const drop = grip && {
    ...dropZone((tile) => grip.onMove(tile, section)),
    onDragEnter: () => setHovered(true),
    onPointerMove: () => setHovered(false),
    onDragLeave: (event: DragEvent) =>
      setHovered((event.currentTarget as Node).contains(event.relatedTarget as Node)),
    // The whole shelf is a target for a thumb. The keyboard has its label.
    onClick: (event: Event) => event.target === list.current && grip.onAim(section),
  };
  return (
    <div
      class={classes(
        `ko-shelf ko-${section}`,
        (aimed || hovered) && "ko-aimed",
        unfolded && "ko-unfolded",
      )}
      {...drop}
    >
      {grip ? (
        <button type="button" class={look} aria-pressed={aimed} onClick={() => grip.onAim(section)}>
          {label}
        </button>
      ) : (
        <b class={look}>{label}</b>
      )}
      <ul
        aria-label={name}
        ref={list}
        onScroll={countUnseen}
        data-hint={aimed ? text.kindOf.aimHint : undefined}
      >
        {tiles.map((tile) => (
          <li key={tile} class="pop">
            <Tile
              color={colorOf(tile)}
              class={paintOf(tile)}
              selected={(grip?.picked ?? marked) === tile}
              onClick={onTap && (() => onTap(tile))}
              {...draggable(tile)}
            >
              {labelOf(labels, tile)}
            </Tile>
          </li>
        ))}
      </ul>
      {(unseen > 0 || unfolded) && (
        <button
          type="button"
          class="ko-unfold"
          aria-expanded={unfolded}
          aria-label={unfolded ? text.kindOf.foldShelf(name) : text.kindOf.moreTiles(unseen, name)}
          onClick={() => setUnfolded(!unfolded)}
        >
          {!unfolded && `+${unseen}`}
          <Icon icon={unfolded ? ChevronUp : ChevronDown} />
        </button>
      )}
    </div>
  );
}

/** Tiles shrink as the board fills, so that a TV never has to scroll. */
export function Board(props: Props) {
  const crowding = [6, 12, 24, 48].filter((tiles) => props.board.length > tiles).length;
  return (
    <section
      aria-label={text.kindOf.board}
      class={`ko-board ko-crowding-${crowding} ${props.grip ? "ko-gripped" : "ko-shown"}`}
    >
      {SECTIONS.map((section) => (
        <Shelf key={section} section={section} {...props} />
      ))}
    </section>
  );
}
