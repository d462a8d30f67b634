/** M2: what Party puts on the phone and the TV in place of the questions going round. */
import { PenLine } from "lucide";
import { useEffect } from "preact/hooks";
import { Icon } from "../../ui";
import { mystery } from "../Mystery";
import { Face } from "../pieces";
import { Reveal } from "../Reveal";
import type { Sharing } from "../sharing";
import { categoryLabel, may, tableOf, words } from "../table";
import { AlreadyRight, Answers } from "./Answers";
import { OwnWriting, Writers } from "./Writing";

const TIME_TO_ASK_MS = 3000;

/** Each seat on a shared device starts the clock again as it lifts the cover, or at the last. */
export function useTimeForEach({ seat, shared, cover, secrets }: Sharing) {
  const view = tableOf(seat);
  const { deadline } = view.stage;
  const wanted = shared && !!(cover || secrets) && may(view, "more_time") && deadline !== null;
  useEffect(() => {
    if (!wanted) return;
    const wait = cover ? seat.msLeft(deadline) - TIME_TO_ASK_MS : 0;
    const timer = setTimeout(() => seat.send({ type: "more_time" }), wait);
    return () => clearTimeout(timer);
  }, [seat, wanted, !cover, deadline]);
}

export function PartyTable({ seat, secrets, able }: Sharing) {
  const view = tableOf(seat);
  const { stage } = view;
  if (stage.phase === "writing") {
    return (
      <>
        {secrets ? <OwnWriting seat={seat} secrets={secrets} /> : <WritingTime />}
        {!may(view, "move_on") && <Writers view={view} />}
      </>
    );
  }
  const card = secrets?.identity;
  return (
    <>
      {stage.revealed ? (
        <Reveal view={view} />
      ) : (
        <div class="stack">
          <div key={stage.turn} class="row pop">
            <Face view={view} name={stage.lead} size={2.75} />
            <div class="grow">
              <h2 class="iyw-mystery">{card ? words.yourCardIsUp : mystery(view)}</h2>
              <b class="iyw-category" dir="auto">
                {categoryLabel(stage.category)}
              </b>
            </div>
          </div>
          <AlreadyRight view={view} />
        </div>
      )}
      <Answers view={view} laughers={able("laugh")} />
    </>
  );
}

export const WritingTime = () => (
  <div class="iyw-writing-time panel stack center pop">
    <p class="iyw-name bob">
      <Icon icon={PenLine} />
    </p>
    <h2 class="iyw-mystery">{words.writingTime}</h2>
    <p>{words.writingRules}</p>
  </div>
);
