/** The build-up to the results. Every device keeps the same time, so none spoils it for another. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PhoneProps } from "../game";
import type { View } from "../net/connection";
import { accountName, text } from "../text";
import { type Cue, Fit, play, reducedMotion, speak } from "../ui";
import { AwardCard, useAwards } from "./Awards";
import { viewOf } from "./device";
import { GAMES, gameOf } from "./games";
import { keep, recall } from "./memory";
import { BestBit } from "./Recap";
import { gameKey } from "./results";

const t = text.finale;

type Act = { seconds: number; cue: Cue; says: string; shows: ComponentChildren };

/** Whether this device has yet to see the show, and a way to end it. */
export function useShow(view: View) {
  const key = gameKey(view);
  const [on, setOn] = useState(() => !view.unplayed && !reducedMotion() && recall("shown") !== key);
  function end() {
    keep("shown", key);
    setOn(false);
  }
  return { on, end };
}

function useActs(seats: PhoneProps["seats"]): Act[] {
  const view = viewOf(seats[0]);
  const { useGame, LastTurn } = GAMES[gameOf(view)];
  const best = useGame()?.highlights(view).slice(0, 1) ?? [];
  const titled = (seconds: number, cue: Cue, title: string, body?: ComponentChildren): Act => ({
    seconds,
    cue,
    says: title,
    shows: (
      <>
        <h1 class={body ? "center" : "center drum-roll"}>{title}</h1>
        {body}
      </>
    ),
  });
  return [
    titled(5, "turn", t.curtain, <LastTurn seats={seats} />),
    ...useAwards(view).map((award, index) => ({
      ...titled(4.5, "chips", t.awards, <AwardCard view={view} award={award} index={index} />),
      says: t.goesTo(award.title, award.reason, award.winners.map(accountName)),
    })),
    ...best.map((bit) => titled(6, "join", t.bestBit, <BestBit {...bit} />)),
    titled(2.5, "roll", view.rating ? t.andTheRating : t.andTheWinner),
  ];
}

type Props = { seats: PhoneProps["seats"]; onTv?: boolean; onEnd: () => void };

export function Show({ seats, onTv, onEnd }: Props) {
  const acts = useActs(seats);
  const [began] = useState(() => performance.now());
  const [at, setAt] = useState(0);
  const act = acts[at];
  useEffect(() => {
    if (!act) return onEnd();
    play(act.cue);
    speak(act.says);
    // Timed from the beginning, so that a slow device does not fall further and further behind.
    const ends = acts.slice(0, at + 1).reduce((time, { seconds }) => time + seconds * 1000, began);
    const timer = setTimeout(() => setAt(at + 1), ends - performance.now());
    return () => clearTimeout(timer);
  }, [at]);
  const stage = (
    <div class="show" aria-live="polite">
      <div key={at} class="stack show-act">
        {act?.shows}
      </div>
    </div>
  );
  return onTv ? <Fit most={1.9}>{stage}</Fit> : stage;
}
