import { Flag, ThumbsUp } from "lucide";
import { act } from "../net/act";
import type { Connection } from "../net/connection";
import { Button, Choice, Icon, Sheet, useSceneState } from "../ui";
import { nameOf, spent, type Table, tableOf, who, words } from "./table";

export function FoulNews({ view }: { view: Table }) {
  const { foul, revealed } = view.stage;
  const clue = foul && view.clues[foul.clue];
  if (!foul || !clue) return null;
  const pending = revealed ? "" : words.foulPending;
  const ruling = foul.upheld ? words.foulUpheld : words.foulDismissed;
  return (
    <p class="iyw-note piece tone-coral pop" role="alert">
      <Icon icon={Flag} /> {words.foulCalled(who(foul.by), who(clue.answer ?? clue.question))}{" "}
      <b>{foul.upheld === null ? pending : ruling}</b>
    </p>
  );
}

/** `callers` are this device's seats that may call one. */
export function CallFoul({ callers }: { callers: Connection[] }) {
  const [open, setOpen] = useSceneState(false);
  const [name, setName] = useSceneState("");
  const seat = callers.find((caller) => nameOf(caller) === name) ?? callers[0];
  if (!seat) return null;
  const call = (clue: number) => {
    setOpen(false);
    act(seat, { type: "call_foul", clue }, spent("call_foul"));
  };
  return (
    <>
      <Button kind="ghost" size="small" icon={Flag} onClick={() => setOpen(true)}>
        {words.callFoul}
      </Button>
      {open && (
        <Sheet title={words.whichFoul} onClose={() => setOpen(false)}>
          <p>{words.foulRule}</p>
          {callers.length > 1 && (
            <Choice
              label={words.caller}
              value={nameOf(seat)}
              options={callers.map(nameOf).map((value) => ({ value, label: who(value) }))}
              onChange={setName}
            />
          )}
          {tableOf(seat).clues.map(
            (clue, index) =>
              tableOf(seat).hand?.accusable.includes(clue.answerer) && (
                <Button key={index} onClick={() => call(index)}>
                  <bdi>{clue.answer ?? clue.question}</bdi>
                </Button>
              ),
          )}
        </Sheet>
      )}
    </>
  );
}

/** A foul needs everyone, so one voice against it speaks for the whole device. */
export function Vote({ voters }: { voters: Connection[] }) {
  function vote(agree: boolean) {
    for (const seat of agree ? voters : voters.slice(0, 1)) {
      act(seat, { type: "vote", agree }, spent("vote"));
    }
  }
  return (
    <div class="iyw-buttons">
      <Button kind="primary" icon={Flag} onClick={() => vote(true)}>
        {voters.length > 1 ? words.allBlatant : words.blatant}
      </Button>
      <Button kind="good" icon={ThumbsUp} onClick={() => vote(false)}>
        {words.fair}
      </Button>
    </div>
  );
}
