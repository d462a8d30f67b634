import { CircleHelp } from "lucide";
import { useState } from "preact/hooks";
import { may } from "../net/act";
import type { Connection } from "../net/connection";
import { MAX_TEXT } from "../protocol";
import { text } from "../text";
import { Button, Choice, classes, play, Sheet, TextEntry } from "../ui";
import { say } from "./moves";
import { nameOf, onlyBotsGive, type Table, tableOf } from "./view";

type Miss = { guess: string; close: boolean; prompt: number };

function verdictOn({ guess, close }: Miss, { stage }: Table) {
  const t = text.kindOf;
  const found = stage.solved.find(({ word }) => word.toLowerCase() === guess.toLowerCase());
  if (found) return t.late(found.by, found.word);
  if (!stage.chosen) return t.early;
  return t[close ? "close" : "wrong"](guess);
}

/** `seats` are this device's guessers, and `first` types unless another is chosen. */
export function GuessBox({ seats, first }: { seats: Connection[]; first: Connection }) {
  const t = text.kindOf;
  const [typist, setTypist] = useState("");
  const [asking, setAsking] = useState(false);
  const [lastMiss, setMiss] = useState<Miss>();
  const seat = seats.find((other) => nameOf(other) === typist) ?? first;
  const view = tableOf(seat);
  const miss = lastMiss?.prompt === view.prompt ? lastMiss : undefined;
  const hint = onlyBotsGive(view) ? t.typeIt : t.shout;

  async function guess(guess: string) {
    const { verdict } = await say(seat, "guess", guess);
    if (!verdict || verdict === "right") return;
    setMiss({ guess, close: verdict === "close", prompt: view.prompt });
    if (verdict === "close") play("join");
  }

  return (
    <>
      {seats.length > 1 && (
        <Choice
          label={t.guessingAs}
          value={nameOf(seat)}
          options={seats.map(nameOf).map((name) => ({ value: name, label: <bdi>{name}</bdi> }))}
          onChange={setTypist}
        />
      )}
      <div class="row">
        <div class="grow" role="status">
          <p
            key={miss?.guess}
            class={classes("ko-verdict", miss && "shake", miss?.close && "tone-marigold")}
          >
            {miss ? verdictOn(miss, view) : hint}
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
