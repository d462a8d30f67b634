import type { Highlight } from "../game";
import { may } from "../net/act";
import type { Connection, View } from "../net/connection";
import type { PastTurn } from "../protocol";
import { text } from "../text";
import { LastCard, Undo } from "./Card";
import { SECTIONS, tilesIn } from "./tiles";
import { tableOf } from "./view";

export function LastTurn({ seats }: { seats: Connection[] }) {
  const seat = seats.find((one) => may(tableOf(one), "undo")) ?? seats[0];
  if (!seat) return null;
  return (
    <div class="stack">
      <LastCard view={tableOf(seat)} />
      <Undo seat={seat} />
    </div>
  );
}

/** The best boards use the most sections, with the fewest tiles. */
export function highlights(view: View): Highlight[] {
  const t = text.kindOf;
  const boards: (Highlight & { tiles: number })[] = [];
  for (const { givers, solved } of view.recap as PastTurn[]) {
    for (const { word, by, board } of solved) {
      const rows = SECTIONS.map((section) => ({
        label: t.sections[section],
        tiles: tilesIn(board, section),
      })).filter(({ tiles }) => tiles.length);
      const tiles = board.length;
      if (tiles) boards.push({ title: word, credit: t.credit(givers, by, tiles), rows, tiles });
    }
  }
  return boards.sort((a, b) => b.rows.length - a.rows.length || a.tiles - b.tiles);
}
