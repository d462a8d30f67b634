/** The parts that phones and the TV show alike. */
import type { Connection } from "../net/connection";
import type { KindOfSettings } from "../protocol";
import { text } from "../text";
import { Avatar, Clock } from "../ui";
import { Board } from "./Board";
import { LastCard } from "./LastCard";
import { LESSON } from "./tiles";
import { looks, nameOf, type Table, tableOf } from "./view";
import "./Stage.css";

export function TurnClock({ seat, size }: { seat: Connection; size?: number }) {
  const { stage, room } = tableOf(seat);
  const { deadline, seconds, phase } = stage;
  if (deadline === null || seconds === null || phase === "reveal") return null;
  return (
    <Clock
      msLeft={() => seat.msLeft(deadline)}
      totalMs={seconds * 1000}
      paused={room.paused}
      silent={phase === "picking" && !stage.givers.includes(nameOf(seat))}
      size={size}
    />
  );
}

export const Givers = ({ view, size }: { view: Table; size: number }) => (
  <div class="row center">
    {view.stage.givers.map((name) => (
      <span key={name} class="bob">
        <Avatar {...looks(view, name)} size={size} />
      </span>
    ))}
  </div>
);

export const guessingPrompt = ({ stage }: Table) =>
  text.kindOf[stage.chosen ? "describing" : "choosing"](stage.givers);

export function howToGuess(view: Table) {
  const t = text.kindOf;
  if ((view.room.settings as KindOfSettings).exact_spelling) return t.spellIt;
  return view.stage.givers.every((name) => looks(view, name).bot) ? t.typeIt : t.shout;
}

/** Teaches the game to whoever waits for the first turn. */
export function Example({ view }: { view: Table }) {
  const t = text.kindOf;
  return (
    <div class="ko-example stack center">
      <p>
        {t.howTo} <b>{t.example}</b>
      </p>
      <div role="img" aria-label={t.exampleInWords}>
        <div aria-hidden="true">
          <Board board={LESSON} labels={view.tile_labels} />
        </div>
      </div>
    </div>
  );
}

/** The board, or while the givers pick a word, the applause for the last one. */
export function Spotlight({ view }: { view: Table }) {
  const t = text.kindOf;
  const { chosen, solved } = view.stage;
  if (chosen) return <Board board={view.board} labels={view.tile_labels} />;
  const last = solved[solved.length - 1];
  // However soon the next card is turned, the table gets to read the last.
  if (!last && view.recap.length) return <LastCard view={view} />;
  if (!last)
    return (
      <div class="ko-interlude panel">
        <Givers view={view} size={6} />
        <p>{t.hereItComes}</p>
      </div>
    );
  return (
    <div key={last.word} class="ko-interlude panel tone-teal pop">
      <span class="ko-halo bob">
        <Avatar {...looks(view, last.by)} size={6} />
      </span>
      <bdi class="ko-answer">{last.word}</bdi>
      <p>{t.foundBy(last.by)}</p>
    </div>
  );
}
