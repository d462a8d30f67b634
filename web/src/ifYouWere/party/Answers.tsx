/** M2: the answers on show, each with its laughs and, at the reveal, the guesses that it drew. */
import { Check, Laugh, X } from "lucide";
import { useState } from "preact/hooks";
import type { Connection } from "../../net/connection";
import { type Attempt, CHIPS_BY_ROUND } from "../../protocol";
import { said } from "../../text";
import { Button, classes, Icon, toast } from "../../ui";
import { useReached } from "../show";
import { type Table, tableOf, turnOf, type Whole, who, words } from "../table";

/** More than this would not fit under an answer on a TV. */
const MOST_WRONG_SHOWN = 4;

const laughedAt =
  (turn: string, clue: number) =>
  (view: Whole): Whole =>
    view.hand && turnOf(view) === turn && !view.hand.laughed.includes(clue)
      ? {
          ...view,
          hand: { ...view.hand, laughed: [...view.hand.laughed, clue] },
          laughs: view.laughs.map((count, at) => count + Number(at === clue)),
        }
      : view;

/** A laugh that crossed with the next answer is sent again, for as long as its card is on show. */
async function laugh(seat: Connection, clue: number) {
  const turn = turnOf(tableOf(seat));
  const send = () => seat.send({ type: "laugh", clue }, laughedAt(turn, clue));
  let ack = await send();
  if (ack.error === "too_late" && turnOf(tableOf(seat)) === turn) ack = await send();
  if (ack.message && ack.error !== "too_late") toast(said(ack, ack.message), "bad");
}

type Laughing = { view: Table; clue: number; laughers: Connection[] };

/** On a shared device each tap is the laugh of one more seat. */
function Laughs({ view, clue, laughers }: Laughing) {
  // The audience has no hand in which to keep its laughs.
  const [applauded, setApplauded] = useState(false);
  const count = view.laughs[clue] ?? 0;
  const tallying = useReached("laughs") !== useReached("name");
  const next = laughers.find((seat) => !(tableOf(seat).hand?.laughed.includes(clue) ?? applauded));
  function onClick() {
    setApplauded(true);
    if (next) laugh(next, clue);
  }
  const look = classes("iyw-laughs row piece tone-marigold", tallying ? "iyw-tallied" : "pop");
  return (
    <div class="iyw-laughing">
      {next && (
        <Button kind="accent" icon={Laugh} label={words.laughAt(clue + 1)} onClick={onClick} />
      )}
      {count > 0 && (
        <span key={count} class={look} role="img" aria-label={words.laughs(count)}>
          {!next && <Icon icon={Laugh} />}
          <b>{count}</b>
        </span>
      )}
    </div>
  );
}

/** The same guess by several players is shown once, and the commonest first. */
function gathered(guesses: Attempt[]) {
  const byText = new Map<string, { text: string; by: string[] }>();
  for (const { text, by } of guesses) {
    const key = (text ?? "").toLowerCase();
    const same = byText.get(key) ?? { text: text ?? "", by: [] };
    byText.set(key, { ...same, by: [...same.by, by] });
  }
  return Array.from(byText.values()).sort((one, other) => other.by.length - one.by.length);
}

function Guessed({ guesses, most }: { guesses: Attempt[]; most: number }) {
  const wrong = useReached("wrong") ? gathered(guesses.filter(({ right }) => !right)) : [];
  const right = useReached("name") ? guesses.filter(({ right }) => right) : [];
  if (wrong.length + right.length === 0) return null;
  return (
    <ul class="wrap">
      {wrong.slice(0, most).map(({ text, by }) => (
        <li key={text} class="iyw-tag iyw-guess row shake">
          <Icon icon={X} />
          <span class="sr-only">{words.verdicts.wrong}</span>
          <bdi class="ellipsis">{by.length > 2 ? `×${by.length}` : who(...by)}</bdi>
          <b dir="auto">{text}</b>
        </li>
      ))}
      {wrong.length > most && <li class="muted">{words.moreGuesses(wrong.length - most)}</li>}
      {right.length > 0 && (
        <li class="iyw-tag iyw-guess row tone-teal pop">
          <Icon icon={Check} />
          <span class="sr-only">{words.verdicts.right}</span>
          <span>{who(...right.map(({ by }) => by))}</span>
        </li>
      )}
    </ul>
  );
}

/** A phone has the latest first, clear of its keyboard. A TV reads downwards. */
export function Answers({ view, laughers }: { view: Table; laughers?: Connection[] }) {
  const { stage, clues, guesses } = view;
  const onTv = !laughers;
  const entries = clues.map(({ question, answer }, clue) => (
    <li
      key={`${turnOf(view)}/${clue}`}
      class={classes("iyw-line panel pop", clue + 1 >= stage.round && "iyw-latest")}
    >
      <div class="row">
        <div class="grow">
          <p class="iyw-asked" dir="auto">
            {question}
          </p>
          <p class={classes("iyw-answer", (answer ?? "").length > 60 && "iyw-long")} dir="auto">
            {answer}
          </p>
        </div>
        <Laughs view={view} clue={clue} laughers={laughers ?? []} />
      </div>
      <Guessed
        guesses={guesses.filter(({ after }) => after === clue + 1)}
        most={onTv ? MOST_WRONG_SHOWN : Infinity}
      />
    </li>
  ));
  const toCome = CHIPS_BY_ROUND.map((prize, clue) => (
    <li key={clue} class="iyw-to-come center muted">
      {words.answerToCome(clue + 1, prize)}
    </li>
  )).slice(clues.length, stage.answers);
  return (
    <ol
      class={classes("iyw-answers stack", stage.revealed && "iyw-told")}
      aria-label={words.story}
      reversed={!onTv}
    >
      {onTv ? [...entries, ...toCome] : entries.reverse()}
    </ol>
  );
}

/** Who has named the card, while the others play on. */
export function AlreadyRight({ view }: { view: Table }) {
  const { guessed_by, revealed } = view.stage;
  return guessed_by.length === 0 || revealed ? null : (
    <p key={guessed_by.length} class="iyw-note piece tone-teal center pop">
      <Icon icon={Check} /> <b>{words.gotIt(who(...guessed_by))}</b>
    </p>
  );
}
