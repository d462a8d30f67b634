import { CircleHelp } from "lucide";
import { useState } from "preact/hooks";
import { may } from "../net/act";
import type { Connection } from "../net/connection";
import { MAX_TEXT } from "../protocol";
import { text } from "../text";
import { Button, Choice, classes, play, Sheet, TextEntry, useSceneState } from "../ui";
import { replyTo } from "./Feed";
import { say } from "./moves";
import { howToGuess } from "./Stage";
import { nameOf, type Table, tableOf } from "./view";

type Miss = { guess: string; close: boolean };

function verdictOn({ guess, close }: Miss, { stage, feed }: Table) {
  const t = text.kindOf;
  const found = stage.solved.find(({ word }) => word.toLowerCase() === guess.toLowerCase());
  if (found) return t.late(found.by, found.word);
  if (!stage.chosen) return t.early;
  const said = feed.filter((remark) => remark.text === guess).pop();
  const reply = said && replyTo(feed, said);
  if (reply && !close) return t.says(guess, t.gestured[reply]);
  return t[close ? "close" : "wrong"](guess);
}

type Props = { seats: Connection[]; seat: Connection; onTypist: (name: string) => void };

/** `seats` are this device's guessers, and `seat` is the one who types. */
export function GuessBox({ seats, seat, onTypist }: Props) {
  const t = text.kindOf;
  const [asking, setAsking] = useState(false);
  const [miss, setMiss] = useSceneState<Miss | null>(null);
  const view = tableOf(seat);

  async function guess(guess: string) {
    const { verdict } = await say(seat, "guess", guess);
    if (!verdict || verdict === "right") return;
    setMiss({ guess, close: verdict === "close" });
    if (verdict === "close") play("join");
  }

  return (
    <>
      {seats.length > 1 && (
        <Choice
          label={t.guessingAs}
          value={nameOf(seat)}
          options={seats.map(nameOf).map((name) => ({ value: name, label: <bdi>{name}</bdi> }))}
          onChange={onTypist}
        />
      )}
      <div class="row">
        <div class="grow" role="status">
          <p
            key={miss?.guess}
            class={classes("ko-verdict", miss && "shake", miss?.close && "tone-marigold")}
          >
            {miss ? verdictOn(miss, view) : howToGuess(view)}
          </p>
        </div>
        <Button
          kind="accent"
          size="small"
          icon={CircleHelp}
          label={t.ask}
          disabled={!may(view, "question")}
          onClick={() => setAsking(true)}
        >
          {t.askShort}
        </Button>
      </div>
      <TextEntry
        label={t.yourGuess}
        sendLabel={t.guess}
        maxLength={MAX_TEXT}
        disabled={!may(view, "guess")}
        onSend={guess}
      />
      {asking && (
        <Sheet title={t.ask} onClose={() => setAsking(false)}>
          <p>{t.askHint}</p>
          <TextEntry
            label={t.yourQuestion}
            maxLength={MAX_TEXT}
            onSend={(question) => {
              void say(seat, "question", question);
              setAsking(false);
            }}
          />
        </Sheet>
      )}
    </>
  );
}
