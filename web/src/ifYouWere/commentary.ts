import { useEffect, useRef } from "preact/hooks";
import { accountName } from "../text";
import { announce, play, speak } from "../ui";
import { useReached } from "./show";
import { guesserOf, type Table, turnOf, wasLine, who, words } from "./table";

/** Calls `tell` with what has been added to `items` in this turn, since this screen came up. */
function useNews<T>(view: Table, items: T[], tell: (added: T[]) => void) {
  const turn = turnOf(view);
  const before = useRef({ turn, count: items.length });
  useEffect(() => {
    const added = items.slice(before.current.turn === turn ? before.current.count : 0);
    before.current = { turn, count: items.length };
    if (added.length) tell(added);
  }, [turn, items.length]);
}

/** Sounds, the browser's voice and words for a screen reader, as a turn goes on. */
export function Commentary({ view }: { view: Table }) {
  const { clues, guesses, stage } = view;
  const landed = useReached("name") && stage.revealed;
  const wrong = useReached("wrong") ? guesses.filter((guess) => guess.right === false) : [];
  const writtenAhead = stage.style === "party";
  useNews(view, clues, (added) => {
    play("tile");
    for (const { answerer, answer, question } of added) {
      const line = words.answered(answerer, answer ?? words.aloud);
      announce(writtenAhead ? words.askedAndAnswered(question, line) : line);
    }
    const lines = added.map(({ question, answer }) =>
      writtenAhead ? words.askedAndAnswered(question, answer ?? "") : (answer ?? ""),
    );
    if (lines.join("")) speak(lines.join("\n"));
  });
  useEffect(() => {
    if (stage.question) speak(stage.question);
  }, [stage.question]);
  useNews(view, stage.revealed ? [] : stage.guessed_by, (added) => {
    play("right");
    announce(words.gotIt(who(...added)));
  });
  useNews(view, wrong, (added) => {
    if (!landed) play("wrong");
    for (const guess of added)
      announce(words.guessedWrong(accountName(guesserOf(guess)), guess.text ?? words.aloud));
  });
  useNews(view, landed ? [landed] : [], ([card]) => {
    play(stage.guessed_by.length ? "right" : "wrong");
    speak(`${wasLine(view)}\n${card?.name}`);
  });
  return null;
}
