import { may } from "../net/act";
import type { Connection } from "../net/connection";
import { text } from "../text";
import { Avatar, classes, PlayingCard } from "../ui";
import { rowsFor } from "./Card";
import { Corrections } from "./Corrections";
import { LastWord } from "./race/LastWord";
import { finder, lastTurn, looks, nameOf, type Table, tableOf } from "./view";
import "./Card.css";

/** The card of the turn just played, with who got what. */
export function LastCard({ view }: { view: Table }) {
  const t = text.kindOf;
  const past = lastTurn(view);
  if (!past) return null;
  if (past.race) return <LastWord past={past} />;
  return (
    <section aria-label={t.lastCard} class="ko-card ko-last">
      <PlayingCard>
        <h2>{view.stage.phase === "describing" ? t.lastCard : t.endings[past.ending]}</h2>
        <p class="muted ellipsis">{t.result(past.solved.length, past.words.length, past.givers)}</p>
        <ul class={classes("ko-recap", rowsFor(past.words))}>
          {past.words.map((word) => {
            const by = finder(past.solved, word);
            return (
              <li key={word} class={by === undefined ? "muted" : "tone-teal"}>
                <bdi class="ko-said">{word}</bdi>
                <small class="row center">
                  {by !== undefined && <Avatar {...looks(view, by)} size={1.3} />}
                  <bdi class="ellipsis">{by ?? t.nobody}</bdi>
                </small>
              </li>
            );
          })}
        </ul>
      </PlayingCard>
    </section>
  );
}

/** For the last card's givers. On a shared device it says whose they are. */
export function LastCorrections({ seats }: { seats: Connection[] }) {
  const seat = seats.find((one) => !tableOf(one).hand && may(tableOf(one), "undo"));
  if (!seat) return null;
  return (
    <div class="wrap center ko-corrections">
      {seats.length > 1 && <b class="ellipsis">{text.kindOf.forSeat(nameOf(seat))}</b>}
      <Corrections seat={seat} />
    </div>
  );
}
