import { Mic, RefreshCw } from "lucide";
import { act } from "../net/act";
import type { Action } from "../protocol";
import { Button, TextEntry } from "../ui";
import { draftOf } from "./drafts";
import { Question, Warning } from "./pieces";
import { type AtSeat, may, spent, tableOf, type Whole, words } from "./table";

/** P13: the answer is kept apart from the clues, which are announced, in case it is refused. */
const answered =
  (answer: string | null) =>
  (view: Whole): Whole => {
    const { asker, answerer, round, question } = view.stage;
    if (!asker || !answerer || !question) return view;
    return { ...view, unsent: { asker, answerer, round, question, answer } };
  };

export const PartOfName = ({ warning, onInsist }: { warning: string; onInsist: () => void }) => (
  <Warning>
    <span class="grow">{warning}</span>
    <Button size="small" onClick={onInsist}>
      {words.sayAnyway}
    </Button>
  </Warning>
);

export function Answering({ seat }: AtSeat) {
  const view = tableOf(seat);
  const busy = seat.isSending("answer") || seat.isSending("answer_aloud");
  const say = (action: Action, answer: string | null) => act(seat, action, answered(answer));
  const { entry, verdict } = draftOf(view, "answer", (text) =>
    say({ type: "answer", text, careful: true }, text),
  );
  const aloud = may(view, "answer_aloud");
  return (
    <>
      <Question view={view} />
      {verdict && !busy && (
        <PartOfName
          warning={view.stage.pot === null ? words.partOfName : words.partialName}
          onInsist={() => say({ type: "answer", text: entry.value }, entry.value)}
        />
      )}
      <TextEntry label={words.yourAnswer} {...entry} />
      <div class="iyw-buttons">
        {aloud && (
          <Button
            kind="good"
            size="small"
            icon={Mic}
            onClick={() => busy || say({ type: "answer_aloud" }, null)}
          >
            {words.saidIt}
          </Button>
        )}
        {may(view, "swap_question") && (
          <Button
            size="small"
            icon={RefreshCw}
            onClick={() => act(seat, { type: "swap_question" }, spent("swap_question"))}
          >
            {words.swap}
          </Button>
        )}
        {may(view, "move_on") && (
          <Button size="small" onClick={() => act(seat, { type: "move_on" }, spent("move_on"))}>
            {words.enough}
          </Button>
        )}
      </div>
      <small class="center muted">
        {!aloud && <b>{words.botsCannotHear}</b>} {words.fairClue}
      </small>
    </>
  );
}

export function Naming({ seat }: AtSeat) {
  const { entry } = draftOf(tableOf(seat), "friend", (text) =>
    act(seat, { type: "name_friend", text }, spent("name_friend", "trade")),
  );
  return <TextEntry label={words.friendName} {...entry} />;
}
