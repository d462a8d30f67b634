/** M2: one player's sheet, and how everybody's is coming along. */
import { Check, Pencil, RefreshCw, Shuffle } from "lucide";
import { useEffect } from "preact/hooks";
import { act } from "../../net/act";
import type { Connection } from "../../net/connection";
import type { Blank, OwnSheet } from "../../protocol";
import { Button, classes, closeSheet, Icon, openSheet, PlayingCard, TextEntry } from "../../ui";
import { PartOfName } from "../Answering";
import { draftOf } from "../drafts";
import { Face } from "../pieces";
import { CardFace } from "../Reveal";
import {
  type AtSeat,
  may,
  type Secrets,
  spent,
  type Table,
  tableOf,
  type Whole,
  words,
} from "../table";

const PAUSE_IN_TYPING_MS = 1000;
/** This near the end, each letter is sent as it is typed. */
const LAST_MOMENTS_MS = 4000;
const DOTS = [0, 1, 2];

export const nextBlank = (sheet: OwnSheet) => sheet.blanks.findIndex((b) => b.answer === null);

const written =
  (place: number, answer: string) =>
  (view: Whole): Whole => {
    const sheet = view.hand?.sheet;
    if (!view.hand || !sheet) return view;
    const blanks = sheet.blanks.map((old, at) =>
      at === place ? { ...old, answer, draft: "" } : old,
    );
    return { ...spent("trade")(view), hand: { ...view.hand, sheet: { ...sheet, blanks } } };
  };

/** Keeps the server told of what is in the box, which counts if the clock runs out. */
function useSavedDraft(seat: Connection, blank: Blank, value: string) {
  const { deadline } = tableOf(seat).stage;
  const text = value.trim();
  const busy = seat.isSending("answer");
  const stale = !text && !!blank.draft;
  useEffect(() => {
    if (busy || !(text || stale)) return;
    const spare = deadline === null ? Infinity : seat.msLeft(deadline) - LAST_MOMENTS_MS;
    const save = () => seat.send(text ? { type: "draft", text } : { type: "drop_draft" });
    const timer = setTimeout(save, Math.max(0, Math.min(PAUSE_IN_TYPING_MS, spare)));
    return () => clearTimeout(timer);
  }, [text, stale, busy, deadline, blank.question]);
}

type Filling = AtSeat & { sheet: OwnSheet; place: number };

/** The dock: the next question, and the box for its answer. */
export function NextAnswer({ seat, sheet, place }: Filling) {
  const view = tableOf(seat);
  const blank = sheet.blanks[place] as Blank;
  const say = (text: string, careful: boolean) =>
    act(seat, { type: "answer", text, careful }, written(place, text));
  const { entry, verdict, send } = draftOf(view, "answer", (text) => say(text, true), {
    scope: `${view.prompt}/${sheet.trades}`,
    initial: blank.draft,
  });
  useSavedDraft(seat, blank, entry.value);
  // Answers fill the blanks in order, so none may overtake one that could yet be refused.
  const onSend = (text: string) => seat.isSending("answer") || entry.onSend(text);
  return (
    <>
      <p key={blank.question} class="iyw-question piece tone-lilac pop" aria-live="polite">
        <bdi>{blank.question}</bdi>
      </p>
      {verdict && (
        <PartOfName warning={words.partOfName} onInsist={() => send((text) => say(text, false))} />
      )}
      <TextEntry label={words.yourAnswer} {...entry} onSend={onSend} />
      <div class="iyw-buttons iyw-one-row">
        {may(view, "trade") && (
          <Button
            size="small"
            icon={Shuffle}
            onClick={() => act(seat, { type: "trade" }, spent("trade"))}
          >
            {words.neverHeard}
          </Button>
        )}
        {may(view, "swap_question") && (
          <Button
            size="small"
            icon={RefreshCw}
            onClick={() => {
              entry.onInput("");
              act(seat, { type: "swap_question" }, spent("swap_question"));
            }}
          >
            {words.swap}
          </Button>
        )}
        {place > 0 && may(view, "move_on") && (
          <Button
            size="small"
            disabled={!!entry.value.trim()}
            onClick={() => act(seat, { type: "move_on" }, spent("move_on"))}
          >
            {words.enough}
          </Button>
        )}
      </div>
    </>
  );
}

function Rewriting({ seat, sheet, place }: Filling) {
  const { question, answer } = sheet.blanks[place] as Blank;
  async function say(text: string, careful: boolean) {
    const ack = await act(seat, { type: "rewrite", clue: place, text, careful });
    if (!ack.error && !(careful && ack.verdict)) closeSheet();
    return ack;
  }
  const view = tableOf(seat);
  const { entry, verdict, send } = draftOf(view, "rewrite", (text) => say(text, true), {
    scope: `${view.prompt}/${place}/${answer}`,
    initial: answer ?? "",
    keep: true,
  });
  return (
    <div class="stack">
      <p dir="auto">{question}</p>
      {verdict && (
        <PartOfName warning={words.partOfName} onInsist={() => send((text) => say(text, false))} />
      )}
      <TextEntry label={words.changedAnswer} icon={Check} {...entry} />
    </div>
  );
}

export function OwnWriting({ seat, secrets }: AtSeat & { secrets: Secrets }) {
  const { identity, sheet } = secrets;
  if (!identity || !sheet) return null;
  const change = (place: number) => () =>
    openSheet(words.change, <Rewriting seat={seat} sheet={sheet} place={place} />);
  return (
    <div class="stack iyw-sheet">
      <div aria-live="polite">
        <PlayingCard key={identity.name}>
          <CardFace intro={words.youAre} card={identity} />
        </PlayingCard>
      </div>
      {nextBlank(sheet) === 0 && <p class="iyw-briefing center">{words.writeBriefing}</p>}
      {sheet.blanks.map(
        ({ question, answer }, place) =>
          answer !== null && (
            <div key={place} class="iyw-clue panel row pop">
              <div class="grow">
                <p class="iyw-asked" dir="auto">
                  {question}
                </p>
                <b dir="auto">{answer}</b>
              </div>
              <Button
                size="small"
                icon={Pencil}
                label={words.changeThis(answer)}
                onClick={change(place)}
              />
            </div>
          ),
      )}
    </div>
  );
}

/** Everybody at the table, with a dot for each answer that they have written. */
export function Writers({ view }: { view: Table }) {
  const { written, undecided } = view.stage;
  const writers = Object.entries(written);
  return (
    <ul class={classes("iyw-writers", writers.length > 8 && "iyw-many")} aria-label={words.writers}>
      {writers.map(([name, count]) => {
        const done = !undecided.includes(name);
        return (
          <li key={name} class={classes("piece row", done ? "tone-teal pop" : "tone-plain")}>
            <Face view={view} name={name} size={2} />
            <bdi class="grow ellipsis">{name}</bdi>
            <span class="iyw-dots" role="img" aria-label={words.hasWritten(count)}>
              {done ? (
                <Icon icon={Check} />
              ) : (
                DOTS.map((dot) => <i key={dot} class={dot < count ? "iyw-filled pop" : ""} />)
              )}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
