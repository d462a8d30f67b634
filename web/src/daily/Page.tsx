import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Problem, useAttempt } from "../app/attempt";
import { Connection } from "../net/connection";
import { requestJson } from "../net/http";
import { language, text } from "../text";
import { Button, Sheets } from "../ui";
import { Frame } from "./Frame";
import { Guessing } from "./Guessing";
import { Result } from "./Result";
import { Reveal } from "./Reveal";
import {
  type Begun,
  type Finished,
  noteBegun,
  noteFinished,
  today,
  toResume,
  toShow,
} from "./record";
import type { Table } from "./view";
import "./daily.css";

const LOST = ["no_such_room", "bad_token", "unreadable_room"];

const Waiting = () => (
  <p class="center muted" role="status">
    {text.app.connecting}
  </p>
);

/** Asks the server for today's puzzle. */
function Opening({ onBegun }: { onBegun: () => void }) {
  const { attempt, refusal } = useAttempt();
  async function begin() {
    const date = today();
    const json = { game: "daily", date, lang: language };
    const { code, token } = await requestJson<Begun>("api/rooms", { json });
    // Another tab may have been quicker.
    if (!toResume()) noteBegun({ date, code, token, at: Date.now() });
    onBegun();
  }
  useLayoutEffect(() => void attempt(begin), []);
  return (
    <Frame>
      {refusal ? <Problem of={refusal} /> : <Waiting />}
      {refusal && <Button onClick={() => attempt(begin)}>{text.app.tryAgain}</Button>}
    </Frame>
  );
}

type PlayProps = { begun: Begun; onLost?: () => void; onFinished: (result: Finished) => void };

function Play({ begun: { code, token, date }, onLost, onFinished }: PlayProps) {
  const seat = useMemo(() => new Connection(code, token), []);
  useEffect(() => () => seat.close(), []);
  const table = seat.view.value as Table | null;
  const recap: Finished["recap"] = table?.recap ?? [];
  const isOver = table?.stage.phase === "over";
  /** How many secrets the player has seen and moved on from. */
  const [seen, setSeen] = useState<number>();
  useLayoutEffect(() => {
    if (table && seen === undefined) setSeen(isOver ? recap.length - 1 : recap.length);
    if (isOver) noteFinished({ date, recap });
  }, [!table, isOver]);

  const bye = seat.bye.value;
  const isLost = !isOver && LOST.includes(bye?.error ?? "");
  useEffect(() => {
    if (!isLost) return;
    noteBegun();
    onLost?.();
  }, [isLost]);

  if (bye && !isOver && !(isLost && onLost)) {
    return (
      <Frame>
        <Problem of={bye} />
        <Button onClick={() => location.reload()}>{text.app.tryAgain}</Button>
      </Frame>
    );
  }
  if (!table || seen === undefined) {
    return (
      <Frame>
        <Waiting />
      </Frame>
    );
  }
  const past = recap[seen];
  if (!past) return <Guessing key={seen} seat={seat} table={table} />;
  const isLast = isOver && seen === recap.length - 1;
  const goOn = () => (isLast ? onFinished({ date, recap }) : setSeen(seen + 1));
  return <Reveal key={seen} table={table} past={past} onNext={goOn} />;
}

const whereWeAre = () => ({ begun: toResume(), finished: toResume() ? undefined : toShow() });

/** Today's puzzle, from wherever this device has got to. */
export function Page() {
  const [{ begun, finished }, setPlace] = useState(whereWeAre);
  // Only a game from an earlier visit begins again by itself, or it might do so for ever.
  const [earlier] = useState(begun);
  const lookAgain = () => setPlace(whereWeAre());
  const show = (result: Finished) => setPlace({ begun: undefined, finished: result });
  return (
    <>
      {begun && (
        <Play
          key={begun.code}
          begun={begun}
          onLost={begun === earlier ? lookAgain : undefined}
          onFinished={show}
        />
      )}
      {finished && <Result {...finished} onNext={lookAgain} />}
      {!begun && !finished && <Opening onBegun={lookAgain} />}
      <Sheets />
    </>
  );
}
