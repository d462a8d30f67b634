import type { TvProps } from "../game";
import { Prompt, Screen } from "../ui";
import { FoulNews } from "./Fouls";
import { Awaited, Briefing, CardBack, mystery, TradeNews } from "./Mystery";
import { Piles, Pot } from "./Piles";
import { Countdown, progress, Question, SpecialCard, Stakes } from "./pieces";
import { tableLine } from "./prompts";
import { Reveal } from "./Reveal";
import { Story } from "./Story";
import { tableOf } from "./table";

export function Tv({ screen, badge, notices }: TvProps) {
  const view = tableOf(screen);
  const { stage } = view;
  const { now, further } = progress(view);
  const header = (
    <>
      <Pot view={view} />
      <div class="iyw-title">
        <h1>{now}</h1>
        <span class="muted">{further}</span>
      </div>
      <div class="grow">
        <Prompt>{tableLine(view)}</Prompt>
      </div>
      <Countdown seat={screen} size={5} />
      {badge}
    </>
  );
  return (
    <Screen wide class="iyw iyw-tv" header={header} dock={<Piles view={view} spread />}>
      <div class="iyw-spotlight">
        {stage.revealed ? (
          <Reveal view={view} />
        ) : (
          <>
            <h2 key={stage.turn} class="iyw-mystery center pop">
              {mystery(view)}
            </h2>
            <CardBack view={view} />
            <SpecialCard view={view} />
            <Stakes prize={stage.prize} stake={stage.stake} />
          </>
        )}
      </div>
      <div class="stack">
        {notices}
        <FoulNews view={view} />
        <TradeNews view={view} />
        <Question view={view} />
        <Story view={view} />
        <Awaited view={view} />
        <Briefing view={view} />
      </div>
    </Screen>
  );
}
