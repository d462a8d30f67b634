/** Finding tiles. The phone matches letters at once, and the server's judge forgives the rest. */
import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../net/connection";
import { requestJson } from "../net/http";
import { ALL_TILES, type Labels, labelOf } from "./tiles";
import { tableOf } from "./view";

const TYPING_MS = 150;

const fold = (words: string) =>
  words
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");

/** Earlier and then shorter matches come first, so "red" finds red before anything else. */
const containing = (query: string, textOf: (tile: string) => string) =>
  ALL_TILES.map((tile) => ({ tile, text: fold(textOf(tile)) }))
    .map(({ tile, text }) => ({ tile, at: text.indexOf(fold(query)), length: text.length }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at || a.length - b.length)
    .map(({ tile }) => tile);

const byLetters = (labels: Labels, query: string) => [
  ...containing(query, (tile) => labelOf(labels, tile)),
  ...containing(query, (tile) => tile),
];

/** Without a connection, the letters' matches are all there is. */
const byJudge = ({ code, token }: Connection, text: string) =>
  requestJson<{ tiles: string[] }>(`api/rooms/${code}/tile-search`, { token, json: { text } }).then(
    ({ tiles }) => tiles,
    () => [],
  );

export function useTileSearch(seat: Connection, query: string) {
  const [judged, setJudged] = useState({ query: "", tiles: [] as string[] });
  useEffect(() => {
    if (!query) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const tiles = await byJudge(seat, query);
      if (wanted) setJudged({ query, tiles });
    }, TYPING_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [query]);
  const complete = judged.query === query;
  const instant = query ? byLetters(tableOf(seat).tile_labels, query) : [];
  // The judge's come last, so that no tile moves from under a thumb.
  return { matches: [...new Set([...instant, ...(complete ? judged.tiles : [])])], complete };
}
