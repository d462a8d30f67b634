import type { TvProps } from "../game";
import { text } from "../text";
import { classes, Prompt, ScoreStrip } from "../ui";
import { FoundWords } from "./Card";
import { Feed } from "./Feed";
import { LastCard } from "./LastCard";
import { Moments } from "./Moments";
import { Example, Givers, guessingPrompt, howToGuess, Spotlight, TurnClock } from "./Stage";
import { standings, tableOf } from "./view";
import { WordBank } from "./WordBank";
import "./Tv.css";

/** During a turn the board needs the room, so only the leaders show. */
const LEADERS = 8;
/** A TV cannot scroll, so a longer word bank is on the phones only. */
const BANK_LETTERS = 650;

export function Tv({ screen, badge, notices }: TvProps) {
  const t = text.kindOf;
  const view = tableOf(screen);
  const { stage } = view;
  const live = stage.phase === "describing";
  const players = standings(view);
  const shown = live ? players.slice(0, LEADERS) : players;
  const banked = view.word_bank.length > 0 && view.word_bank.join("  ").length <= BANK_LETTERS;
  return (
    <main
      class={classes(
        "ko-tv",
        banked && "ko-tv-banked",
        !live && "ko-tv-between",
        live && !stage.chosen && "ko-tv-picking",
        live && shown.length <= 4 && "ko-tv-few",
        shown.length > LEADERS && "ko-tv-many",
        shown.length > 16 && "ko-tv-crowd",
      )}
    >
      <div class="ko-tv-top row">
        <Givers view={view} size={4.5} />
        <div class="ko-tv-headline grow">
          <Prompt tone={stage.chosen ? "marigold" : "lilac"}>
            {live ? guessingPrompt(view) : t.upNext(stage.givers)}
          </Prompt>
          <h1>
            {t.turn(stage.turn, stage.turns)}
            {live && ` · ${howToGuess(view)}`}
          </h1>
          <Moments view={view} />
        </div>
        <TurnClock seat={screen} size={6.5} />
        {badge}
      </div>
      <div class="ko-tv-notices">{notices}</div>
      <div class="ko-tv-centre">
        {live && <Spotlight view={view} />}
        {live && <FoundWords view={view} />}
        {!live && <LastCard view={view} />}
        {!live && !view.recap.length && <Example view={view} />}
      </div>
      <div class="ko-tv-side">
        {live && <Feed view={view} />}
        <ScoreStrip wrap players={shown} />
        {shown.length < players.length && (
          <p class="center muted">{t.more(players.length - LEADERS)}</p>
        )}
      </div>
      {banked && <WordBank view={view} />}
    </main>
  );
}
