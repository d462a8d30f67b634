import { CircleHelp, Laugh, SkipForward } from "lucide";
import type { Remark } from "../protocol";
import { text } from "../text";
import { Avatar, classes, Icon } from "../ui";
import { GESTURES } from "./Gestures";
import type { Gesture } from "./moves";
import { looks, type Table } from "./view";
import "./Feed.css";

export const replyTo = (feed: Remark[], guess: Remark) =>
  feed.filter(({ at }) => at === guess.id).pop()?.kind as Gesture | undefined;

export const Laughs = ({ count }: { count?: number }) =>
  count ? (
    <b key={count} class="ko-laughs tone-marigold pop">
      <Icon icon={Laugh} /> <span aria-hidden="true">{count}</span>
      <span class="sr-only">{text.kindOfParty.laughs(count)}</span>
    </b>
  ) : null;

type Props = {
  view: Table;
  onGuess?: (guess: Remark) => void;
  /** Which guesses `onGuess` is for, if not all. */
  mayTap?: (guess: Remark) => boolean;
};

/** Guesses and questions, newest first, each with the gesture last made at it. */
export function Feed({ view, onGuess, mayTap = () => true }: Props) {
  const t = text.kindOf;
  const said = view.feed.filter((remark) => remark.text).reverse();
  return (
    <ul
      class="ko-feed"
      aria-label={t.guesses}
      data-hint={t.noGuesses}
      tabIndex={said.length ? 0 : -1}
    >
      {said.map((remark) => {
        const asks = remark.kind === "question";
        const reply = replyTo(view.feed, remark);
        const look = classes(
          "ko-remark",
          asks ? "ko-question tone-lilac" : reply ? GESTURES[reply].tone : "tone-plain",
        );
        const bubble = (
          <>
            {asks ? <Icon icon={CircleHelp} /> : <Avatar {...looks(view, remark.by)} size={1.4} />}
            <bdi class="ko-by ellipsis">{remark.by}</bdi> <bdi class="ko-said">{remark.text}</bdi>
            {reply && <Icon icon={GESTURES[reply].icon} />}
            {reply && <span class="sr-only">{t.gestured[reply]}</span>}
            <Laughs count={view.jokes.find(({ id }) => id === remark.id)?.laughs} />
          </>
        );
        return (
          <li key={remark.id} class="pop">
            {onGuess && !asks && mayTap(remark) ? (
              <button type="button" class={`${look} piece`} onClick={() => onGuess(remark)}>
                {bubble}
              </button>
            ) : (
              <span class={look}>{bubble}</span>
            )}
          </li>
        );
      })}
      {!onGuess && view.feed[0]?.kind === "skipped" && (
        <li>
          <span class="ko-remark tone-lilac">
            <Icon icon={SkipForward} /> <span class="ko-said">{t.skipped}</span>
          </span>
        </li>
      )}
    </ul>
  );
}
