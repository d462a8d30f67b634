/** The sheets in which a giver says who got the word. They outlast the buzzer (T3). */
import { AlarmClock, PartyPopper } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Connection } from "../net/connection";
import type { Remark } from "../protocol";
import { text } from "../text";
import { Button, classes, closeSheet, closing, Icon, openSheet } from "../ui";
import { Gestures } from "./Gestures";
import { award } from "./moves";
import { People } from "./People";
import { openWord, type Table, tableOf } from "./view";

type Props = { seat: Connection; word: string; children: ComponentChildren };

/** Closes its sheet once `word` can no longer be won. */
function WhileOpen({ seat, word, children }: Props) {
  const view = tableOf(seat);
  const open = openWord(view) === word;
  useLayoutEffect(() => {
    if (!open) closeSheet();
  }, [open]);
  if (!open) return null;
  const timed = view.stage.seconds !== null;
  return (
    <>
      {children}
      {timed && (
        <p
          class={classes("ko-buzzer ellipsis", view.hand ? "muted" : "tone-marigold")}
          role="status"
        >
          <Icon icon={AlarmClock} /> {view.hand ? text.kindOf.noHurry : text.kindOf.stillCounts}
        </p>
      )}
    </>
  );
}

function open(
  seat: Connection,
  title: string,
  body: (word: string, view: Table) => ComponentChildren,
) {
  const view = tableOf(seat);
  const word = openWord(view);
  if (!word) return;
  const sheet = (
    <WhileOpen seat={seat} word={word}>
      {body(word, view)}
    </WhileOpen>
  );
  openSheet(title, sheet, "room");
}

export function askWhoSaidIt(seat: Connection) {
  const [only, another] = tableOf(seat).stage.guessers;
  const said = openWord(tableOf(seat));
  if (said && only !== undefined && another === undefined) return award(seat, only, said);
  open(seat, text.kindOf.whoSaid, (word, view) => (
    <People
      view={view}
      names={view.stage.shouters}
      onPick={(name) => closing(() => award(seat, name, word))()}
    />
  ));
}

export const answerGuess = (seat: Connection, guess: Remark) =>
  open(seat, guess.text ?? "", (word) => (
    <>
      <div class="ko-bar">
        <Gestures seat={seat} at={guess.id} onDone={closeSheet} />
      </div>
      <Button kind="good" icon={PartyPopper} onClick={closing(() => award(seat, guess.by, word))}>
        {text.kindOf.accept(guess.by)}
      </Button>
    </>
  ));
