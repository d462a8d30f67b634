import { Search, X } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Connection } from "../net/connection";
import { MAX_TEXT, TILES } from "../protocol";
import { text } from "../text";
import { Button, classes, Icon, TILE_ICONS, Tile, type TileColor } from "../ui";
import { draggable, dropZone, SECTION_ICONS } from "./Board";
import { useTileSearch } from "./search";
import { COLORS, colorOf, labelOf, paintOf, sectionOf } from "./tiles";
import { tableOf } from "./view";
import "./Tray.css";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

type Props = {
  seat: Connection;
  /** Without it the tiles are only for looking at. */
  onTap?: (tile: string) => void;
  onReturn?: (tile: string) => void;
};

/** All the tiles in one list. A category's button jumps to it. */
export function Tray({ seat, onTap, onReturn }: Props) {
  const t = text.kindOf;
  const { board, tile_labels: labels } = tableOf(seat);
  const [query, setQuery] = useState("");
  const [entered, setEntered] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const { matches, complete } = useTileSearch(seat, query.trim());
  // Enter plays the best match, as soon as there is one.
  useEffect(() => {
    if (entered && matches[0]) tap(matches[0]);
    if (matches[0] || complete || !query.trim()) setEntered(false);
  });

  function tap(tile: string) {
    onTap?.(tile);
    setQuery("");
  }
  function jump(color: TileColor) {
    const group = list.current?.querySelector<HTMLElement>(`[data-color=${color}]`);
    group?.querySelector("button")?.focus({ preventScroll: true });
    list.current?.scrollTo(0, group?.offsetTop ?? 0);
  }
  // Tab stops once in each category, and the arrow keys reach the rest.
  function step(event: KeyboardEvent) {
    const by = STEPS[event.key];
    if (!by || !onTap) return;
    event.preventDefault();
    const all = Array.from(list.current?.querySelectorAll("button") ?? []);
    all[all.indexOf(event.target as HTMLButtonElement) + by]?.focus();
  }
  const piece = (tile: string, index: number) => {
    const section = sectionOf(board, tile);
    return (
      <Tile
        key={tile}
        color={colorOf(tile)}
        class={paintOf(tile)}
        used={!!section}
        aria-pressed={!!section}
        tabIndex={index ? -1 : 0}
        onClick={onTap && (() => tap(tile))}
        onKeyDown={step}
        {...draggable(tile)}
      >
        {labelOf(labels, tile)}
        {section && <Icon icon={SECTION_ICONS[section]} />}
      </Tile>
    );
  };

  return (
    <section class="ko-tray" aria-label={t.tiles} {...(onReturn && dropZone(onReturn))}>
      <div class={classes("ko-tabs", query && "ko-searching")}>
        {COLORS.map((color) => (
          <Tile
            key={color}
            color={color}
            aria-label={text.labels.tiles[color]}
            title={text.labels.tiles[color]}
            onClick={() => jump(color)}
          />
        ))}
        <form
          onSubmit={(event) => {
            event.preventDefault();
            if (matches[0]) tap(matches[0]);
            else setEntered(true);
          }}
        >
          <input
            class="field"
            dir="auto"
            autocomplete="off"
            autocapitalize="none"
            aria-label={t.search}
            placeholder={t.search}
            maxLength={MAX_TEXT}
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
          <Icon icon={Search} />
          {query && (
            <Button kind="ghost" icon={X} label={t.clearSearch} onClick={() => setQuery("")} />
          )}
        </form>
      </div>
      <div class="ko-well">
        <div class="ko-tiles" ref={list} tabIndex={onTap ? undefined : 0}>
          {query.trim() ? (
            <div class="ko-group">
              {matches.length ? matches.map(piece) : <p role="status">{complete && t.noTile}</p>}
            </div>
          ) : (
            COLORS.map((color) => (
              <div key={color} class="ko-group" data-color={color}>
                <h2>
                  <Icon icon={TILE_ICONS[color]} /> {text.labels.tiles[color]}
                </h2>
                {TILES[color].map(piece)}
              </div>
            ))
          )}
        </div>
      </div>
    </section>
  );
}
