import { CircleHelp, House } from "lucide";
import type { ComponentChildren } from "preact";
import { go } from "../app/route";
import { DAILY_PUZZLES, type PastPuzzle } from "../protocol";
import { text } from "../text";
import { Button, classes, openSheet, Screen, SoundSwitch } from "../ui";
import { totalOf } from "./record";

const t = text.daily;

function explain() {
  const body = (
    <>
      {Object.values(t.rules).map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      <SoundSwitch />
    </>
  );
  openSheet(text.app.howToPlay, body, "room");
}

/** A counter for each puzzle, which shows its points once it is over. */
const Progress = ({ recap }: { recap: PastPuzzle[] }) => (
  <span class="daily-progress row" role="img" aria-label={t.pointsSoFar(totalOf(recap))}>
    {Array.from({ length: DAILY_PUZZLES }, (_, place) => {
      const points = recap[place]?.points;
      const tone = points ? "pop tone-teal" : points === 0 && "tone-coral";
      return (
        <b key={`${place} ${points}`} class={classes(tone, place === recap.length && "daily-now")}>
          {points}
        </b>
      );
    })}
  </span>
);

type Props = {
  recap?: PastPuzzle[];
  dock?: ComponentChildren;
  cramped?: boolean;
  children: ComponentChildren;
};

export function Frame({ recap, dock, cramped, children }: Props) {
  const header = (
    <>
      <Button icon={House} label={text.app.home} onClick={() => go()} />
      <div class="grow daily-title">
        <h1>{text.coverDaily.title}</h1>
        {recap && <Progress recap={recap} />}
      </div>
      <Button icon={CircleHelp} label={text.app.howToPlay} onClick={explain} />
    </>
  );
  return (
    <Screen class={classes("daily", cramped && "daily-cramped")} header={header} dock={dock}>
      {children}
    </Screen>
  );
}
