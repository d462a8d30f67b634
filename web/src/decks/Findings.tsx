import { text } from "../text";
import { Choice } from "../ui";
import type { Column, Kind, Preview } from "./api";

type ColumnsProps = {
  label: string;
  columns: Column[];
  chosen?: string;
  onChoose: (column: string) => void;
};

export function Columns({ label, columns, chosen = "", onChoose }: ColumnsProps) {
  const options = columns.map((column) => ({
    value: column.value,
    label: (
      <>
        <bdi class="ellipsis">{column.label}</bdi>{" "}
        <small dir="auto" class="ellipsis">
          {column.samples.join(" · ")}
        </small>
      </>
    ),
  }));
  return (
    <div class="deck-columns">
      <Choice label={label} value={chosen} options={options} onChange={onChoose} />
    </div>
  );
}

/** What was read, what was dropped and why, and what to expect of it in a game. */
export function Findings({ kind, preview }: { kind: Kind; preview: Preview }) {
  const t = text.decks;
  const { cards, turns, known_to_bots: known, sample, dropped = [] } = preview;
  return (
    <>
      <div>
        <h3>{t.found(kind, cards)}</h3>
        {turns !== undefined && <p>{t.covers(turns)}</p>}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul class="deck-sample wrap" aria-label={t.sample} tabIndex={0}>
        {sample.map((card, place) => (
          <li key={place} class="deck-card pop" style={{ animationDelay: `${place * 15}ms` }}>
            <bdi>{card.text}</bdi>
            {card.category && (
              <small dir="auto" class="ellipsis">
                {card.category}
              </small>
            )}
          </li>
        ))}
        {cards > sample.length && <li>{t.more(cards - sample.length)}</li>}
      </ul>
      <div class="deck-notes muted">
        {dropped.map(({ reason, count, examples }) => (
          <p key={reason}>
            {t.dropped(count)} {t.reasons[reason]}
            {examples.length > 0 && ": "}
            <bdi>{examples.join(" · ")}</bdi>
          </p>
        ))}
        {known !== undefined && <p>{t.botsKnow(kind, known, cards)}</p>}
      </div>
    </>
  );
}
