import { language, text } from "../text";
import { classes } from "../ui";
import { finder, type Table } from "./view";
import "./WordBank.css";

const MANY = 24;

export function WordBank({ view: { word_bank: words, stage } }: { view: Table }) {
  if (!words.length) return null;
  return (
    <ul
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      class={classes("ko-bank", words.length > MANY && "ko-bank-long")}
      aria-label={text.kindOf.wordBank}
      data-title={text.kindOf.wordBank}
    >
      {[...words].sort(new Intl.Collator(language).compare).map((word) => (
        <li key={word} dir="auto">
          {finder(stage.solved, word) === undefined ? word : <s class="muted">{word}</s>}
        </li>
      ))}
    </ul>
  );
}
