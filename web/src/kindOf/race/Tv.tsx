import type { TvProps } from "../../game";
import { text } from "../../text";
import { Fit, Prompt } from "../../ui";
import { Board } from "../Board";
import { LastCard } from "../LastCard";
import { Scores } from "../Scores";
import { Example } from "../Stage";
import { TvFrame } from "../TvFrame";
import { tableOf } from "../view";
import { Finders, racePrompt } from "./parts";
import { GoodTries, revealPrompt, TheWord, useShow, WhoGotIt } from "./Reveal";

export function RaceTv(props: TvProps) {
  const t = text.kindOfParty;
  const view = tableOf(props.screen);
  const show = useShow(props.screen);
  const { chosen, finders } = view.stage;
  const tone = finders.length ? "coral" : chosen ? "marigold" : "lilac";
  const frame = {
    ...props,
    prompt: <Prompt tone={tone}>{show ? revealPrompt(show) : racePrompt(view)}</Prompt>,
    hint: chosen ? t.typeIt : undefined,
  };
  if (show) {
    return (
      <TvFrame
        {...frame}
        class="ko-tv-reveal"
        centre={
          <>
            <TheWord {...show} />
            <Board board={show.race.board} labels={view.tile_labels} />
          </>
        }
        side={
          <Fit class="grow">
            <GoodTries view={view} />
            <WhoGotIt {...show} />
          </Fit>
        }
      />
    );
  }
  if (!chosen) {
    return (
      <TvFrame
        {...frame}
        between
        centre={view.recap.length ? <LastCard view={view} /> : <Example view={view} />}
        side={
          <>
            {!view.recap.length && <p class="ko-stakes center">{t.firstTurn}</p>}
            <Scores view={view} />
          </>
        }
      />
    );
  }
  return (
    <TvFrame
      {...frame}
      centre={
        <>
          <Board board={view.board} labels={view.tile_labels} />
          <Finders view={view} />
        </>
      }
    />
  );
}
