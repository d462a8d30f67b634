import { Laugh } from "lucide";
import type { Connection } from "../net/connection";
import { WINNING_CHIPS } from "../protocol";
import { Icon } from "../ui";
import { mostLaughs } from "./awards";
import { FoulNews } from "./Fouls";
import { Reveal } from "./Reveal";
import { type Table, tableOf, words } from "./table";

/** M2: the prize for laughs is paid as the game ends, and may decide it. */
function Funniest({ view }: { view: Table }) {
  const prizes = view.ledger.filter(({ reason }) => reason === "laughs");
  return (
    <>
      {prizes.map(({ to, amount }) => {
        const [past] = view.recap
          .filter(({ lead }) => lead === to)
          .sort((one, other) => mostLaughs(other) - mostLaughs(one));
        const clue = past?.clues[past.laughs.indexOf(mostLaughs(past))];
        return (
          <div key={to} class="iyw-note piece tone-marigold center pop">
            <b>
              <Icon icon={Laugh} /> {words.funniest(to, past?.name ?? "", amount)}
            </b>
            <p dir="auto">{clue?.question}</p>
            <p class="iyw-answer" dir="auto">
              {clue?.answer}
            </p>
          </div>
        );
      })}
    </>
  );
}

export function LastTurn({ seats: [seat] }: { seats: Connection[] }) {
  if (!seat) return null;
  const view = tableOf(seat);
  return (
    <div class="iyw stack">
      {view.stage.stalemate && (
        <p class="iyw-note piece tone-marigold">{words.stalemate(WINNING_CHIPS)}</p>
      )}
      <Funniest view={view} />
      <Reveal view={view} />
      <FoulNews view={view} />
    </div>
  );
}
