import { Check, Undo2, X } from "lucide";
import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { act, may } from "../net/act";
import { Button, classes, Sheet } from "../ui";
import { Face } from "./pieces";
import { type AtSeat, accountOf, playerOf, spent, type Table, tableOf, who, words } from "./table";

type RightProps = ComponentProps<typeof Button> & { guesser: string; onConfirm: () => void };

/** A right guess shows the card to everybody, so a slip of the thumb must not be enough. */
function RightButton({ guesser, onConfirm, ...button }: RightProps) {
  const [asking, setAsking] = useState(false);
  function confirm() {
    setAsking(false);
    onConfirm();
  }
  return (
    <>
      <Button size="small" {...button} onClick={() => setAsking(true)} />
      {asking && (
        <Sheet title={words.didGetIt(who(guesser))} onClose={() => setAsking(false)}>
          <Button kind="good" size="large" icon={Check} onClick={confirm}>
            {words.confirm}
          </Button>
        </Sheet>
      )}
    </>
  );
}

/** Who awaits a ruling. A team speaks with one voice. */
function speakers(view: Table) {
  const { phase, judging } = view.stage;
  if (phase === "judging") return judging;
  const people = view.waiting.on.filter((name) => !playerOf(view, name)?.bot);
  return (phase === "huddle" ? people.slice(0, 1) : people).map((by) => ({ by, text: null }));
}

const ruledOn =
  (by: string) =>
  (view: Table): Table =>
    view.stage.phase === "huddle"
      ? spent("heard")(view)
      : {
          ...view,
          waiting: { ...view.waiting, on: view.waiting.on.filter((name) => name !== by) },
          stage: { ...view.stage, judging: view.stage.judging.filter((guess) => guess.by !== by) },
        };

/** The card's holder rules on spoken guesses, and on typed ones at a Friend card. */
export function Hearing({ seat }: AtSeat) {
  const view = tableOf(seat);
  const { phase, first } = view.stage;
  const mayMoveOn = may(view, "move_on");
  const offerPass = phase !== "judging" && (first !== null || !mayMoveOn);
  return (
    <>
      <div class="stack iyw-rows">
        {speakers(view).map(({ by, text }) => {
          const name = phase === "huddle" ? accountOf(view, by) : by;
          const rule = (verdict: "wrong" | "pass" | "right") =>
            act(seat, { type: "heard", by, verdict, confirmed: verdict === "right" }, ruledOn(by));
          const label = (verdict: string) => words.verdictFor(verdict, name);
          const { wrong, pass, right } = words.verdicts;
          return (
            <div key={by} class={classes("iyw-speaker", text && "iyw-typed")}>
              <div class="row">
                {name === by && <Face view={view} name={by} size={1.75} />}
                <span class="grow">
                  <bdi class="ellipsis">{name}</bdi>
                  {text && <b dir="auto">{text}</b>}
                </span>
              </div>
              <div class="row">
                {offerPass && (
                  <Button size="small" label={label(pass)} onClick={() => rule("pass")}>
                    {pass}
                  </Button>
                )}
                <Button
                  kind="primary"
                  size="small"
                  icon={X}
                  label={label(wrong)}
                  onClick={() => rule("wrong")}
                >
                  {wrong}
                </Button>
                <RightButton
                  kind="good"
                  icon={Check}
                  label={label(right)}
                  guesser={name}
                  onConfirm={() => rule("right")}
                >
                  {right}
                </RightButton>
              </div>
            </div>
          );
        })}
      </div>
      {mayMoveOn && (
        <Button
          kind="accent"
          onClick={() => act(seat, { type: "move_on" }, spent("heard", "move_on"))}
        >
          {words.noMoreGuesses}
        </Button>
      )}
    </>
  );
}

export function Overrule({ seat }: AtSeat) {
  const { guesses, clues } = tableOf(seat);
  const latest = guesses.filter((guess) => !guess.right && guess.after === clues.length);
  return (
    <div class="wrap center">
      {latest.map(({ by, text }) => (
        <RightButton
          key={by}
          icon={Undo2}
          guesser={by}
          onConfirm={() => act(seat, { type: "overrule", by }, spent("overrule"))}
        >
          {words.overrule(who(by), text && who(text))}
        </RightButton>
      ))}
    </div>
  );
}
