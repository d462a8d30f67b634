import { useLayoutEffect } from "preact/hooks";
import { said, text } from "../text";
import { Choice } from "../ui";
import type { Column, Kind, Preview } from "./api";
import { readFrom } from "./choices";
import { DeckGrid } from "./DeckGrid";
import type { Draft, Reading } from "./draft";
import { botsKnow, question } from "./wording";
import "./preview.css";

/** The server's question about a file, or else what it read there. */
export function DeckPreview({ draft, reading }: { draft: Draft; reading: Reading }) {
  const t = text.decks;
  const { kind } = draft;
  const { upload, columns, preview } = reading;
  const choose = (value: string) => draft.change(readFrom(draft.upload ?? upload, value));
  // The sheet may still be scrolled to the button that led here.
  useLayoutEffect(() => document.querySelector(".sheet")?.scrollTo(0, 0), [!preview]);
  if (!preview) {
    const label = question(kind, columns);
    return (
      <Columns {...{ label, columns }} chosen={draft.wanted.value?.column} onChoose={choose} />
    );
  }
  return (
    <>
      <div>
        <h3>{t.found(kind, preview.cards)}</h3>
        {preview.grid && <p class="muted">{t.gridHint}</p>}
      </div>
      {preview.grid ? <DeckGrid draft={draft} grid={preview.grid} /> : <Sample {...preview} />}
      <Findings kind={kind} preview={preview} />
      {columns.length > 1 && (
        <details class="deck-ways">
          <summary>{t.otherWays}</summary>
          <Columns label={t.readFrom} columns={columns} chosen={preview.column} onChoose={choose} />
        </details>
      )}
    </>
  );
}

type ColumnsProps = {
  label: string;
  columns: Column[];
  chosen?: string;
  onChoose: (column: string) => void;
};

function Columns({ label, columns, chosen = "", onChoose }: ColumnsProps) {
  const options = columns.map((column) => ({
    value: column.value,
    label: (
      <>
        <bdi>{said(column.says, column.label)}</bdi>{" "}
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

/** The tiles' new labels, each over its English name. */
const Sample = ({ sample }: Preview) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
  <ul class="deck-sample wrap" aria-label={text.decks.sample} tabIndex={0}>
    {sample.map((label) => (
      <li key={label.category} class="deck-card">
        <bdi>{label.text}</bdi>
        <small class="ellipsis">{label.category}</small>
      </li>
    ))}
  </ul>
);

/** What was dropped and why, and what to expect of the deck in a game. */
function Findings({ kind, preview }: { kind: Kind; preview: Preview }) {
  const t = text.decks;
  const { cards, turns, known_to_bots: known, dropped = [] } = preview;
  return (
    <div class="deck-notes muted">
      {dropped.map(({ reason, count, examples }) => (
        <p key={reason}>
          {t.dropped(count)} {t.reasons[reason]}
          {examples.length > 0 && ": "}
          <bdi>{examples.join(" · ")}</bdi>
        </p>
      ))}
      {turns !== undefined && <p>{t.covers(turns)}</p>}
      {known !== undefined && <p>{botsKnow(kind, known, cards)}</p>}
    </div>
  );
}
