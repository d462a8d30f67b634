import { Download } from "lucide";
import { complain } from "../app/attempt";
import type { Highlight } from "../game";
import type { Connection, View } from "../net/connection";
import { request } from "../net/http";
import type { PastTurn } from "../protocol";
import { text } from "../text";
import { Button, saveFile } from "../ui";
import { LastCard, LastCorrections } from "./LastCard";
import { colorOf, labelOf, SECTIONS, tilesIn } from "./tiles";
import { nameOf, tableOf } from "./view";

async function saveMissedWords({ code, token }: Connection) {
  const sheet = await request(`api/rooms/${code}/missed-words`, { token });
  saveFile(await sheet.blob(), "missed-words.csv");
}

export function LastTurn({ seats }: { seats: Connection[] }) {
  if (!seats[0]) return null;
  const view = tableOf(seats[0]);
  const owner = seats.find((seat) => nameOf(seat) === view.room.owner);
  const missed = (view.recap as PastTurn[]).some(
    ({ solved, words }) => solved.length < words.length,
  );
  return (
    <div class="stack">
      <LastCard view={view} />
      <LastCorrections seats={seats} />
      {owner && missed && (
        <Button
          kind="ghost"
          size="small"
          icon={Download}
          onClick={() => saveMissedWords(owner).catch(complain)}
        >
          {text.kindOf.saveMissed}
        </Button>
      )}
    </div>
  );
}

/** The best boards got a laugh, and use the most sections, with the fewest tiles. */
export function highlights(view: View): Highlight[] {
  const t = text.kindOf;
  const shown = (tile: string) => ({
    color: colorOf(tile),
    label: labelOf(view.tile_labels, tile),
  });
  const boards: (Highlight & { tiles: number; laughs: number })[] = [];
  for (const { givers, solved, race } of view.recap as PastTurn[]) {
    for (const { word, by, board } of solved) {
      const rows: Highlight["rows"] = SECTIONS.map((section) => ({
        label: t.sections[section],
        tiles: tilesIn(board, section).map(shown),
      })).filter(({ tiles }) => tiles.length);
      const tiles = race?.finders[0]?.tiles ?? board.length;
      const [joke] = [...(race?.jokes ?? [])].sort((a, b) => b.laughs - a.laughs);
      const laughs = joke?.laughs ?? 0;
      if (joke && laughs) rows.push({ label: text.kindOfParty.guessed(joke.by), text: joke.text });
      const credit = t.credit(givers, by, tiles);
      if (tiles) boards.push({ title: word, credit, rows, tiles, laughs });
    }
  }
  return boards.sort(
    (a, b) => b.laughs - a.laughs || b.rows.length - a.rows.length || a.tiles - b.tiles,
  );
}
