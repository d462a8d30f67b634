import type { PastTurn } from "../../protocol";
import { text } from "../../text";
import { PlayingCard } from "../../ui";
import "./race.css";

/** A finished race, for whoever missed its reveal. */
export function LastWord({ past: { words, race } }: { past: PastTurn }) {
  const t = text.kindOfParty;
  const names = race?.finders.map(({ by }) => by) ?? [];
  return (
    <section aria-label={t.lastWord} class="ko-card ko-last-word">
      <PlayingCard>
        <p class="muted">{t.lastWord}</p>
        <bdi class="ko-answer">{words[0]}</bdi>
        <p>{names.length ? t.foundBy(names) : t.nobody}</p>
      </PlayingCard>
    </section>
  );
}
