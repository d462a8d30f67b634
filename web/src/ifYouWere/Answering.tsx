import { Mic, RefreshCw } from "lucide";
import { act, may } from "../net/act";
import type { Action } from "../protocol";
import { Button, TextEntry } from "../ui";
import { draftOf } from "./drafts";
import { Question, Warning } from "./pieces";
import { type AtSeat, spent, type Table, tableOf, words } from "./table";

const answered =
  (answer: string | null) =>
  (view: Table): Table => {
    const { asker, answerer, round, question } = view.stage;
    if (!asker || !answerer || !question) return view;
    const clues = [...view.clues, { asker, answerer, round, question, answer }];
    return { ...view, clues };
  };

export function Answering({ seat }: AtSeat) {
  const view = tableOf(seat);
  const busy = seat.isSending("answer") || seat.isSending("answer_aloud");
  const say = (action: Action, answer: string | null) => act(seat, action, answered(answer));
  const { entry, verdict } = draftOf(view, `answer ${view.stage.question}`, (text) =>
    say({ type: "answer", text, careful: true }, text),
  );
  const aloud = may(view, "answer_aloud");
  return (
    <>
      <Question view={view} />
      {verdict && !busy && (
        <Warning>
          <span class="grow">{words.partialName}</span>
          <Button
            size="small"
            onClick={() => say({ type: "answer", text: entry.value }, entry.value)}
          >
            {words.sayAnyway}
          </Button>
        </Warning>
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
