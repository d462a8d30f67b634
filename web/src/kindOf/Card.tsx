import { Check, Shuffle } from "lucide";
import { act, may } from "../net/act";
import type { Connection } from "../net/connection";
import { text } from "../text";
import { Button, classes, confirm, Icon, PlayingCard, SecretCard } from "../ui";
import { Corrections } from "./Corrections";
import { choose } from "./moves";
import { finder, type Table, tableOf } from "./view";
import "./Card.css";

/** On a device that guessers share, a secret names its `owner` and shows only while held. */
export type Secret = { seat: Connection; owner?: string };

/** More letters than half of a small phone's width can show at a size that is easy to read. */
const LONG_WORD = /\S{15}/;
/** The class that gives each word of a card a whole row, if any needs one. */
export const rowsFor = (words: string[]) => words.some((word) => LONG_WORD.test(word)) && "ko-rows";

/** The words to pick from. While they are hidden, they are picked by number. */
export function Words({ seat, owner, onPick }: Secret & { onPick: (word: string) => void }) {
  const t = text.kindOf;
  const view = tableOf(seat);
  const hidden = owner !== undefined;
  const words = view.card ?? [];
  const buttons = (
    <div class={classes("ko-words", hidden ? "ko-numbers" : rowsFor(words))}>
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
            onClick={() => onPick(word)}
          >
            <bdi>{hidden ? index + 1 : word}</bdi>
          </Button>
        );
      })}
    </div>
  );
  return (
    <>
      {hidden && (
        <SecretCard owner={owner} holdOnly>
          <ol class={classes("ko-held", rowsFor(words))}>
            {words.map((word) => (
              <li key={word}>
                <bdi>{word}</bdi>
              </li>
            ))}
          </ol>
        </SecretCard>
      )}
      {hidden ? buttons : <PlayingCard>{buttons}</PlayingCard>}
    </>
  );
}

/** The givers' card, and what else they can do between words. */
export function Card({ seat, owner, onPicked }: Secret & { onPicked?: () => void }) {
  const t = text.kindOf;
  const view = tableOf(seat);
  function pick(word: string) {
    choose(seat, word);
    onPicked?.();
  }
  return (
    <section class="stack ko-card" aria-label={t.yourCard}>
      <Words seat={seat} owner={owner} onPick={pick} />
      <div class="wrap center ko-corrections">
        <Corrections seat={seat} />
        {may(view, "trade") && (
          <Button
            size="small"
            icon={Shuffle}
            disabled={seat.isSending("trade")}
            onClick={() => act(seat, { type: "trade" })}
          >
            {t.trade}
          </Button>
        )}
        <Button
          size="small"
          kind="danger"
          disabled={!may(view, "give_up") || seat.isSending("give_up")}
          onClick={() =>
            confirm(t.reallyGiveUp, t.giveUpHint, () => act(seat, { type: "give_up" }), {
              title: t.giveUp,
            })
          }
        >
          {t.giveUp}
        </Button>
      </div>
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
