import type { TvProps } from "../game";
import { text } from "../text";
import { Prompt } from "../ui";
import { FoundWords } from "./Card";
import { LastCard } from "./LastCard";
import { RaceTv } from "./race/Tv";
import { Example, guessingPrompt, howToGuess, Spotlight } from "./Stage";
import { TvFrame } from "./TvFrame";
import { isRace, tableOf } from "./view";

export function Tv(props: TvProps) {
  const view = tableOf(props.screen);
  if (isRace(view)) return <RaceTv {...props} />;
  const { stage } = view;
  const live = stage.phase === "describing";
  return (
    <TvFrame
      {...props}
      class={live && !stage.chosen && "ko-tv-picking"}
      between={!live}
      prompt={
        <Prompt tone={stage.chosen ? "marigold" : "lilac"}>
          {live ? guessingPrompt(view) : text.kindOf.upNext(stage.givers)}
        </Prompt>
      }
      hint={live ? howToGuess(view) : undefined}
      centre={
        <>
          {live && <Spotlight view={view} />}
          {live && <FoundWords view={view} />}
          {!live && <LastCard view={view} />}
          {!live && !view.recap.length && <Example view={view} />}
        </>
      }
    />
  );
}
