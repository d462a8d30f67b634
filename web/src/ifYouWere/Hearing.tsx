/** What the card's holder rules on: spoken guesses, late shouts and their own mistakes. */
import { BellRing, Check, Undo2, X } from "lucide";
import { useEffect } from "preact/hooks";
import { act } from "../net/act";
import type { Connection } from "../net/connection";
import type { Action, Guesser, Rulings } from "../protocol";
import { accountName } from "../text";
import { Button, classes, closeSheet, confirm, openSheet } from "../ui";
import { Face } from "./pieces";
import { type AtSeat, may, spent, tableOf, type Whole, who, words } from "./table";

type Ruling = Extract<Action, { type: "heard" | "overrule" | "undo_wrong" }>;

const NONE: Rulings = { answer_id: -1, heard: [], heard_late: [], overrule: [], undo_wrong: [] };
const rulingsOf = (seat: Connection) => tableOf(seat).hand?.rulings ?? NONE;

const ruledOn =
  ({ type, by }: Ruling) =>
  (view: Whole): Whole => {
    const was = view.hand?.rulings;
    if (!view.hand || !was) return view;
    const rest = (guessers: Guesser[]) => guessers.filter((guesser) => guesser.by !== by);
    const rulings =
      type === "heard"
        ? { ...was, heard: rest(was.heard), heard_late: rest(was.heard_late) }
        : { ...was, overrule: rest(was.overrule), undo_wrong: rest(was.undo_wrong) };
    return { ...view, hand: { ...view.hand, rulings } };
  };

/** T3: a ruling names its answer and no prompt, so the buzzer cannot make it too late. */
const rule = (seat: Connection, ruling: Ruling) =>
  act(seat, { ...ruling, prompt: null }, ruledOn(ruling));

/** Closes the sheet that it is in, once `isOpen` no longer holds of the seat's rulings. */
function Until({ seat, isOpen }: AtSeat & { isOpen: (rulings: Rulings) => boolean }) {
  const open = isOpen(rulingsOf(seat));
  useEffect(() => {
    if (!open) closeSheet();
  }, [open]);
  return null;
}

/** Asks before a ruling that shows the card. The question outlives the buzzer. */
function ruleIfSure(seat: Connection, ruling: Ruling, { name }: Guesser) {
  const missed = ruling.type === "heard" && ruling.verdict !== "right";
  const isOpen = (now: Rulings) =>
    now.answer_id === ruling.answer_id &&
    (ruling.type === "heard" ? [...now.heard, ...now.heard_late] : now.overrule).some(
      (guesser) => guesser.name === name,
    );
  confirm(
    missed ? words.confirmMiss : words.confirm,
    <>
      {missed ? words.giveUpAsk : words.showsCard}
      <Until seat={seat} isOpen={isOpen} />
    </>,
    () => rule(seat, ruling),
    { title: (missed ? words.didMiss : words.didGetIt)(who(name)), lasts: "screen" },
  );
}

function Speaker({ seat, guesser, mayPass }: AtSeat & { guesser: Guesser; mayPass?: boolean }) {
  const view = tableOf(seat);
  const { by, name, text } = guesser;
  const { answer_id } = rulingsOf(seat);
  function verdictButton(verdict: "pass" | "wrong" | "right") {
    const ruling: Ruling = { type: "heard", by, verdict, confirmed: true, answer_id };
    const endsTurn = verdict === "right" || view.stage.style === "reverse";
    return {
      size: "small" as const,
      label: words.verdictFor(words.verdicts[verdict], accountName(name)),
      children: words.verdicts[verdict],
      onClick: () => (endsTurn ? ruleIfSure(seat, ruling, guesser) : rule(seat, ruling)),
    };
  }
  return (
    <div class={classes("iyw-speaker", text && "iyw-typed")}>
      <div class="row">
        {name === by && <Face view={view} name={by} size={1.75} />}
        <span class="grow">
          <bdi class="ellipsis">{accountName(name)}</bdi>
          {text && <b dir="auto">{text}</b>}
        </span>
      </div>
      <div class="row">
        {mayPass && <Button {...verdictButton("pass")} />}
        <Button kind="primary" icon={X} {...verdictButton("wrong")} />
        <Button kind="good" icon={Check} {...verdictButton("right")} />
      </div>
    </div>
  );
}

export function Hearing({ seat }: AtSeat) {
  const view = tableOf(seat);
  const { phase, first } = view.stage;
  const mayMoveOn = may(view, "move_on");
  const mayPass = phase !== "judging" && (first !== null || !mayMoveOn);
  return (
    <>
      <div class="stack iyw-rows">
        {rulingsOf(seat).heard.map((guesser) => (
          <Speaker key={guesser.name} seat={seat} guesser={guesser} mayPass={mayPass} />
        ))}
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

const LateSpeakers = ({ seat }: AtSeat) => (
  <div class="stack iyw">
    {rulingsOf(seat).heard_late.map((guesser) => (
      <Speaker key={guesser.name} seat={seat} guesser={guesser} />
    ))}
    <Until seat={seat} isOpen={(now) => now.heard_late.length > 0} />
  </div>
);

export function Corrections({ seat }: AtSeat) {
  const { answer_id, heard_late, overrule, undo_wrong } = rulingsOf(seat);
  const askWho = () => openSheet(words.whoseLateShout, <LateSpeakers seat={seat} />, "screen");
  return (
    <div class="wrap center">
      {heard_late.length > 0 && (
        <Button size="small" icon={BellRing} onClick={askWho}>
          {words.lateShout}
        </Button>
      )}
      {undo_wrong.map(({ by, name }) => (
        <Button
          key={`undo ${by}`}
          size="small"
          icon={Undo2}
          onClick={() => rule(seat, { type: "undo_wrong", by, answer_id })}
        >
          {words.undoWrong(who(name))}
        </Button>
      ))}
      {overrule.map((guesser) => (
        <Button
          key={`overrule ${guesser.by}`}
          size="small"
          icon={Check}
          onClick={() => ruleIfSure(seat, { type: "overrule", by: guesser.by, answer_id }, guesser)}
        >
          {words.overrule(who(guesser.name), guesser.text && who(guesser.text))}
        </Button>
      ))}
    </div>
  );
}
