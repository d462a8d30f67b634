import type { TvProps } from "../game";
import { Fit, Prompt, Screen } from "../ui";
import { Commentary } from "./commentary";
import { FoulNews } from "./Fouls";
import { Awaited, Briefing, CardBack, mystery, TradeNews } from "./Mystery";
import { Piles, Pot } from "./Piles";
import { AlreadyRight, Answers } from "./party/Answers";
import { WritingTime } from "./party/Party";
import { Writers } from "./party/Writing";
import { Countdown, progress, Question, SpecialCard, Stakes } from "./pieces";
import { tableLine } from "./prompts";
import { Reveal } from "./Reveal";
import { Story } from "./Story";
import { Show, useBeat } from "./show";
import { type Table, tableOf } from "./table";

function Spotlight({ view }: { view: Table }) {
  const { stage } = view;
  if (stage.phase === "writing") return <WritingTime />;
  if (stage.revealed) return <Reveal view={view} />;
  return (
    <>
      <h2 key={stage.turn} class="iyw-mystery center pop">
        {mystery(view)}
      </h2>
      <CardBack view={view} />
      <SpecialCard view={view} />
      <AlreadyRight view={view} />
      <Stakes prize={stage.prize} stake={stage.stake} />
    </>
  );
}

function Talk({ view }: { view: Table }) {
  if (view.stage.phase === "writing") return <Writers view={view} />;
  if (view.stage.style === "party")
    return (
      <Fit class="iyw-fitted">
        <Answers view={view} />
      </Fit>
    );
  return (
    <>
      <FoulNews view={view} />
      <TradeNews view={view} />
      <Question view={view} />
      <Story view={view} />
      <Awaited view={view} />
      <Briefing view={view} />
    </>
  );
}

export function Tv({ screen, badge, notices }: TvProps) {
  const view = tableOf(screen);
  const beat = useBeat(view);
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
    <Show.Provider value={beat}>
      <Screen wide class="iyw iyw-tv" header={header} dock={<Piles view={view} spread />}>
        <Commentary view={view} />
        <div class="iyw-spotlight">
          <Spotlight view={view} />
        </div>
        <div class={view.stage.style === "party" ? "iyw-column" : "stack"}>
          {notices}
          <Talk view={view} />
        </div>
      </Screen>
    </Show.Provider>
  );
}
