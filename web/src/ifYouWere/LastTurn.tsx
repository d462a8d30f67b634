import type { Connection } from "../net/connection";
import { FoulNews } from "./Fouls";
import { Reveal } from "./Reveal";
import { tableOf } from "./table";

export function LastTurn({ seats: [seat] }: { seats: Connection[] }) {
  if (!seat) return null;
  const view = tableOf(seat);
  return (
    <div class="iyw stack">
      <Reveal view={view} />
      <FoulNews view={view} />
    </div>
  );
}
