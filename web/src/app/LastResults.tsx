import { signal } from "@preact/signals";
import { Trophy } from "lucide";
import type { Connection, View } from "../net/connection";
import { requestJson } from "../net/http";
import { text } from "../text";
import { Button } from "../ui";
import { Awards } from "./Awards";
import { complain, useAttempt } from "./attempt";
import { viewOf } from "./device";
import { Outcome, Results } from "./End";
import { GAMES, type GameId } from "./games";
import { headline } from "./results";
import { openSheet } from "./sheets";

const t = text.app;
type Ended = Partial<View> & { game: GameId };

/** The seat as an onlooker of the game that ended, so that the end's own pieces can draw it. */
function lookingBack(seat: Connection, { game, ...ended }: Ended): Connection {
  const now = viewOf(seat);
  const onlooker = { you: null, actions: [], card: null, hand: null };
  const view: View = { ...now, ...ended, ...onlooker, room: { ...now.room, game, status: "over" } };
  return Object.create(seat, { view: { value: signal(view) } });
}

async function openResults(seat: Connection) {
  const ended = await requestJson<Ended>(`api/rooms/${seat.code}/results`, { token: seat.token });
  const past = lookingBack(seat, ended);
  const { LastTurn } = GAMES[ended.game];
  openSheet(
    t.resultsOf(t.titles[ended.game]),
    <div class="past-results stack">
      <h3 class="center">{headline(viewOf(past))}</h3>
      <Outcome view={viewOf(past)}>
        <Awards view={viewOf(past)} />
      </Outcome>
      <Results seats={[past]} />
      <LastTurn seats={[past]} />
    </div>,
  );
}

/** T11: the way back to the last game's results, once they are no longer on the screen. */
export function LastResults({ seat, size }: { seat: Connection; size?: "small" }) {
  const { attempt, busy } = useAttempt();
  const { has_results, status } = viewOf(seat).room;
  if (!has_results || status === "over") return null;
  const open = () => attempt(() => openResults(seat).catch(complain));
  return (
    <Button size={size} icon={Trophy} aria-busy={busy} onClick={open}>
      {t.lastResults}
    </Button>
  );
}
