/** K6: how givers put a mistaken point right, during their turn or after it. */
import { ArrowLeftRight, Undo2 } from "lucide";
import { useLayoutEffect, useState } from "preact/hooks";
import { act, may } from "../net/act";
import type { Connection } from "../net/connection";
import { text } from "../text";
import { Button, Choice, closeSheet, openSheet } from "../ui";
import { People } from "./People";
import { lastTurn, type Table, tableOf } from "./view";

/** The words guessed in the turn that this seat is giving, or else in the last one. */
const guessed = (view: Table) => (view.hand ? view.stage.solved : (lastTurn(view)?.solved ?? []));

function MovePoint({ seat, first }: { seat: Connection; first: string }) {
  const view = tableOf(seat);
  const [word, setWord] = useState(first);
  const point = may(view, "move_point") && guessed(view).find((found) => found.word === word);
  useLayoutEffect(() => {
    if (!point) closeSheet();
  }, [point]);
  if (!point) return null;
  return (
    <>
      <Choice
        label={text.kindOf.whichWord}
        value={word}
        options={guessed(view).map(({ word }) => ({ value: word, label: <bdi>{word}</bdi> }))}
        onChange={setWord}
      />
      <People
        view={view}
        names={view.hand ? view.stage.guessers : view.stage.last_guessers}
        chosen={point.by}
        onPick={(to) => {
          closeSheet();
          void act(seat, { type: "move_point", to, word, prompt: null });
        }}
      />
    </>
  );
}

/** Both name their word, so they hold whatever the table has moved on to meanwhile. */
export function Corrections({ seat }: { seat: Connection }) {
  const t = text.kindOf;
  const view = tableOf(seat);
  const word = guessed(view).slice(-1)[0]?.word;
  if (word === undefined) return null;
  return (
    <>
      {may(view, "undo") && (
        <Button
          size="small"
          icon={Undo2}
          disabled={seat.isSending("undo")}
          onClick={() => act(seat, { type: "undo", word, prompt: null })}
        >
          {t.undo(word)}
        </Button>
      )}
      {may(view, "move_point") && (
        <Button
          size="small"
          icon={ArrowLeftRight}
          onClick={() => openSheet(t.whoReallySaid, <MovePoint seat={seat} first={word} />, "room")}
        >
          {t.movePoint}
        </Button>
      )}
    </>
  );
}
