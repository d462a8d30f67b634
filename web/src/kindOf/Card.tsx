import { Check, Undo2 } from "lucide";
import { useState } from "preact/hooks";
import { act, may } from "../net/act";
import type { Connection } from "../net/connection";
import type { Found } from "../protocol";
import { text } from "../text";
import { Avatar, Button, classes, Icon, PlayingCard, SecretCard } from "../ui";
import { choose } from "./moves";
import { lastTurn, looks, type Table, tableOf } from "./view";
import "./Card.css";

const finder = (solved: Found[], word: string) => solved.find((found) => found.word === word)?.by;

export function Undo({ seat }: { seat: Connection }) {
  const view = tableOf(seat);
  const solved = view.stage.phase === "describing" ? view.stage.solved : lastTurn(view)?.solved;
  const last = solved?.[solved.length - 1];
  if (!last || !may(view, "undo")) return null;
  return (
    <Button
      size="small"
      icon={Undo2}
      disabled={seat.isSending("undo")}
      onClick={() => act(seat, { type: "undo" })}
    >
      {text.kindOf.undo(last.word)}
    </Button>
  );
}

type Props = { seat: Connection; hidden: boolean; onPicked?: () => void };

/** The givers' card. When `hidden`, words show only while held and are picked by number. */
export function Card({ seat, hidden, onPicked }: Props) {
  const t = text.kindOf;
  const view = tableOf(seat);
  const [quitting, setQuitting] = useState(false);
  const words = view.card ?? [];
  const buttons = (
    <div class={classes("ko-words", hidden && "ko-numbers")}>
      {words.map((word, index) => {
        const found = finder(view.stage.solved, word) !== undefined;
        return (
          <Button
            key={index}
            kind={word === view.hand?.word ? "good" : "accent"}
            aria-current={word === view.hand?.word}
            aria-label={hidden ? t.wordNumber(index + 1) : undefined}
            icon={found ? Check : undefined}
            disabled={found || !may(view, "choose")}
            onClick={() => {
              choose(seat, word);
              onPicked?.();
            }}
          >
            <bdi>{hidden ? index + 1 : word}</bdi>
          </Button>
        );
      })}
    </div>
  );
  return (
    <section class="stack ko-card" aria-label={t.yourCard}>
      {hidden && (
        <SecretCard holdOnly>
          <ol class="ko-held">
            {words.map((word) => (
              <li key={word}>
                <bdi>{word}</bdi>
              </li>
            ))}
          </ol>
        </SecretCard>
      )}
      {hidden ? buttons : <PlayingCard>{buttons}</PlayingCard>}
      <div class="wrap center">
        <Undo seat={seat} />
        <Button
          size="small"
          kind={quitting ? "primary" : "danger"}
          disabled={!may(view, "give_up") || seat.isSending("give_up")}
          onBlur={() => setQuitting(false)}
          onClick={() => (quitting ? act(seat, { type: "give_up" }) : setQuitting(true))}
        >
          {quitting ? t.reallyGiveUp : t.giveUp}
        </Button>
      </div>
    </section>
  );
}

/** The card of the turn just played, with who got what. */
export function LastCard({ view }: { view: Table }) {
  const t = text.kindOf;
  const past = lastTurn(view);
  if (!past) return null;
  return (
    <section aria-label={t.lastCard} class="ko-card">
      <PlayingCard>
        <h2>{t.endings[past.ending]}</h2>
        <p class="muted ellipsis">{t.result(past.solved.length, past.words.length, past.givers)}</p>
        <ul class="ko-recap">
          {past.words.map((word) => {
            const by = finder(past.solved, word);
            return (
              <li key={word} class={by === undefined ? "muted" : "tone-teal"}>
                <bdi class="ko-said">{word}</bdi>
                <small class="row center">
                  {by !== undefined && <Avatar {...looks(view, by)} size={1.3} />}
                  <bdi class="ellipsis">{by ?? t.nobody}</bdi>
                </small>
              </li>
            );
          })}
        </ul>
      </PlayingCard>
    </section>
  );
}

/** One place for each word on the card, filled as they are guessed. */
export function FoundWords({ view: { stage } }: { view: Table }) {
  return (
    <ul class="ko-found wrap center" aria-label={text.kindOf.found}>
      {Array.from({ length: stage.words }, (_, index) => {
        const word = stage.solved[index]?.word;
        return word ? (
          <li key={word} class="tone-teal pop ellipsis">
            <Icon icon={Check} /> <bdi>{word}</bdi>
          </li>
        ) : (
          <li key={index} aria-hidden="true" />
        );
      })}
    </ul>
  );
}
