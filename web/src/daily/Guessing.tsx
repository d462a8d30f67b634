import { Flag, Lightbulb } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { act } from "../net/act";
import type { Connection } from "../net/connection";
import { DAILY_CLUES, MAX_TEXT } from "../protocol";
import { labelFor, said, text } from "../text";
import { announce, Button, classes, play, TextEntry } from "../ui";
import { Clues, newest } from "./Clues";
import { useCramped } from "./cramped";
import { Frame } from "./Frame";
import { Letters } from "./Letters";
import type { Table } from "./view";

const t = text.daily;

type Reply = { words: string; look: string; clue: number };

/** One word or personality, until it is found or its clues run out. */
export function Guessing({ seat, table }: { seat: Connection; table: Table }) {
  const { stage, board, answers, tries, letters } = table;
  const kind = stage.phase === "people" ? "people" : "words";
  const clues = { board, answers, tries };
  const clue = tries.length + 1;
  const isLast = clue === DAILY_CLUES;
  const isBusy = seat.isSending("guess") || seat.isSending("pass");
  const [typed, setTyped] = useState("");
  const [reply, setReply] = useState<Reply>();
  const cramped = useCramped();
  const dock = useRef<HTMLDivElement>(null);
  const shown = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // A phone's keyboard would hide the first clue, so there it waits for a tap.
    if (matchMedia("(pointer: fine)").matches) dock.current?.querySelector("input")?.focus();
  }, []);
  useEffect(() => {
    play("tile");
    announce(newest(clues));
  }, [clue]);
  useEffect(() => {
    shown.current?.querySelectorAll("li")[clue - 1]?.scrollIntoView(false);
  }, [clue, cramped]);

  async function guess(words: string) {
    if (isBusy) return;
    setTyped("");
    const ack = await seat.send({ type: "guess", text: words });
    const { verdict, error, message } = ack;
    if (message) {
      // A toast would cover the blanks.
      setReply({ words: said(ack, message), look: "daily-close pop", clue });
    } else if (verdict === "wrong") {
      play("wrong");
      setReply({ words: t.wrong(words), look: "daily-wrong shake", clue: clue + 1 });
    } else if (verdict === "close" || verdict === "ambiguous") {
      const free = verdict === "close" ? t.close(words) : t.ambiguous;
      setReply({ words: free, look: "daily-close pop", clue });
    }
    // What cost nothing goes back in the box, to be mended.
    const isFree = verdict ? verdict !== "wrong" : error !== "already_guessed";
    if (isFree) setTyped((since) => since || words);
  }

  const { wordCategories, categories } = text.labels;
  const category = labelFor(kind === "words" ? wordCategories : categories, stage.category);
  const current = reply?.clue === clue ? reply : undefined;
  const advice = current?.words ?? (isLast ? t.lastClue : t.hints[kind]);
  const controls = (
    <div ref={dock} class="stack">
      <div class="row">
        <p class="grow daily-reply" role="status">
          <span key={advice} class={classes(seat.online.value && current?.look)}>
            {seat.online.value ? advice : text.app.offline}
          </span>
        </p>
        <Button
          size="small"
          kind={isLast ? "plain" : "accent"}
          icon={isLast ? Flag : Lightbulb}
          aria-busy={seat.isSending("pass")}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => isBusy || act(seat, { type: "pass" })}
        >
          {isLast ? t.giveUp : t.nextClue}
        </Button>
      </div>
      <TextEntry
        keep
        label={t.guess[kind]}
        maxLength={MAX_TEXT}
        value={typed}
        onInput={setTyped}
        onSend={guess}
      />
    </div>
  );
  return (
    <Frame recap={table.recap} dock={controls} cramped={cramped}>
      <section class="daily-riddle panel">
        <div class="row">
          <h2 class="grow">
            <small class="muted">
              {kind === "words" ? t.word(stage.turn, stage.turns - 1) : t.person}
            </small>{" "}
            {stage.category === "challenge" ? t.challenge : category}
          </h2>
          <b key={clue} class="daily-worth tone-marigold pop">
            {t.worth(table.worth)}
          </b>
        </div>
        <Letters letters={letters} />
      </section>
      <div ref={shown}>
        <Clues {...clues} />
      </div>
    </Frame>
  );
}
