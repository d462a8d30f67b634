import type { Highlight } from "../game";
import type { View } from "../net/connection";
import type { PastPersonality } from "../protocol";
import { mostLaughs } from "./awards";
import { type Whole, who, words } from "./table";

const typed = (past: PastPersonality) => past.clues.filter((clue) => clue.answer !== null);

/** The best answers are those that got most laughs, and then those that led to the card soonest. */
export function highlights(view: View): Highlight[] {
  const rank = (past: PastPersonality) => past.clues.length + (past.guessed_by.length ? 0 : 1000);
  return (view as Whole).recap
    .filter((past) => typed(past).length > 0)
    .sort(
      (one, other) =>
        mostLaughs(other) - mostLaughs(one) || rank(one) - rank(other) || one.number - other.number,
    )
    .map((past) => {
      const clues = typed(past).slice(-3);
      const authors = Array.from(new Set(clues.map((clue) => clue.answerer)));
      return {
        title: past.name,
        credit: words.credit(who(...authors), who(...past.guessed_by)),
        rows: clues.map((clue) => ({ label: clue.question, text: clue.answer ?? "" })),
      };
    });
}
