import { text } from "../text";
import { classes } from "../ui";

const BLANK = "_";
const isLetter = (mark: string) => !/[\s,.'’-]/.test(mark);

/** The secret's blanks. They shrink to keep its longest word on one line. */
export function Letters({ letters }: { letters: string }) {
  const words = letters.split(" ").map((word) => Array.from(word));
  const marks = Array.from(letters).filter(isLetter);
  const isBare = marks.every((mark) => mark === BLANK);
  const spelt = isBare ? null : marks.join(" ").replace(/_/g, "?");
  const size = Math.min(1.6, 13 / Math.max(letters.length * 0.6, ...words.map((w) => w.length)));
  return (
    <p
      class="daily-letters"
      role="img"
      aria-label={text.daily.letters(marks.length, spelt)}
      style={{ fontSize: `${Math.max(size, 0.7)}rem` }}
    >
      {words.map((word, at) => (
        <span key={at}>
          {word.map((mark, place) => (
            <b
              key={`${place}${mark}`}
              class={classes(isLetter(mark) && "daily-box", mark !== BLANK && "pop")}
            >
              {mark === BLANK ? "" : mark}
            </b>
          ))}
        </span>
      ))}
    </p>
  );
}
