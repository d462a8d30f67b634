import type { Connection } from "../net/connection";
import { WINNING_CHIPS } from "../protocol";
import { FoulNews } from "./Fouls";
import { Reveal } from "./Reveal";
import { tableOf, words } from "./table";

export function LastTurn({ seats: [seat] }: { seats: Connection[] }) {
  if (!seat) return null;
  const view = tableOf(seat);
  return (
    <div class="iyw stack">
      {view.stage.stalemate && (
        <p class="iyw-note piece tone-marigold">{words.stalemate(WINNING_CHIPS)}</p>
      )}
      <Reveal view={view} />
      <FoulNews view={view} />
    </div>
  );
}
