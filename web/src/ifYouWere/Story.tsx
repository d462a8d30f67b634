import { Check, Ellipsis, Mic, X } from "lucide";
import type { Attempt } from "../protocol";
import { accountName } from "../text";
import { classes, Icon } from "../ui";
import { Face } from "./pieces";
import { useReached } from "./show";
import { guesserOf, type Table, words } from "./table";

const Said = ({ text }: { text: string | null }) =>
  text === null ? (
    <i>
      <Icon icon={Mic} /> {words.aloud}
    </i>
  ) : (
    <bdi>{text}</bdi>
  );

type Heard = Pick<Attempt, "by" | "team" | "text" | "right">;

function Guess({ guess }: { guess: Heard }) {
  const { text, right } = guess;
  const wrong = right === false;
  return (
    <li class={classes("iyw-tag iyw-guess row", right && "tone-teal", wrong ? "shake" : "pop")}>
      <Icon icon={right ? Check : wrong ? X : Ellipsis} />
      {right !== null && <span class="sr-only">{words.verdicts[right ? "right" : "wrong"]}</span>}
      <bdi class="ellipsis">{accountName(guesserOf(guess))}</bdi>
      <b>
        <Said text={text} />
      </b>
    </li>
  );
}

const Guesses = ({ guesses }: { guesses: Heard[] }) =>
  guesses.length === 0 ? null : (
    <ul class={classes("wrap", guesses.length > 8 && "iyw-crowd")}>
      {guesses.map((guess) => (
        <Guess key={guess.by} guess={guess} />
      ))}
    </ul>
  );

/** This turn's questions and answers, the latest first, each with the guesses that it drew. */
export function Story({ view }: { view: Table }) {
  const landed = useReached("name");
  const after = view.clues.length;
  const unjudged = view.stage.judging.map((guess) => ({
    ...guess,
    team: null,
    right: null,
    after,
  }));
  const guessesAfter = (given: number) =>
    [...view.guesses, ...unjudged].filter(
      (guess) => guess.after === given && (landed || !guess.right),
    );
  const clues = view.unsent ? [...view.clues, view.unsent] : view.clues;
  const entries = clues.map((clue, index) => (
    <li key={index} class={classes("iyw-clue panel pop", clue.answer === null && "iyw-spoken")}>
      <p class="iyw-asked" dir="auto">
        {clue.question}
      </p>
      <p class={classes("iyw-answer row", (clue.answer ?? "").length > 60 && "iyw-long")}>
        <Face view={view} name={clue.answerer} size={2} />
        <span class="sr-only">{clue.answerer}</span>
        <span class="grow">
          <Said text={clue.answer} />
        </span>
      </p>
      <Guesses guesses={guessesAfter(index + 1)} />
    </li>
  ));
  if (guessesAfter(0).length > 0) {
    entries.unshift(
      <li key="none" class="iyw-clue panel pop">
        <p class="iyw-asked">{words.noAnswers}</p>
        <Guesses guesses={guessesAfter(0)} />
      </li>,
    );
  }
  return entries.length === 0 ? null : (
    <ol class={classes("iyw-story", after > 5 && "iyw-many")} aria-label={words.story} reversed>
      {entries.reverse()}
    </ol>
  );
}
