import { useEffect } from "preact/hooks";
import type { PhoneProps } from "../game";
import { Button, classes, Screen } from "../ui";
import { Controls } from "./Controls";
import { Commentary } from "./commentary";
import { CallFoul, FoulNews } from "./Fouls";
import { Corrections } from "./Hearing";
import { Awaited, Briefing, backIsSpare, CardBack, mystery, TradeNews } from "./Mystery";
import { Piles, Pot } from "./Piles";
import { Cover, OwnCard, Takers, Whispering } from "./Private";
import { PartyTable, useTimeForEach } from "./party/Party";
import { Countdown, Face, progress, Question, SpecialCard } from "./pieces";
import { Reveal } from "./Reveal";
import { Story } from "./Story";
import { mayCorrect, type Sharing, useSharing } from "./sharing";
import { Show, useBeat } from "./show";
import { categoryLabel, may, tableOf, words } from "./table";

function Spotlight({ seat, shared, secrets }: Sharing) {
  const view = tableOf(seat);
  const { stage } = view;
  if (stage.revealed) return <Reveal view={view} />;
  const card = secrets?.identity;
  const yours = card && stage.style !== "reverse";
  return (
    <div class="stack">
      <div key={stage.turn} class="row pop">
        <Face view={view} name={stage.lead} size={2.75} />
        <div class="grow">
          <h2 class="iyw-mystery">{yours ? words.youAreIt : mystery(view)}</h2>
          {(card || backIsSpare(view)) && (
            <b class="iyw-category" dir="auto">
              {categoryLabel(stage.category)}
            </b>
          )}
        </div>
      </div>
      {card && <OwnCard seat={seat} card={card} shared={shared} />}
      {view.clues.length === 0 && <SpecialCard view={view} />}
      {!card && <CardBack view={view} />}
    </div>
  );
}

function Talk(sharing: Sharing) {
  const { seat, addressed, able, secrets, takers } = sharing;
  const view = tableOf(seat);
  // Once the card is shown there is nothing to take the device aside for.
  const rulers = view.stage.revealed ? [...able("overrule"), ...able("heard")] : [seat];
  const corrector = addressed || view.stage.revealed ? rulers[0] : undefined;
  return (
    <div class="stack">
      {corrector && mayCorrect(tableOf(corrector)) && <Corrections seat={corrector} />}
      {takers.length > 0 && <Takers {...sharing} />}
      <Briefing view={view} holding={!!secrets?.identity} />
      {view.stage.phase !== "naming" && <Awaited view={view} />}
      {!may(view, "answer") && <Question view={view} />}
      <Story view={view} />
      {secrets && may(view, "confer") && <Whispering seat={seat} />}
      <CallFoul callers={able("call_foul")} />
    </div>
  );
}

export function Phone({ seats, menu, notices, audience }: PhoneProps) {
  const sharing = useSharing(seats);
  const { seat, shared, cover, secrets, handBack } = sharing;
  const view = tableOf(seat);
  const beat = useBeat(view);
  useTimeForEach(sharing);
  const party = view.stage.style === "party";
  const answering = may(view, "answer");
  useEffect(() => {
    document.querySelector("main")?.scrollTo(0, 0);
  }, [
    view.stage.turn,
    !view.stage.revealed,
    !cover,
    !secrets,
    view.stage.trades,
    answering,
    party && view.prompt,
  ]);
  const { now, further } = progress(view);
  const header = (
    <>
      <Pot view={view} />
      <div class="grow center iyw-progress">
        <h1>{now}</h1>
        <small class="muted">{further}</small>
      </div>
      <Countdown seat={seat} />
      {menu}
    </>
  );
  const dock = cover ? (
    handBack && <Button onClick={handBack}>{words.handBack}</Button>
  ) : (
    <Controls {...sharing} audience={audience} />
  );
  const holding = secrets?.identity && !view.stage.revealed;
  return (
    <Show.Provider value={beat}>
      <Screen
        class={classes("iyw iyw-phone", holding && "iyw-holding", party && "iyw-party")}
        header={header}
        dock={dock}
      >
        <Commentary view={view} />
        {notices}
        {view.stage.phase !== "writing" && (
          <div class="iyw-piles">
            <Piles view={shared ? { ...view, you: null } : view} />
          </div>
        )}
        {cover ? (
          <Cover key={cover.name} {...cover} />
        ) : (
          <>
            <FoulNews view={view} />
            {!holding && <TradeNews view={view} />}
            <div class="stack iyw-table">
              {party ? (
                <PartyTable {...sharing} />
              ) : (
                <>
                  <Spotlight {...sharing} />
                  <Talk {...sharing} />
                </>
              )}
            </div>
          </>
        )}
      </Screen>
    </Show.Provider>
  );
}
