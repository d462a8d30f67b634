/** The end of a race builds up and lands: the good tries, who got it, the word, the points. */
import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../../net/connection";
import type { Finder, PastTurn, RaceResult } from "../../protocol";
import { text } from "../../text";
import { Avatar, announce, Confetti, classes, PlayingCard, play, speak, Tile } from "../../ui";
import { Laughs } from "../Feed";
import { Givers } from "../Stage";
import { colorOf, labelOf, paintOf } from "../tiles";
import { lastTurn, looks, type Table, tableOf } from "../view";
import type { Laughing } from "./laughs";

/** When each beat begins, in milliseconds. */
const BEATS = { tries: 0, finders: 1200, word: 3000, points: 4200 };
/** With more, the TV's rows would be too small to read from a sofa. */
const FINDERS_SHOWN = 4;

export type Show = {
  view: Table;
  past: PastTurn;
  race: RaceResult;
  has: (beat: keyof typeof BEATS) => boolean;
  /** How many finders have been named so far. */
  named: number;
};

/** It follows the room's clock, so all screens keep step, even through a pause or a refresh. */
export function useShow(seat: Connection): Show | undefined {
  const view = tableOf(seat);
  const { phase, deadline, seconds } = view.stage;
  const past = phase === "reveal" ? lastTurn(view) : undefined;
  const race = past?.race;
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!race) return;
    const timer = setInterval(() => redraw((count) => count + 1), 100);
    return () => clearInterval(timer);
  }, [!race]);
  const elapsed = race ? (seconds ?? 0) * 1000 - seat.msLeft(deadline ?? 0) : -Infinity;
  const has = (beat: keyof typeof BEATS) => elapsed >= BEATS[beat];
  const listed = Math.min(race?.finders.length ?? 0, FINDERS_SHOWN);
  const through = (elapsed - BEATS.finders) / (BEATS.word - BEATS.finders);
  const named = has("finders") ? Math.min(Math.ceil(through * listed), listed) : 0;
  useEffect(() => {
    if (named) play("tile");
  }, [named]);
  useEffect(() => {
    if (!has("word")) return;
    const says = text.kindOfParty.itWas(past?.words[0] ?? "");
    announce(says);
    speak(says);
    play(listed ? "right" : "wrong");
  }, [has("word")]);
  useEffect(() => {
    if (has("points") && listed) play("chips");
  }, [has("points")]);
  return past && race ? { view, past, race, has, named } : undefined;
}

/** The tile that most finders credited. */
function giveaway(finders: Finder[]) {
  const votes = (tile: string | null) => (tile ? finders.filter((f) => f.tile === tile).length : 0);
  return [...finders].sort((a, b) => votes(b.tile) - votes(a.tile))[0]?.tile;
}

export function TheWord({ view, past, race, has }: Show) {
  const t = text.kindOfParty;
  const tile = giveaway(race.finders);
  return (
    <div class="ko-the-word">
      {has("word") && race.finders.length > 0 && <Confetti count={30} />}
      <PlayingCard faceUp={has("word")} back={t.theWordWas}>
        <bdi class="ko-answer">{past.words[0]}</bdi>
        {tile && (
          <p>
            {t.gaveItAway}{" "}
            <Tile color={colorOf(tile)} class={paintOf(tile)}>
              {labelOf(view.tile_labels, tile)}
            </Tile>
          </p>
        )}
      </PlayingCard>
    </div>
  );
}

export function GoodTries({ view, laughing }: { view: Table; laughing?: Laughing }) {
  const t = text.kindOfParty;
  if (!view.jokes.length) return null;
  return (
    <section class="ko-tries" aria-label={t.goodTries}>
      <h2>
        {laughing && view.jokes.some(({ by }) => by !== view.you) ? t.laughHint : t.goodTries}
      </h2>
      <ul>
        {view.jokes.map((joke, place) => {
          const bubble = (
            <>
              <Avatar {...looks(view, joke.by)} />
              <bdi class="ko-by ellipsis">{joke.by}</bdi>{" "}
              <bdi class="ko-said grow">{joke.text}</bdi>
              <Laughs count={joke.laughs} />
            </>
          );
          return (
            <li key={joke.id} class="ko-enter" style={{ animationDelay: `${place * 0.3}s` }}>
              {laughing?.may(joke) ? (
                <button
                  type="button"
                  class="ko-remark tone-lilac piece"
                  onClick={() => laughing.at(joke)}
                >
                  {bubble}
                </button>
              ) : (
                <span class="ko-remark tone-plain">{bubble}</span>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** Every row has its place from the start, so that nothing moves as they appear. */
export function WhoGotIt({ view, past, race, has, named }: Show) {
  const t = text.kindOfParty;
  const { finders, gave, bonus } = race;
  const points = (amount: number) => (
    <b class={classes("ko-plus tone-marigold", has("points") ? "pop" : "ko-not-yet")}>
      {t.plus(amount)}
    </b>
  );
  const later = (now: boolean) => (now ? "pop" : "ko-not-yet");
  if (!finders.length) {
    return (
      <section class={`ko-stumped panel tone-coral center ${later(has("finders"))}`}>
        <h2>{t.nobody}</h2>
        <Givers view={view} size={3} />
        {race.board.length > 0 && <p>{t.stumped(past.givers)}</p>}
      </section>
    );
  }
  return (
    <section class="ko-got-it" aria-label={t.whoGotIt}>
      <h2 class={later(has("word"))}>{t.gotIt(finders.length, race.guessers)}</h2>
      <ol>
        {finders.slice(0, FINDERS_SHOWN).map(({ by, after, points: amount }, place) => (
          <li key={by} class={`row ${place ? "tone-plain" : "tone-teal"} ${later(place < named)}`}>
            <b>{place + 1}</b>
            <Avatar {...looks(view, by)} />
            <bdi class="grow ellipsis">{by}</bdi>
            <small>{t.after(Math.round(after / 1000))}</small>
            {points(amount)}
          </li>
        ))}
      </ol>
      {finders.length > FINDERS_SHOWN && (
        <p class={`center ${later(has("word"))}`}>
          {text.kindOf.more(finders.length - FINDERS_SHOWN)}
        </p>
      )}
      {gave > 0 && (
        <p class={`ko-gave row tone-lilac ${later(has("points"))}`}>
          <span class="grow">{(bonus ? t.withBonus : t.forTheClues)(past.givers)}</span>
          {points(gave + bonus)}
        </p>
      )}
    </section>
  );
}

/** What a phone says of the reveal: how it ended, and in the end what its player won. */
export function revealPrompt({ view, past, race, has }: Show) {
  const t = text.kindOfParty;
  const place = race.finders.findIndex(({ by }) => by === view.you);
  const finder = race.finders[place];
  if (has("points") && finder) return t.yourPlace(place + 1, finder.points);
  if (has("points") && race.gave && past.givers.includes(view.you ?? ""))
    return t.yourClues(race.gave + race.bonus);
  return t.endings[past.ending];
}
