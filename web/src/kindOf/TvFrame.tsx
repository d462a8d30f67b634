import type { ComponentChildren } from "preact";
import type { TvProps } from "../game";
import { text } from "../text";
import { classes } from "../ui";
import { Feed } from "./Feed";
import { Moments } from "./Moments";
import { ranking, Scores } from "./Scores";
import { Givers, TurnClock } from "./Stage";
import { tableOf } from "./view";
import { WordBank } from "./WordBank";
import "./Tv.css";

/** During a turn the board needs the room, so only the leaders show. */
const LEADERS = 8;
/** A TV cannot scroll, so a longer word bank is on the phones only. */
const BANK_LETTERS = 650;

type Props = TvProps & {
  class?: string | false;
  /** Between turns, when the side has room for everybody's score. */
  between?: boolean;
  prompt: ComponentChildren;
  hint?: string;
  centre: ComponentChildren;
  /** By default the guesses and the scores. */
  side?: ComponentChildren;
};

/** The TV's layout in every variant. */
export function TvFrame({ screen, between, hint, ...props }: Props) {
  const view = tableOf(screen);
  const { stage } = view;
  const scores = between ? ranking(view).length : Math.min(ranking(view).length, LEADERS);
  const letters = view.word_bank.join("  ").length;
  const banked = !between && letters > 0 && letters <= BANK_LETTERS;
  return (
    <main
      class={classes(
        "ko-tv",
        props.class,
        banked && "ko-tv-banked",
        between && "ko-tv-between",
        !between && scores <= 4 && "ko-tv-few",
        scores > LEADERS && "ko-tv-many",
        scores > 16 && "ko-tv-crowd",
      )}
    >
      <div class="ko-tv-top row">
        <Givers view={view} size={4.5} />
        <div class="ko-tv-headline grow">
          {props.prompt}
          <h1>
            {text.kindOf.turn(stage.turn, stage.turns)}
            {hint && ` · ${hint}`}
          </h1>
          <Moments view={view} />
        </div>
        <TurnClock seat={screen} size={6.5} />
        {props.badge}
      </div>
      <div class="ko-tv-notices">{props.notices}</div>
      <div class="ko-tv-centre">{props.centre}</div>
      <div class="ko-tv-side">
        {props.side ?? (
          <>
            {!between && <Feed view={view} />}
            <Scores view={view} most={between ? undefined : LEADERS} />
          </>
        )}
      </div>
      {banked && <WordBank view={view} />}
    </main>
  );
}
