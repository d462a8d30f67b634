import type { TvProps } from "../game";
import { Prompt, Screen } from "../ui";
import { FoulNews } from "./Fouls";
import { Piles, Pot } from "./Piles";
import {
  CardBack,
  Countdown,
  Face,
  mystery,
  progress,
  Question,
  SpecialCard,
  Stakes,
} from "./pieces";
import { tableLine } from "./prompts";
import { Reveal } from "./Reveal";
import { Story } from "./Story";
import { tableOf, words } from "./table";

export function Tv({ screen, badge, notices }: TvProps) {
  const view = tableOf(screen);
  const { stage } = view;
  const header = (
    <>
      <Pot view={view} />
      <div class="iyw-title">
        <h1>{words.title}</h1>
        <span class="muted">{progress(view)}</span>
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
            <div key={stage.turn} class="row pop">
              <Face view={view} name={stage.lead} size={5} />
              <h2 class="grow iyw-mystery">{mystery(view)}</h2>
            </div>
            <CardBack view={view} />
            <SpecialCard view={view} />
            <Stakes prize={stage.prize} stake={stage.stake} />
          </>
        )}
      </div>
      <div class="stack">
        {notices}
        <FoulNews view={view} />
        <Question view={view} />
        <Story view={view} />
        {view.clues.length === 0 && !stage.question && !stage.revealed && (
          <div class="iyw-awaited stack center muted">
            <p class="bob">
              <Face view={view} name={stage.asker ?? stage.lead} size={10} />
            </p>
            <p>{words.firstQuestion}</p>
          </div>
        )}
      </div>
    </Screen>
  );
}
