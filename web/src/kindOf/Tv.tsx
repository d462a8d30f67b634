import type { TvProps } from "../game";
import { text } from "../text";
import { classes, Prompt, ScoreStrip } from "../ui";
import { FoundWords, LastCard } from "./Card";
import { Feed } from "./Feed";
import { Moments } from "./Moments";
import { Example, Givers, guessingPrompt, Spotlight, TurnClock } from "./Stage";
import { onlyBotsGive, standings, tableOf } from "./view";
import "./Tv.css";

/** During a turn the board needs the room, so only the leaders show. */
const LEADERS = 8;

export function Tv({ screen, badge, notices }: TvProps) {
  const t = text.kindOf;
  const view = tableOf(screen);
  const { stage } = view;
  const live = stage.phase === "describing";
  const players = standings(view);
  const shown = live ? players.slice(0, LEADERS) : players;
  return (
    <main
      class={classes(
        "ko-tv",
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
            {live && ` · ${onlyBotsGive(view) ? t.typeIt : t.shout}`}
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
    </main>
  );
}
